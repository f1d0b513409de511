/// \file
/// Plays a file that `--record` saved, with no window. It is part of `deuce::core`.
#pragma once

#include <deuce/scene/scene.hpp>

#include <filesystem>

namespace deuce {

/// Makes a scene, gives it each recorded event at its tick, and returns it as the recording left it.
/// `makeScene` is called again for each restart. A relative path is looked for as Bitmap::load does.
/// Throws FileError, with the line, for a file that is cut short, is no replay, or does not fit the scene.
[[nodiscard]] Scene replay(const std::function<Scene()>& makeScene, const std::filesystem::path& path);

} // namespace deuce
