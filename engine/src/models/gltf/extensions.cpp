#include "models/gltf/extensions.hpp"

#include "base/bytes.hpp"
#include "models/text/excerpt.hpp"

#include <algorithm>
#include <initializer_list>

namespace deuce::detail {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool isMetadataExtension(std::string_view name) { return isAmong(name, {"KHR_xmp", "KHR_xmp_json_ld"}); }

/// These add to a model that is complete without them.
bool isAdditiveExtension(std::string_view name) {
    return isAmong(name, {"EXT_lights_ies", "EXT_lights_image_based", "KHR_animation_pointer", "KHR_lights_punctual",
                          "KHR_materials_anisotropy", "KHR_materials_diffuse_transmission", "KHR_materials_dispersion",
                          "KHR_materials_iridescence", "KHR_materials_sheen", "KHR_materials_specular",
                          "KHR_materials_variants", "KHR_materials_volume"});
}

} // namespace

bool readsGltfExtension(std::string_view name) {
    return isAmong(name, {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp",
                          "KHR_draco_mesh_compression", "KHR_materials_clearcoat", "KHR_materials_emissive_strength",
                          "KHR_materials_ior", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission",
                          "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"});
}

void requireGltfExtension(std::string_view name) {
    if (readsGltfExtension(name) || isMetadataExtension(name) || isAdditiveExtension(name)) return;
    refuse("it requires the extension ", excerpt(name), ", which is not supported; export it without that extension");
}

std::optional<std::string> gltfExtensionWarning(std::string_view name) {
    if (readsGltfExtension(name) || isMetadataExtension(name)) return std::nullopt;
    return message("the extension ", excerpt(name), " is not supported, so what it adds is left out");
}

} // namespace deuce::detail
