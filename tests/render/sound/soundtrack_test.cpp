#include "support/program.hpp"

#include <deuce/sound.hpp>

#include <gmock/gmock.h>

#include <cstring>

namespace deuce::test {
namespace {

using Soundtracks = InEmptyFolder;

const double fallSeconds = std::sqrt(2 / 9.81);

Scene noisyDrop() {
    Scene scene;
    scene.root().add<Plane3D>({.width = 9, .height = 9, .alignment = Alignment::ZX}).attach(Collider{});
    const Sphere ball = scene.root().add<Sphere>({.radius = 0.5});
    ball.setPosition({0, 1.5, 0});
    const Sound thud = Sound::load("bounce.wav");
    ball.attach(Bounce{}).onImpact([=](const Impact& impact) { thud.play(ball, {.time = impact.time}); });
    return scene;
}

/// As a player would decode it, in one channel at 48 kHz.
std::vector<float> samplesOf(const std::string& file) {
    const Outcome decoded =
        execute({"ffmpeg", "-loglevel", "error", "-i", file, "-ac", "1", "-ar", "48000", "-f", "f32le", "-"});
    std::vector<float> samples(decoded.out.size() / sizeof(float));
    if (!samples.empty()) std::memcpy(samples.data(), decoded.out.data(), decoded.out.size());
    return samples;
}

double onsetOf(const std::vector<float>& samples) {
    const auto loud =
        std::find_if(samples.begin(), samples.end(), [](float sample) { return std::abs(sample) > 0.1F; });
    return static_cast<double>(loud - samples.begin()) / 48000;
}

TEST_F(Soundtracks, ABounceIsHeardAtItsImpactInEachKindOfFilm) {
    for (const std::string file : {"drop.mp4", "drop.webm"}) {
        const Outcome outcome =
            runWith(noisyDrop, {"--size", "32x32", "--video", file, "--seconds", "1", "--fps", "10"});
        ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
        EXPECT_EQ(outcome.err, "");
        const std::vector<float> samples = samplesOf(file);
        EXPECT_NEAR(onsetOf(samples), fallSeconds, 0.001) << file;
        EXPECT_NEAR(static_cast<double>(samples.size()) / 48000, 1, 0.03) << file;
    }
    EXPECT_EQ(filesHere(), (std::set<std::string>{"drop.mp4", "drop.webm"}));
}

TEST_F(Soundtracks, APartOfAFilmHasThatPartOfTheSound) {
    ASSERT_EQ(runWith(noisyDrop, {"--audio", "whole.wav", "--seconds", "12"}).exitCode, 0);
    ASSERT_EQ(runWith(noisyDrop, {"--audio", "part.wav", "--frames", "30:90"}).exitCode, 0);
    ASSERT_EQ(runWith(noisyDrop, {"--size", "32x32", "--video", "part.mp4", "--frames", "15:45"}).exitCode, 0);
    const std::vector<float> whole = samplesOf("whole.wav");
    ASSERT_EQ(whole.size(), 12U * 48000);
    EXPECT_NEAR(onsetOf(whole), fallSeconds, 0.0002);
    EXPECT_TRUE(samplesOf("part.wav") == std::vector(whole.begin() + 24000, whole.begin() + 72000));
    EXPECT_NEAR(onsetOf(samplesOf("part.mp4")), fallSeconds - 0.25, 0.001);
}

TEST_F(Soundtracks, ASilentSceneHasNoAudioStreamAndNeedsNoAudioLibrary) {
    ASSERT_EQ(execute({tennisCourtProgram, "--size", "32x32", "--video", "quiet.mp4", "--seconds", "0.1"}).exitCode, 0);
    EXPECT_TRUE(samplesOf("quiet.mp4").empty());
    EXPECT_THAT(execute({"ldd", tennisCourtProgram}).out,
                AllOf(testing::HasSubstr("glfw"), Not(testing::HasSubstr("SDL"))));
}

TEST_F(Soundtracks, ABadRequestIsRefusedAndLeavesNoFile) {
    EXPECT_TRUE(failsWith(runWith(noisyDrop, {"--audio", "a.mp3", "--seconds", "1"}), {".wav"}));
    EXPECT_TRUE(failsWith(runWith(noisyDrop, {"--audio", "a.wav"}), {"--seconds"}));
    EXPECT_TRUE(failsWith(runWith(noisyDrop, {"--audio", "missing/a.wav", "--seconds", "1"}), {"missing/a.wav"}));
    EXPECT_TRUE(failsWith(runWith(noisyDrop, {"--audio", "a.wav", "--seconds", "1e5"}), {"6 hours"}));
    EXPECT_TRUE(filesHere().empty());
}

} // namespace
} // namespace deuce::test
