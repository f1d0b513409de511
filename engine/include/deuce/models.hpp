/// \file
/// Loading 3D models. Link to `deuce::models`.
#pragma once

#include <deuce/core.hpp>

#include <filesystem>

namespace deuce {

/// Adds a model below `parent`, as a Group that has the file's name and holds ordinary Group, Mesh and Line3D nodes.
///
/// It reads glTF, GLB, OBJ, COLLADA, 3DS, ASE, MD2, STL, PLY and FBX 7. The model arrives y up with z negated, and in
/// metres where the file gives its units. `path` is looked for as in Bitmap::load. Copies share their geometry.
/// To play its clips, see `<deuce/animation.hpp>`.
///
/// Each part that is not drawn, such as a missing texture or an unsupported extension, is named in a warning: see
/// setWarningHandler. A broken model throws FileError and leaves the scene as it was. So does a model with over
/// 20 million triangles, a million nodes or 1,000 levels.
Group loadModel(Node parent, const std::filesystem::path& path);

} // namespace deuce
