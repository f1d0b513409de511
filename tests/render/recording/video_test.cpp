#include "support/expect.hpp"
#include "support/heap.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Video = InEmptyFolder;

Scene redAboveGreen() {
    Scene scene;
    scene.setBackground({0, 0.533F, 0});
    const Box box = scene.root().add<Box>({2, 1.5, 1, {.color = {1, 0, 0}, .lit = false}});
    box.setPosition({0, 1, 0});
    return scene;
}

/// Decodes every frame, and gives lines such as "width=64".
std::string factsOf(const std::string& file) {
    const Outcome probed = execute({"ffprobe", "-loglevel", "error", "-count_frames", "-show_streams", "-show_format",
                                    "-print_format", "default=noprint_wrappers=1", "file:" + file});
    EXPECT_EQ(probed.exitCode, 0);
    EXPECT_EQ(probed.err, "");
    return "\n" + probed.out;
}

double numberIn(const std::string& facts, const std::string& name) {
    return std::stod(facts.substr(facts.rfind("\n" + name + "=") + name.size() + 2));
}

Bitmap firstFrameOf(const std::string& file) {
    execute({"ffmpeg", "-y", "-i", file, "-frames:v", "1", "-sws_flags", "accurate_rnd+full_chroma_int", "first.png"});
    return Bitmap::load("first.png");
}

/// The start of a command line under which `script` stands in for ffmpeg.
Words withFfmpegThat(const std::string& script) {
    std::filesystem::create_directory("bin");
    std::ofstream("bin/ffmpeg") << "#!/bin/sh\n" << script << "\n";
    std::filesystem::permissions("bin/ffmpeg", std::filesystem::perms::owner_all);
    return {"env", "PATH=bin:/usr/bin:/bin"};
}

Words recording(Words start, const std::string& file, const std::string& seconds) {
    start.insert(start.end(), {tennisCourtProgram, "--size", "160x80", "--press", "Control@0", "--video", file,
                               "--seconds", seconds});
    return start;
}

TEST_F(Video, AnMp4IsTaggedAndKeepsItsColours) {
    ASSERT_EQ(runWith(redAboveGreen, {"--size", "1280x720", "--video", "a.mp4", "--seconds", "0.05"}).exitCode, 0);
    const std::string facts = factsOf("a.mp4");
    for (const char* fact : {"codec_name=h264", "pix_fmt=yuv420p", "color_space=bt709", "color_range=tv",
                             "color_primaries=bt709", "color_transfer=iec61966-2-1", "nb_read_frames=3\n"}) {
        EXPECT_THAT(facts, HasSubstr(fact));
    }
    EXPECT_TRUE(near(firstFrameOf("a.mp4").pixel(640, 600), {0, 136, 0}, 3));
    EXPECT_LT(contentsOf("a.mp4").find("moov"), contentsOf("a.mp4").find("mdat")) << "a browser could not stream it";
}

TEST_F(Video, EveryFormatIsUprightAtAnOddSizeAndLastsAsLongAsAsked) {
    for (const std::string file : {"a.mp4", "a.webm", "a.GIF"}) {
        const Outcome outcome = runWith(redAboveGreen, {"--size", "65x49", "--video", file, "--seconds", "0.5"});
        ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
        EXPECT_NEAR(numberIn(factsOf(file), "duration"), 0.5, 0.011) << file;
        const Bitmap frame = firstFrameOf(file);
        EXPECT_THAT(frame.width(), testing::AnyOf(65, 66));
        EXPECT_THAT(frame.height(), testing::AnyOf(49, 50));
        EXPECT_TRUE(near(frame.pixel(32, 12), {255, 0, 0}, 12)) << file;
        EXPECT_TRUE(near(frame.pixel(32, 40), {0, 136, 0}, 12)) << file;
    }
    ASSERT_EQ(runWith(redAboveGreen, {"--png", "a.png"}).exitCode, 0);
    EXPECT_TRUE(near(Bitmap::load("a.png").pixel(32, 12), {255, 0, 0}));
    EXPECT_THAT(filesHere(), ElementsAre("a.GIF", "a.mp4", "a.png", "a.webm", "first.png"));
}

TEST_F(Video, FpsChangesTheCountOfFramesAndNotTheSpeed) {
    for (const auto& [file, fps, frames] : {std::tuple{"a.mp4", "24", 24}, {"a.gif", "30", 30}, {"a.gif", "120", 50}}) {
        double reached = 0;
        const auto timed = [&] {
            Scene scene;
            scene.root().attach([&](Node, const Tick& tick) { reached = tick.time; });
            return scene;
        };
        ASSERT_EQ(runWith(timed, {"--video", file, "--seconds", "1", "--fps", fps}).exitCode, 0);
        const std::string facts = factsOf(file);
        EXPECT_EQ(numberIn(facts, "nb_read_frames"), frames);
        EXPECT_NEAR(numberIn(facts, "duration"), 1, 0.011);
        EXPECT_NEAR(reached, 1 - 1.0 / frames, 1.0 / 60);
    }
}

