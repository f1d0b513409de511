#pragma once

#include "base/bytes.hpp"
#include "models/gltf/tinygltf.hpp"
#include "models/memory_budget.hpp"

#include <optional>
#include <set>

namespace deuce::detail {

/// Where a buffer or an image is stored.
struct GltfSource {
    std::string uri{};
    int bufferView = -1;        ///< Of an image.
    std::size_t byteLength = 0; ///< Of a buffer.
};

/// A glTF file's JSON. Its indices and sizes are whole numbers that fit an int, but may still point anywhere.
struct GltfDocument {
    gltf::Model model;
    // tinygltf would load these at once and trust their ranges, and it refuses some valid ones.
    std::vector<GltfSource> buffers;
    std::vector<GltfSource> images;
    std::vector<std::size_t> byteStrides; ///< By buffer view; 0 where the elements are packed.
    Bytes binaryChunk;                    ///< Of a GLB file.
    std::set<std::string> extensions;     ///< All that it declares or uses.
};

/// Parses a .gltf or .glb file, which must outlive the result. Empty for glTF 1. Throws BadContent.
std::optional<GltfDocument> parseGltf(Bytes file, MemoryBudget& budget);

/// The element that an index in the file points to. Throws BadContent, which names `what`, if there is none.
template <class T>
const T& gltfItem(const std::vector<T>& items, int index, std::string_view what) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        refuse("it uses ", what, " ", index, " of ", items.size());
    }
    return items[index];
}

/// A value inside an extension, or null. Reading a member that is missing, or of another type, gives the default.
class GltfValue {
public:
    GltfValue() = default;
    GltfValue(const gltf::ExtensionMap& extensions, const std::string& name) {
        if (const auto found = extensions.find(name); found != extensions.end()) value = &found->second;
    }

    explicit operator bool() const { return value != nullptr; }
    GltfValue operator[](const std::string& key) const {
        return value != nullptr && value->Has(key) ? GltfValue(value->Get(key)) : GltfValue();
    }
    [[nodiscard]] double number(double fallback) const {
        return value != nullptr && value->IsNumber() ? value->GetNumberAsDouble() : fallback;
    }
    [[nodiscard]] int whole(int fallback = -1) const {
        return value != nullptr && value->IsInt() ? value->GetNumberAsInt() : fallback;
    }
    [[nodiscard]] std::string text() const {
        return value != nullptr && value->IsString() ? value->Get<std::string>() : "";
    }
    template <class Vector>
    [[nodiscard]] Vector vector(Vector fallback) const {
        for (int at = 0; value != nullptr && value->IsArray() && at < Vector::length(); ++at)
            fallback[at] = GltfValue(value->Get(at)).number(fallback[at]);
        return fallback;
    }

private:
    explicit GltfValue(const gltf::Value& value) : value(&value) {}

    const gltf::Value* value = nullptr;
};

} // namespace deuce::detail
