#pragma once

#include "platform/audio_device.hpp"
#include "systems/mixer/mixer.hpp"

#include <deuce/scene/scene.hpp>

#include <mutex>

namespace deuce::detail {

/// Plays a scene's sounds as they happen. It opens the device at the first sound, and stays silent if there is none.
class Speaker {
public:
    /// Call it before the scene's first tick, and after each advance.
    void update(const Scene& scene, bool paused);

private:
    std::mutex mutex; // The device's thread renders the mixer.
    Mixer mixer;
    std::uint64_t lastScene = 0;
    double lastTime = 0;
    std::int64_t lastScheduled = 0;
    bool triedDevice = false;
    std::unique_ptr<AudioDevice> device; // Last, so that its thread stops first.
};

} // namespace deuce::detail
