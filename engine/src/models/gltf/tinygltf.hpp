#pragma once

// tinygltf parses the JSON. Files, pictures and compressed data are read by the rest of this folder.
#define TINYGLTF_NO_FS
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_INCLUDE_JSON
// In a namespace of its own, so that a program may have another copy with other settings.
#define tinygltf deuce_tinygltf // NOLINT(readability-identifier-naming)
#include <tiny_gltf.h>
#undef tinygltf

namespace deuce::detail {
namespace gltf = ::deuce_tinygltf;
}