TEST_F(Video, ANameIsJustAName) {
    std::filesystem::create_directory("größe 写真 %d");
    for (const std::string file : {"-y a:b 'c' \"$(touch d)\";.mp4", "größe 写真 %d/100%s.gif"}) {
        const Outcome outcome = runWith(redAboveGreen, {"--video", file, "--seconds", "0.1", "--fps", "20"});
        ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
        std::filesystem::rename(file, "renamed");
        EXPECT_EQ(numberIn(factsOf("renamed"), "nb_read_frames"), 2);
    }
    EXPECT_THAT(filesHere(), ElementsAre("größe 写真 %d", "renamed"));
}

TEST_F(Video, CtrlCLeavesAFileThatPlays) {
    for (const std::string file : {"a.mp4", "a.gif"}) {
        const std::size_t before = filesHere().size();
        ChildProcess program(recording({}, file, "100000"));
        ASSERT_TRUE(eventually([&] { return filesHere().size() > before; }));
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        program.signal(SIGINT);
        const Outcome outcome = program.wait();
        EXPECT_EQ(outcome.exitCode, 128 + SIGINT);
        const auto frames = static_cast<int>(numberIn(factsOf(file), "nb_read_frames"));
        EXPECT_THAT(outcome.err, HasSubstr(frames == 1 ? "the first frame is saved"
                                                       : "the " + std::to_string(frames) + " frames so far are saved"));
    }
    EXPECT_THAT(filesHere(), ElementsAre("a.gif", "a.mp4"));
}

TEST_F(Video, AMissingOrDeadFfmpegIsAnErrorAndTheOldFileSurvives) {
    std::ofstream("a.mp4") << "old";
    EXPECT_TRUE(failsWith(execute(recording({"env", "PATH=/none"}, "a.mp4", "9")), {"a.mp4", "install", "ffmpeg"}));
    EXPECT_TRUE(failsWith(execute(recording(withFfmpegThat("echo no codec >&2; exit 3"), "a.mp4", "9")),
                          {"exit code 3", "no codec"}));
    EXPECT_TRUE(failsWith(execute(recording(withFfmpegThat("head -c 99999 >/dev/null; kill -9 $$"), "a.mp4", "9")),
                          {"ffmpeg died"}));
    EXPECT_TRUE(failsWith(execute(recording(withFfmpegThat("exit 0"), "a.mp4", "9")), {"before the last frame"}));
    EXPECT_EQ(contentsOf("a.mp4"), "old");
    EXPECT_THAT(filesHere(), ElementsAre("a.mp4", "bin"));
}

TEST_F(Video, ASignalToTheProgramAndItsFfmpegTogetherKeepsTheFrames) {
    // The real ffmpeg takes over the process of a script that says which process that is.
    const std::string ffmpeg = execute({"sh", "-c", "printf %s \"$(command -v ffmpeg)\""}).out;
    const Words start = withFfmpegThat("");
    std::ofstream("bin/ffmpeg") << "#!/bin/bash\n[[ $* == *.mp4 ]] && echo $$ >id\nexec '" << ffmpeg << "' \"$@\"\n";
    for (const int signal : {SIGTERM, SIGHUP}) {
        std::filesystem::remove("id");
        ChildProcess program(recording(start, "a.mp4", "100000"));
        ASSERT_TRUE(eventually([] { return contentsOf("id").ends_with('\n'); }));
        std::this_thread::sleep_for(std::chrono::milliseconds(700));
        kill(std::stoi(contentsOf("id")), signal);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        program.signal(signal);
        const Outcome outcome = program.wait();
        EXPECT_EQ(outcome.exitCode, 128 + signal) << outcome.err;
        const auto frames = static_cast<int>(numberIn(factsOf("a.mp4"), "nb_read_frames"));
        EXPECT_THAT(outcome.err, HasSubstr(frames == 1 ? "the first frame" : std::to_string(frames) + " frames"));
    }
}

TEST_F(Video, UnderNohupAHangUpChangesNothing) {
    ChildProcess program(recording({"nohup"}, "a.mp4", "2"));
    ASSERT_TRUE(eventually([&] { return !filesHere().empty(); }));
    program.signal(SIGHUP);
    EXPECT_EQ(program.wait().exitCode, 0);
    EXPECT_EQ(numberIn(factsOf("a.mp4"), "nb_read_frames"), 120);
}

