#pragma once

#include "models/gltf/document.hpp"

namespace deuce::detail {

/// An array of vectors in a glTF file, whose bytes are known to be in range.
struct GltfAccessor {
    Bytes bytes{};
    std::size_t stride = 0;
    std::size_t count = 0;
    int components = 1;
    int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    bool normalized = false;

    /// The size of one component. Throws BadContent for a type that glTF does not have.
    [[nodiscard]] std::size_t componentBytes() const;
    /// One component, scaled to at most 1 if the accessor is normalized. A double holds every type exactly.
    [[nodiscard]] double number(std::size_t element, int component = 0) const;

    /// An element, with any further components taken from `value`.
    template <class Vector>
    [[nodiscard]] Vector vector(std::size_t element, Vector value = {}) const {
        for (int at = 0; at < Vector::length() && at < components; ++at)
            value[at] = static_cast<typename Vector::value_type>(number(element, at));
        return value;
    }

    /// An element that must be a whole number below `end`. Throws BadContent, which says what it counts, if it is not.
    [[nodiscard]] std::uint32_t index(std::size_t element, int component, std::size_t end,
                                      std::string_view items) const;
};

} // namespace deuce::detail
