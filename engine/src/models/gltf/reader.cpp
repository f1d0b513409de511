#include "models/gltf/reader.hpp"

#include "base/ascii.hpp"
#include "models/referenced_path.hpp"
#include "models/text/excerpt.hpp"
#include "platform/read_file.hpp"
#include "resources/placeholder_check.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>

namespace deuce::detail {

std::span<std::uint8_t> GltfReader::allocate(std::uint64_t count, std::size_t size) {
    budget.spend(count, size);
    return storage.emplace_back(static_cast<std::size_t>(count * size));
}

std::optional<std::vector<std::uint8_t>> GltfReader::decodeDataUri(const std::string& uri) {
    if (!equalsIgnoringCase(std::string_view(uri).substr(0, 5), "data:")) return std::nullopt;
    // tinygltf knows only a few media types, and the type does not matter here.
    const std::size_t encoding = std::min(uri.find(";base64,"), uri.size());
    std::vector<std::uint8_t> bytes;
    std::string type;
    if (!gltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(encoding), 0, false))
        bytes.clear();
    return bytes;
}

Bytes GltfReader::buffer(int index) {
    if (const auto known = buffers.find(index); known != buffers.end()) return known->second;
    const GltfSource& source = gltfItem(document.buffers, index, "buffer");
    Bytes bytes = index == 0 ? document.binaryChunk : Bytes();
    std::string name = message("buffer ", index);
    if (auto embedded = decodeDataUri(source.uri)) {
        bytes = storage.emplace_back(std::move(*embedded));
    } else if (!source.uri.empty()) {
        name = message("data file ", excerpt(source.uri));
        const auto found = findReferenced(folder, source.uri);
        if (!found) refuse("cannot find its ", name, ", which belongs beside it");
        const auto [file, isNew] = files.try_emplace(*found);
        try {
            if (isNew) {
                model.filesRead.push_back(found->string());
                file->second = storage.emplace_back(readFile(*found));
                budget.allowFor(file->second.size());
            }
            bytes = file->second;
            if (bytes.size() != source.byteLength) refusePlaceholders(bytes);
        } catch (const BadContent& cause) {
            refuse("cannot read its ", name, ": ", cause.what());
        }
    }
    if (bytes.size() < source.byteLength) {
        refuse("its ", name, " is truncated: it has ", bytes.size(), " of ", source.byteLength, " bytes");
    }
    return buffers[index] = bytes;
}

Bytes GltfReader::bufferRange(int index, std::size_t offset, std::size_t length) {
    const Bytes bytes = buffer(index);
    if (offset > bytes.size() || length > bytes.size() - offset) {
        refuse("a buffer view takes ", length, " bytes from offset ", offset, " of buffer ", index, ", which has ",
               bytes.size());
    }
    return bytes.subspan(offset, length);
}

Bytes GltfReader::bufferView(int index) {
    const gltf::BufferView& view = gltfItem(json.bufferViews, index, "buffer view");
    const GltfValue meshopt(view.extensions, "EXT_meshopt_compression");
    if (!meshopt) return bufferRange(view.buffer, view.byteOffset, view.byteLength);
    if (!decodedViews.contains(index)) decodedViews.emplace(index, decodeMeshopt(meshopt));
    return decodedViews[index];
}

Bytes GltfReader::decodeMeshopt(GltfValue extension) {
    const Bytes packed =
        bufferRange(extension["buffer"].whole(), extension["byteOffset"].whole(0), extension["byteLength"].whole(0));
    const std::size_t count = extension["count"].whole(0);
    const std::size_t stride = extension["byteStride"].whole(0);
    const std::string mode = extension["mode"].text();
    const std::string filter = extension["filter"].text();
    // The library asserts these conditions, and does not report them.
    const auto require = [](bool valid) {
        if (!valid) refuse("its EXT_meshopt_compression data is damaged");
    };
    const bool attributes = mode == "ATTRIBUTES";
    require(count > 0 && (attributes ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4));
    require(attributes || mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const std::span<std::uint8_t> data = allocate(count, stride);
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = &meshopt_decodeVertexBuffer;
    if (mode == "INDICES") decode = &meshopt_decodeIndexSequence;
    if (mode == "TRIANGLES") decode = &meshopt_decodeIndexBuffer;
    require(decode(data.data(), count, stride, packed.data(), packed.size()) == 0);

    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(data.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(data.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && attributes) {
        meshopt_decodeFilterExp(data.data(), count, stride);
    } else {
        require(filter.empty() || filter == "NONE");
    }
    return data;
}

void GltfReader::pointAt(GltfAccessor& accessor, int view, std::uint64_t offset, std::size_t stride) {
    const Bytes bytes = bufferView(view);
    const std::size_t size = accessor.components * accessor.componentBytes();
    accessor.stride = stride != 0 ? stride : size;
    const std::uint64_t end =
        offset + (accessor.count > 0 ? std::uint64_t{accessor.count - 1} * accessor.stride + size : 0);
    if (end > bytes.size()) {
        refuse("an accessor of ", accessor.count, " elements ends at byte ", end, " of buffer view ", view,
               ", which has ", bytes.size());
    }
    accessor.bytes = bytes.subspan(static_cast<std::size_t>(offset));
}

void GltfReader::applySparse(const gltf::Accessor& source, GltfAccessor& accessor) {
    const auto count = static_cast<std::size_t>(source.sparse.count);
    GltfAccessor indices{.count = count, .componentType = source.sparse.indices.componentType};
    GltfAccessor values{.count = count, .components = accessor.components, .componentType = accessor.componentType};
    pointAt(indices, source.sparse.indices.bufferView, source.sparse.indices.byteOffset, 0);
    pointAt(values, source.sparse.values.bufferView, source.sparse.values.byteOffset, 0);
    const std::size_t size = values.stride;
    budget.spend(count, size);
    const std::span<std::uint8_t> dense = allocate(accessor.count, size);
    for (std::size_t at = 0; at < accessor.count; ++at)
        std::copy_n(&accessor.bytes[at * accessor.stride], size, &dense[at * size]);
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t element = indices.index(at, 0, accessor.count, "elements of a sparse accessor");
        std::copy_n(&values.bytes[at * size], size, &dense[element * size]);
    }
    accessor.bytes = dense;
    accessor.stride = size;
}

GltfAccessor GltfReader::accessor(int index, std::string_view what, int minComponents, int maxComponents) {
    const gltf::Accessor& source = gltfItem(json.accessors, index, "accessor");
    const int components = gltf::GetNumComponentsInType(source.type);
    if (components < minComponents || components > maxComponents) {
        refuse("accessor ", index, " has elements of ", components, " numbers, and ", what, " needs ", minComponents);
    }
    if (const auto known = accessors.find(index); known != accessors.end()) return known->second;

    static constexpr std::array<std::uint8_t, 64> zeros{}; // For an accessor with no buffer view: one element.
    GltfAccessor made{zeros, 0, source.count, components, source.componentType, source.normalized};
    static_cast<void>(made.componentBytes());
    if (static_cast<std::size_t>(source.bufferView) < json.bufferViews.size()) {
        pointAt(made, source.bufferView, source.byteOffset, document.byteStrides[source.bufferView]);
    }
    if (source.sparse.isSparse) applySparse(source, made);
    return accessors[index] = made;
}

} // namespace deuce::detail
