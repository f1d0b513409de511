#pragma once

#include <cstdint>
#include <vector>

namespace deuce::detail {

/// An array whose places stay fixed, and are used again once released.
template <class T>
class Slots {
public:
    /// A place that holds a new value, or whatever it held when it was released.
    std::uint32_t take() {
        if (released.empty()) {
            values.emplace_back();
            return size() - 1;
        }
        const std::uint32_t place = released.back();
        released.pop_back();
        return place;
    }
    void release(std::uint32_t place) { released.push_back(place); }

    T& operator[](std::uint32_t place) { return values[place]; }
    const T& operator[](std::uint32_t place) const { return values[place]; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(values.size()); }

private:
    std::vector<T> values;
    std::vector<std::uint32_t> released;
};

} // namespace deuce::detail
