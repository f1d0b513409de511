#include "models/gltf/accessor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <type_traits>

namespace deuce::detail {
namespace {

template <class T>
double readComponent(const std::uint8_t* element, int component, bool normalized) {
    T value{};
    std::memcpy(&value, element + component * sizeof value, sizeof value);
    if (!std::is_integral_v<T> || !normalized) return value;
    return std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0);
}

} // namespace

std::size_t GltfAccessor::componentBytes() const {
    if (componentType < TINYGLTF_COMPONENT_TYPE_BYTE || componentType > TINYGLTF_COMPONENT_TYPE_FLOAT) {
        refuse("it uses the unknown component type ", componentType);
    }
    return gltf::GetComponentSizeInBytes(componentType);
}

double GltfAccessor::number(std::size_t element, int component) const {
    const std::uint8_t* at = bytes.data() + element * stride;
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return readComponent<std::int8_t>(at, component, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return readComponent<std::uint8_t>(at, component, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return readComponent<std::int16_t>(at, component, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return readComponent<std::uint16_t>(at, component, normalized);
    case TINYGLTF_COMPONENT_TYPE_INT: return readComponent<std::int32_t>(at, component, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return readComponent<std::uint32_t>(at, component, normalized);
    default: return readComponent<float>(at, component, normalized);
    }
}

std::uint32_t GltfAccessor::index(std::size_t element, int component, std::size_t end, std::string_view items) const {
    const double value = number(element, component);
    if (!(value >= 0 && value < static_cast<double>(end))) refuse("it uses index ", value, " of ", end, " ", items);
    return static_cast<std::uint32_t>(value);
}

} // namespace deuce::detail
