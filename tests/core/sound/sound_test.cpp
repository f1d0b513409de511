#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"
#include "support/sample_files.hpp"
#include "systems/mixer/voice_queue.hpp"

#include <deuce/core.hpp>
#include <deuce/sound.hpp>

#include <algorithm>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
using detail::Mixer;

std::filesystem::path soundFile(const std::string& name) { return files::sample("sounds") / name; }

/// What an output would hear of a scene.
struct Listening : testing::Test {
    Listening() { detail::VoiceQueue::take(detail::stateOf(scene), lastScene); }

    /// Runs the scene, and returns its stereo frames.
    std::vector<glm::vec2> listen(double seconds) {
        scene.advance(std::chrono::duration<double>(seconds));
        for (const auto& event : detail::VoiceQueue::take(detail::stateOf(scene), lastScene)) {
            mixer.schedule(std::llround(event.time * Mixer::sampleRate), event);
        }
        std::vector<glm::vec2> frames(std::lround(seconds * Mixer::sampleRate));
        mixer.render({&frames[0].x, 2 * frames.size()});
        return frames;
    }
    static glm::vec2 peakOf(const std::vector<glm::vec2>& frames, std::size_t from = 0) {
        glm::vec2 peak(0);
        for (std::size_t at = from; at < frames.size(); ++at) peak = glm::max(peak, glm::abs(frames[at]));
        return peak;
    }
    static int wavesIn(const std::vector<glm::vec2>& frames) {
        int count = 0;
        bool high = false;
        for (const glm::vec2 frame : frames) {
            count += !high && frame.x > 0.2F ? 1 : 0;
            if (std::abs(frame.x) > 0.2F) high = frame.x > 0;
        }
        return count;
    }

    Scene scene;
    Mixer mixer;
    std::uint64_t lastScene = 0;
    Sound tone = Sound::load(soundFile("s16.wav")); // 0.1 s of 440 Hz, with a peak of 0.5.
};

TEST_F(Listening, EveryUsualKindOfFileGivesTheSameTone) {
    for (const char* name :
         {"s16.wav", "u8.wav", "s24_stereo.wav", "f32.wav", "adpcm.wav", "mulaw.wav", "mono.ogg", "stereo.ogg"}) {
        const Sound sound = Sound::load(soundFile(name));
        EXPECT_NEAR(sound.duration(), 0.1, 0.03) << name;
        sound.play(scene);
        const auto frames = listen(0.5);
        EXPECT_EQ(wavesIn(frames), 44) << name;
        EXPECT_TRUE(near({peakOf(frames), 0}, {0.5, 0.5, 0}, 0.1)) << name;
    }
}

TEST_F(Listening, ABounceIsHeardAtTheInstantOfImpact) {
    scene.root().add<Plane3D>({.width = 9, .height = 9, .alignment = Alignment::ZX}).attach(Collider{});
    const Sphere ball = scene.root().add<Sphere>({.radius = 0.5});
    ball.setPosition({0, 1.5, 0});
    const auto bounce = ball.attach(Bounce{});

    const Sound thud = Sound::load("bounce.wav");
    bounce.onImpact([=](const Impact& impact) { thud.play(ball, {.volume = impact.speed / 5, .time = impact.time}); });

    const auto frames = listen(0.6);
    const double fall = std::sqrt(2 / 9.81);
    const auto first = std::find_if(frames.begin(), frames.end(), [](glm::vec2 frame) { return frame.x != 0; });
    EXPECT_NEAR(static_cast<double>(first - frames.begin()) / Mixer::sampleRate, fall, 1e-4);
    const std::vector<double> times = Sound::load("bounce.wav").timesPlayed(scene);
    ASSERT_EQ(times.size(), 1U);
    EXPECT_NEAR(times[0], fall, 1e-9);
    EXPECT_TRUE(tone.timesPlayed(scene).empty());
}

TEST_F(Listening, VolumePitchAndPlaceChangeWhatIsHeard) {
    tone.play(scene, {.volume = 0.5});
    EXPECT_TRUE(near({peakOf(listen(0.2)), 0}, {0.25, 0.25, 0}, 0.01));
    tone.play(scene, {.pitch = 0.5});
    EXPECT_EQ(wavesIn(listen(0.1)), 22);
    EXPECT_EQ(wavesIn(listen(0.2)), 22);

    const Group source = scene.root().add<Group>();
    source.setPosition({3, 0, -1}); // 3 to the right of the camera, and 4 ahead.
    tone.play(source);
    source.remove();
    EXPECT_TRUE(near({peakOf(listen(0.2)), 0}, {0.2, 0.5, 0}, 0.01));
}

