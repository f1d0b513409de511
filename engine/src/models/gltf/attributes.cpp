#include "models/gltf/attributes.hpp"

#include <draco/compression/decode.h>

#include <cstring>

namespace deuce::detail {
namespace {

int gltfTypeOf(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_INT32: return TINYGLTF_COMPONENT_TYPE_INT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: return 0;
    }
}

void requireValidDraco(bool valid) {
    if (!valid) refuse("its KHR_draco_mesh_compression data is damaged");
}

GltfAccessor copyDracoAttribute(GltfReader& reader, const draco::PointAttribute& attribute, std::uint32_t points) {
    GltfAccessor accessor{
        .count = points, .components = attribute.num_components(), .componentType = gltfTypeOf(attribute.data_type())};
    requireValidDraco(accessor.components > 0 && attribute.buffer() != nullptr &&
                      (attribute.is_mapping_identity() || attribute.indices_map_size() >= points));
    accessor.stride = accessor.components * accessor.componentBytes();
    const std::span<std::uint8_t> data = reader.allocate(points, accessor.stride);
    for (std::uint32_t point = 0; point < points; ++point) {
        const draco::AttributeValueIndex value = attribute.mapped_index(draco::PointIndex(point));
        const auto offset = static_cast<std::uint64_t>(attribute.GetBytePos(value));
        requireValidDraco(offset + accessor.stride <= attribute.buffer()->data_size());
        std::memcpy(&data[point * accessor.stride], attribute.GetAddress(value), accessor.stride);
    }
    accessor.bytes = data;
    return accessor;
}

} // namespace

GltfAttributes::GltfAttributes(GltfReader& reader, const gltf::Primitive& primitive)
    : reader(reader), primitive(primitive) {
    if (const GltfValue draco{primitive.extensions, "KHR_draco_mesh_compression"}) {
        decodeDraco(draco);
    } else if (primitive.indices >= 0) {
        indices = reader.accessor(primitive.indices, "an index", 1, 1);
        indices->normalized = false;
    }
}

void GltfAttributes::decodeDraco(GltfValue extension) {
    const Bytes packed = reader.bufferView(extension["bufferView"].whole());
    draco::DecoderBuffer buffer;
    buffer.Init(asText(packed).data(), packed.size());
    const auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    requireValidDraco(result.ok());
    const draco::Mesh& mesh = *result.value();

    constexpr std::size_t faceBytes = 3 * sizeof(std::uint32_t);
    const std::span<std::uint8_t> faces = reader.allocate(mesh.num_faces(), faceBytes);
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
        const auto& [first, second, third] = mesh.face(draco::FaceIndex(face));
        const std::array<std::uint32_t, 3> corners{first.value(), second.value(), third.value()};
        std::memcpy(&faces[face * faceBytes], corners.data(), faceBytes);
    }
    indices = {faces, sizeof(std::uint32_t), std::size_t{3} * mesh.num_faces(), 1,
               TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT};

    for (const auto& [name, accessor] : primitive.attributes) {
        const int id = extension["attributes"][name].whole();
        if (id < 0) continue;
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
        requireValidDraco(attribute != nullptr);
        GltfAccessor& copy = decoded[name] = copyDracoAttribute(reader, *attribute, mesh.num_points());
        copy.normalized = gltfItem(reader.json.accessors, accessor, "accessor").normalized;
    }
}

std::optional<GltfAccessor> GltfAttributes::find(const std::string& name, int minComponents, int maxComponents,
                                                 std::size_t count) const {
    const auto stated = primitive.attributes.find(name);
    if (stated == primitive.attributes.end()) return std::nullopt;
    const GltfAccessor accessor =
        decoded.contains(name) ? decoded.at(name) : reader.accessor(stated->second, name, minComponents, maxComponents);
    requireValidDraco(accessor.components >= minComponents && accessor.components <= maxComponents);
    if (accessor.count < count) refuse("a primitive has ", accessor.count, " of ", name, " for ", count, " vertices");
    return accessor;
}

} // namespace deuce::detail