TEST_F(Video, FfmpegsExitCodeCountsEvenIfSigchldIsIgnored) {
    std::ofstream("a.mp4") << "old";
    Words failing = withFfmpegThat("cat >/dev/null; case $* in *.mp4) exit 3; esac");
    failing.insert(failing.begin() + 1, "--ignore-signal=CHLD");
    EXPECT_TRUE(failsWith(execute(recording(failing, "a.mp4", "0.1")), {"exit code 3"}));
    EXPECT_EQ(contentsOf("a.mp4"), "old");
    EXPECT_EQ(execute(recording({"env", "--ignore-signal=CHLD"}, "a.mp4", "0.1")).exitCode, 0);
    EXPECT_EQ(numberIn(factsOf("a.mp4"), "nb_read_frames"), 6);
}

TEST_F(Video, WithoutLibx264ItTakesAnotherEncoderOrSuggestsWebm) {
    const std::string unknown = "*) echo Unknown encoder >&2; exit 1; esac";
    EXPECT_TRUE(
        failsWith(execute(recording(withFfmpegThat("case $* in " + unknown), "a.mp4", "0.1")), {"H.264", ".webm"}));
    const Words other = withFfmpegThat("case $* in *libopenh264*) cat >/dev/null; echo \"$*\" >used;; " + unknown);
    EXPECT_EQ(execute(recording(other, "a.mp4", "0.1")).exitCode, 0);
    EXPECT_THAT(contentsOf("used"), HasSubstr("-f mp4"));
}

TEST_F(Video, ABadOutputIsRefusedBeforeTheFirstTick) {
    int ticks = 0;
    const auto counting = [&] {
        Scene scene;
        scene.root().add<Group>("node").attach([&](Node, const Tick&) { ++ticks; });
        return scene;
    };
    for (const Words& flags : {Words{"--png", "missing/a.png", "--at", "100"},
                               {"--png", "a.tiff", "--at", "100"},
                               {"--png", "missing/%d.png", "--frames", "90:99"},
                               {"--png", "%d.tiff", "--seconds", "1"},
                               {"--video", "missing/a.mp4", "--frames", "90:99"},
                               {"--video", "a.avi", "--png", "good.png", "--at", "1", "--seconds", "1"},
                               {"--png", "missing/a.png", "--trace", "node", "--seconds", "1"}}) {
        EXPECT_TRUE(failsWith(runWith(counting, flags), {flags[1].substr(flags[1].rfind('.'))}));
        EXPECT_EQ(ticks, 0) << flags[1];
    }
    EXPECT_THAT(filesHere(), testing::IsEmpty());
}

TEST_F(Video, AFullDiskIsAnErrorAndTheOldFileSurvives) {
    // A limit on file size makes writes fail part of the way through, as a full disk does.
    const Words limited{"sh", "-c", R"(trap "" XFSZ; ulimit -f 2; exec "$0" "$@")"};
    for (const std::string file : {"a.mp4", "a.webm", "a.gif"}) {
        std::ofstream(file) << "old";
        EXPECT_TRUE(failsWith(execute(recording(limited, file, "0.3")), {file, "File too large"}));
        EXPECT_EQ(contentsOf(file), "old");
    }
    EXPECT_THAT(filesHere(), ElementsAre("a.gif", "a.mp4", "a.webm"));
}

TEST_F(Video, AnErrorInTheSceneLeavesNothingBehind) {
    const auto failing = [] {
        Scene scene;
        scene.root().attach([](Node, const Tick& tick) {
            if (tick.index == 9) throw Error("the ninth tick");
        });
        return scene;
    };
    EXPECT_TRUE(failsWith(runWith(failing, {"--video", "a.mp4", "--seconds", "1"}), {"the ninth tick"}));
    EXPECT_THAT(filesHere(), testing::IsEmpty());
}

TEST_F(Video, FramesDoNotPileUpBehindASlowEncoder) {
    const auto peakHeap = [](const char* seconds) {
        std::size_t most = 0;
        const auto watched = [&] {
            Scene scene;
            scene.root().attach([&](Node, const Tick&) { most = std::max(most, heapInUse()); });
            return scene;
        };
        EXPECT_EQ(runWith(watched, {"--size", "200x200", "--video", "a.webm", "--seconds", seconds}).exitCode, 0);
        return most;
    };
    const std::size_t frameBytes = 200 * 200 * 4;
    const std::size_t shortFilm = peakHeap("0.2");
    EXPECT_LT(peakHeap("4"), shortFilm + 10 * frameBytes);
}

} // namespace
} // namespace deuce::test