TEST_F(Listening, ALoopFollowsItsNodeAndEndsWithIt) {
    const Group source = scene.root().add<Group>();
    const auto hum = tone.play(source, {.loop = true});
    hum.setVolume(0.5);
    EXPECT_EQ(wavesIn(listen(1)), 440);
    source.setPosition({-100, 0, -5});
    EXPECT_TRUE(near({peakOf(listen(1), 4800), 0}, {0.25, 0, 0}, 0.01));
    EXPECT_TRUE(hum.playing());
    source.remove();
    EXPECT_EQ(peakOf(listen(1), 4800), glm::vec2(0));
    EXPECT_FALSE(hum.playing());
}

TEST_F(Listening, AVoiceCanWaitChangeAndStop) {
    const auto later = tone.play(scene, {.time = 1});
    const auto never = tone.play(scene, {.time = 0.5});
    never.stop();
    later.setPitch(0.1);
    EXPECT_EQ(peakOf(listen(1)), glm::vec2(0));
    EXPECT_EQ(wavesIn(listen(0.5)), 22);
    EXPECT_TRUE(later.playing());
    listen(0.6);
    EXPECT_FALSE(later.playing());
    scene = {};
    later.stop();
    EXPECT_FALSE(Sound::Voice{}.playing());
}

TEST_F(Listening, ReplacingTheSceneEndsItsLoops) {
    tone.play(scene, {.loop = true});
    listen(0.5);
    scene = {};
    EXPECT_EQ(peakOf(listen(0.5), 4800), glm::vec2(0));
}

TEST_F(Listening, ManyLoudSoundsStayInRange) {
    for (int voice = 0; voice < 500; ++voice) tone.play(scene, {.volume = 1000});
    const glm::vec2 peak = peakOf(listen(0.2));
    EXPECT_TRUE(peak.x > 0.99F && peak.x <= 1);
}

TEST_F(Listening, BadOptionsAreRefused) {
    EXPECT_TRUE(refuses<InvalidArgument>([&] { tone.play(scene, {.volume = -1}); }, {"volume", "-1"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { tone.play(scene.root(), {.pitch = 0}); }, {"pitch", "\"/\""}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { tone.play(scene, {.time = NAN}); }, {"time"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { Sound{}.play(scene); }, {"empty"}));
    EXPECT_TRUE(refuses<StaleHandle>([&] { tone.play(Node{}); }, {"play"}));
    EXPECT_TRUE(tone.timesPlayed(scene).empty());
}

TEST(SoundFiles, ABadFileIsRefusedWithItsCause) {
    const files::Folder folder;
    const std::string wav = files::contentOf(soundFile("s16.wav"));
    const std::string ogg = files::contentOf(soundFile("mono.ogg"));
    std::string damaged = ogg;
    damaged[damaged.size() - 20] ^= 1;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"plain words, and no sound", "not a WAV or Ogg Vorbis"},
        {"ID3 and so on", "MP3"},
        {wav.substr(0, wav.size() / 2), "truncated"},
        {ogg.substr(0, ogg.size() - 9), "truncated"},
        {damaged, "damaged"},
        {ogg + ogg, "more than one stream"},
        {files::contentOf(soundFile("opus.ogg")), "Opus"},
        {detail::wavHeader(8000, 1, 0), "no samples"},
        {detail::wavHeader(10, 1, 2) + "abcd", "sample rate"},
        {detail::wavHeader(1000, 1, 601000) + std::string(1202000, 0), "10 minutes"}};
    for (const auto& one : cases) {
        const auto path = folder.write("bad.wav", one.first);
        EXPECT_TRUE(refuses<FileError>([&] { (void)Sound::load(path); }, {"bad.wav", one.second}));
    }
    EXPECT_TRUE(refuses<FileError>([] { (void)Sound::load("missing.wav"); }, {"missing.wav"}));
}

TEST(SoundFiles, AWavWithAChangedHeaderLoadsOrIsRefused) {
    const files::Folder folder;
    const std::string whole = files::contentOf(soundFile("s16.wav"));
    EXPECT_TRUE(holds(300, [&] {
        std::string changed = whole;
        changed[static_cast<std::size_t>(anyBetween(4, 44))] = static_cast<char>(static_cast<int>(anyBetween(0, 255)));
        try {
            RC_ASSERT(Sound::load(folder.write("changed.wav", changed)).duration() > 0);
        } catch (const FileError& error) {
            RC_ASSERT(std::string(error.what()).find("changed.wav") != std::string::npos);
        }
    }));
}

} // namespace
} // namespace deuce::test
