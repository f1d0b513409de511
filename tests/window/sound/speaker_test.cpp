#include "window/desktop/desktop.hpp"

#include <deuce/sound.hpp>

namespace deuce::test {
namespace {

using Speakers = OnDesktop;

TEST_F(Speakers, AWindowSendsItsSoundToTheDevice) {
    setenv("SDL_AUDIODRIVER", "disk", 1); // A device that writes what it gets to a file.
    setenv("SDL_DISKAUDIOFILE", "heard.raw", 1);
    Window window({64, 64});
    Scene scene;
    Sound::load("chime.wav").play(scene);
    EXPECT_TRUE(
        runUntil(window, scene, [] { return contentsOf("heard.raw").find_first_not_of('\0') != std::string::npos; }));
    unsetenv("SDL_AUDIODRIVER");
}

TEST_F(Speakers, WithNoDeviceTheSceneRunsOn) {
    setenv("SDL_AUDIODRIVER", "no_such_driver", 1);
    Window window({64, 64});
    Scene scene;
    const Sound::Voice voice = Sound::load("click.wav").play(scene);
    EXPECT_TRUE(runUntil(window, scene, [&] { return !voice.playing(); }));
    unsetenv("SDL_AUDIODRIVER");
}

} // namespace
} // namespace deuce::test
