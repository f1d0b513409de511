#pragma once

#include "app/recording/video_file.hpp"
#include "app/run/playback.hpp"

namespace deuce::detail {

/// How a recording ended.
struct Recorded {
    std::int64_t frames = 0;
    int signal = 0; ///< The signal that cut it short, or 0. What was recorded by then is kept.
};

/// Saves the frames that `--png` numbers.
Recorded saveFrames(Playback& playback, const CommandLine& asked, Size size);
/// Records the film that `--video` names.
Recorded recordVideo(Playback& playback, const CommandLine& asked, Size size, const VideoEncoding& encoding);
/// Saves the soundtrack that `--audio` names. It draws nothing.
Recorded saveAudio(Playback& playback, const CommandLine& asked);

} // namespace deuce::detail
