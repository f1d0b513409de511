#pragma once

#include <functional>
#include <memory>
#include <span>

namespace deuce::detail {

/// The system's default sound output, in stereo.
class AudioDevice {
public:
    /// Fills interleaved samples from -1 to 1. It may be called on another thread.
    using Fill = std::function<void(std::span<float>)>;

    AudioDevice() = default;
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    virtual ~AudioDevice() = default;

    virtual void setPaused(bool paused) = 0;
};

/// Null where there is no device. It starts paused. Only a program that refers to this links the audio library.
std::unique_ptr<AudioDevice> openAudioDevice(int sampleRate, AudioDevice::Fill fill);

} // namespace deuce::detail
