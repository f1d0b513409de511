/// \file
/// Sounds that a scene plays. They are part of `deuce::core`, so a test needs no sound device.
#pragma once

#include <deuce/scene/node.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace deuce {

class Scene;

namespace detail {
struct AudioClip;
class Voices;
} // namespace detail

/// An immutable recording. Copies are cheap, and sounds with equal content are equal.
///
/// A window plays it, a film gets it in its soundtrack, and a test can ask when it was played.
class Sound {
public:
    /// How to play it.
    struct Options {
        double volume = 1;            ///< Multiplies the samples, from 0 to 1,000. Loud peaks are softly limited.
        double pitch = 1;             ///< Multiplies the speed, from 0.01 to 100. At 2 it is an octave higher.
        std::optional<double> time{}; ///< The scene time at which it starts, such as Impact::time. Now, if empty.
        bool loop = false;            ///< Whether it repeats until it is stopped, or its node is removed.
    };

    /// A handle to one playing of a sound. Dropping it stops nothing. Once the sound is over, calls have no effect.
    class Voice {
    public:
        /// Whether it is playing, or waiting for its time, as of the latest tick.
        [[nodiscard]] bool playing() const;
        /// Ends it now.
        void stop() const;
        /// Changes Options::volume.
        void setVolume(double volume) const;
        /// Changes Options::pitch.
        void setPitch(double pitch) const;

    private:
        friend class detail::Voices;
        Node root;
        std::uint64_t id = 0;
    };

    /// No sound. Playing it throws InvalidArgument.
    Sound() = default;
    /// Reads a WAV or Ogg Vorbis file of up to 10 minutes and 256 MiB, or throws FileError.
    /// `path` is looked for as in Bitmap::load.
    [[nodiscard]] static Sound load(const std::filesystem::path& path);

    /// Plays it now, in both speakers.
    Voice play(const Scene& scene) const; // NOLINT(modernize-use-nodiscard)
    /// Plays it in both speakers. Throws InvalidArgument for an option out of range.
    Voice play(const Scene& scene, const Options& options) const; // NOLINT(modernize-use-nodiscard)
    /// Plays it now, from the node's place.
    Voice play(Node source) const; // NOLINT(modernize-use-nodiscard)
    /// Plays it panned towards the side of the camera that the node is on. Distance does not change the volume.
    Voice play(Node source, const Options& options) const; // NOLINT(modernize-use-nodiscard)

    /// The scene times at which it was started in `scene`, in rising order. The latest million are kept.
    [[nodiscard]] std::vector<double> timesPlayed(const Scene& scene) const;
    /// Its length in seconds, at a pitch of 1.
    [[nodiscard]] double duration() const;

    /// Whether the samples are equal. Takes constant time.
    bool operator==(const Sound&) const = default;

private:
    std::shared_ptr<const detail::AudioClip> clip;
};

} // namespace deuce
