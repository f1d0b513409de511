#pragma once

#include <memory>
#include <vector>

namespace deuce::detail {

/// Its address identifies the type. It is writable so that no linker merges two of them.
template <class T>
inline char typeId = 0;

/// Owns at most one object of each type derived from `Base`, in the order that they were added.
template <class Base>
class TypeMap {
public:
    TypeMap() = default;
    TypeMap(const TypeMap&) = delete;
    TypeMap& operator=(const TypeMap&) = delete;
    ~TypeMap() { clear(); }

    /// Null if there is none.
    [[nodiscard]] Base* find(const void* id) const {
        for (const auto& [known, object] : objects) {
            if (known == id) return object.get();
        }
        return nullptr;
    }
    Base& add(const void* id, std::unique_ptr<Base> object) {
        return *objects.emplace_back(id, std::move(object)).second;
    }

    template <class T>
    [[nodiscard]] T* find() const {
        return static_cast<T*>(find(&typeId<T>));
    }
    template <class T, class... Arguments>
    T& findOrAdd(Arguments&... arguments) {
        if (T* found = find<T>()) return *found;
        return static_cast<T&>(add(&typeId<T>, std::make_unique<T>(arguments...)));
    }

    /// Skips the objects that `visit` itself adds.
    template <class Visit>
    void forEach(Visit visit) const {
        // NOLINTNEXTLINE(modernize-loop-convert): an addition would invalidate an iterator.
        for (std::size_t place = 0, count = objects.size(); place < count; ++place) visit(*objects[place].second);
    }
    /// Destroys the newest first, as it may refer to older ones.
    void clear() {
        while (!objects.empty()) {
            const std::unique_ptr<Base> last = std::move(objects.back().second);
            objects.pop_back();
        }
    }

private:
    std::vector<std::pair<const void*, std::unique_ptr<Base>>> objects;
};

} // namespace deuce::detail
