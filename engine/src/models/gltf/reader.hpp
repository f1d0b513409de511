#pragma once

#include "models/gltf/accessor.hpp"
#include "models/imported.hpp"
#include "models/memory_budget.hpp"

#include <deque>
#include <map>

namespace deuce::detail {

/// What every step of reading one glTF file shares: its JSON, its binary data and the model that is being made.
/// Data is loaded and decompressed on first use. Every method throws BadContent for an index or a range that is wrong.
class GltfReader {
public:
    GltfReader(const GltfDocument& document, std::filesystem::path folder, ImportedModel& model, MemoryBudget budget)
        : document(document), json(document.model), model(model), budget(budget), folder(std::move(folder)) {}

    /// With its sparse values in place. `what` names it in the error if its elements have the wrong size.
    GltfAccessor accessor(int index, std::string_view what, int minComponents, int maxComponents);
    Bytes bufferView(int index);
    /// The content of a `data:` URI. Empty for any other URI.
    static std::optional<std::vector<std::uint8_t>> decodeDataUri(const std::string& uri);
    /// Zeros that last as long as the reader.
    std::span<std::uint8_t> allocate(std::uint64_t count, std::size_t size);

    const GltfDocument& document;
    const gltf::Model& json;
    ImportedModel& model;
    MemoryBudget budget;

private:
    Bytes buffer(int index);
    Bytes bufferRange(int index, std::size_t offset, std::size_t length);
    Bytes decodeMeshopt(GltfValue extension);
    void pointAt(GltfAccessor& accessor, int view, std::uint64_t offset, std::size_t stride);
    void applySparse(const gltf::Accessor& source, GltfAccessor& accessor);

    std::filesystem::path folder;
    std::deque<std::vector<std::uint8_t>> storage;
    std::map<int, Bytes> buffers;
    std::map<int, Bytes> decodedViews;
    std::map<int, GltfAccessor> accessors;
    std::map<std::filesystem::path, Bytes> files;
};

} // namespace deuce::detail
