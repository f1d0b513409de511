#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <unordered_map>

namespace deuce::detail {

template <class T>
std::size_t hashBytes(std::span<const T> values) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

inline std::size_t mixHash(std::size_t seed, std::size_t more) {
    return (seed ^ more) * 0x100000001B3U + (seed >> 29U);
}

/// Makes equal values one object, so that comparing pointers compares content. It keeps none of them alive.
template <class T>
class Interner {
public:
    std::shared_ptr<const T> intern(T value, std::size_t hash) {
        const std::lock_guard lock(mutex);
        for (auto [entry, end] = known.equal_range(hash); entry != end; ++entry) {
            if (auto same = entry->second.lock(); same && *same == value) return same;
        }
        if (known.size() >= sweepAt) {
            std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
            sweepAt = std::max(sweepAt / 2, 2 * known.size() + 16);
        }
        auto shared = std::make_shared<const T>(std::move(value));
        known.emplace(hash, shared);
        return shared;
    }

private:
    std::mutex mutex;
    std::unordered_multimap<std::size_t, std::weak_ptr<const T>> known;
    std::size_t sweepAt = 16;
};

} // namespace deuce::detail
