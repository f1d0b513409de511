#include "platform/audio_device.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace deuce::detail {

namespace {

[[maybe_unused]] void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                                      const char* /*format*/, ...) {}

/// ALSA prints a screen of errors on a machine with no sound card.
void silenceAlsa() {
#ifdef __linux__
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    static void* const alsa = SDL_LoadObject("libasound.so.2");
    if (alsa == nullptr) return;
    const auto setHandler = reinterpret_cast<int (*)(Handler)>(SDL_LoadFunction(alsa, "snd_lib_error_set_handler"));
    if (setHandler != nullptr) setHandler(ignoreAlsaError);
#endif
}

class SdlAudioDevice final : public AudioDevice {
public:
    SdlAudioDevice(int sampleRate, Fill fill) : fill(std::move(fill)) {
        silenceAlsa();
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Otherwise SDL would swallow Ctrl-C.
        started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        SDL_AudioSpec wanted{};
        wanted.freq = sampleRate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 2;
        wanted.samples = 1024; // About 20 ms.
        wanted.userdata = this;
        wanted.callback = [](void* self, Uint8* bytes, int count) {
            static_cast<SdlAudioDevice*>(self)->fill({reinterpret_cast<float*>(bytes), count / sizeof(float)});
        };
        if (started) device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    ~SdlAudioDevice() override {
        if (isOpen()) SDL_CloseAudioDevice(device);
        if (started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    [[nodiscard]] bool isOpen() const { return device != 0; }
    void setPaused(bool paused) override { SDL_PauseAudioDevice(device, paused ? 1 : 0); }

private:
    Fill fill;
    bool started = false;
    SDL_AudioDeviceID device = 0;
};

} // namespace

std::unique_ptr<AudioDevice> openAudioDevice(int sampleRate, AudioDevice::Fill fill) {
    auto device = std::make_unique<SdlAudioDevice>(sampleRate, std::move(fill));
    return device->isOpen() ? std::move(device) : nullptr;
}

} // namespace deuce::detail
