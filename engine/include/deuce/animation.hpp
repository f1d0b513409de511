/// \file
/// Playing a model's animation clips. Link to `deuce::models`.
#pragma once

#include <deuce/models.hpp>

#include <memory>
#include <string>
#include <vector>

namespace deuce {

namespace detail {
struct ClipPlayer;
}

/// The names of the clips of a group that loadModel returned, in the file's order. Empty for any other node.
/// No two are equal: nameless clips are "Clip 1", "Clip 2" and so on, and a second "Walk" is "Walk 2".
[[nodiscard]] std::vector<std::string> clipsOf(Node model);

/// Plays a clip on the group that loadModel returned. It moves the model's nodes, skins and morph targets.
///
/// Any field may be changed through the handle. A new `clip` starts from its beginning and cross-fades from the old
/// one. Several Animations may run on one model, and where their clips overlap the last one attached wins.
/// Detaching leaves the model in its present pose.
struct Animation {
    std::string clip{}; ///< One of the names from clipsOf. The first clip if it is empty.
    double speed = 1;   ///< Seconds of the clip for each second of the scene. 0 pauses, and a negative speed reverses.
    bool loop = true;   ///< Whether it repeats. If not, it holds its last pose.
    double fade = 0.2;  ///< The length of a cross-fade, in seconds. 0 switches at once.
    double time = 0;    ///< How far into the clip it is, in seconds.
    std::shared_ptr<detail::ClipPlayer> player{}; ///< Internal state. Leave this as it is.

    /// The length of the clip that is playing, in seconds; 0 until it is attached.
    [[nodiscard]] double duration() const;
    /// Whether a clip that does not loop has reached its end.
    [[nodiscard]] bool done() const;

    /// Poses the model. Throws InvalidArgument for an unknown clip or a field out of range.
    void onAttach(Node model);
    /// Advances the clip and poses the model. Throws as onAttach does.
    void update(Node model, const Tick& tick);
};

} // namespace deuce
