#include "support/program.hpp"
#include "tennis_court/scene.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

using Flags = InEmptyFolder;

Scene sceneWithASlider() {
    Scene scene;
    const Group marker = scene.root().add<Group>("marker");
    scene.slider("a=b", {.min = -5, .max = 5, .value = 1}, [marker](double x) { marker.setPosition({x, 0, 0}); });
    return scene;
}

TEST_F(Flags, HelpListsTheFlagsTheScenesKeysAndTheWindowsKeys) {
    const Outcome help = runWith(tennisCourt, {"--help"});
    EXPECT_EQ(help.exitCode, 0);
    for (const char* line : {"--size WxH", "--press KEY@SECONDS", "--frames A:B", "Control +throw the ball",
                             "PageUp +move in", "F5 +pause", "F6 +run one tick", "F3 +.*frame time"}) {
        EXPECT_THAT(help.out, ContainsRegex(line));
    }
    EXPECT_THAT(runWith(sceneWithASlider, {"-h"}).out, ContainsRegex("a=b +-5 to 5; 1 by default"));
}

TEST_F(Flags, HelpAndVersionWorkThoughTheSceneCannotStart) {
    const auto broken = []() -> Scene { throw FileError("name a model"); };
    const Outcome help = runWith(broken, {"--help"});
    EXPECT_EQ(help.exitCode, 0);
    EXPECT_THAT(help.out, testing::AllOf(HasSubstr("--png"), HasSubstr("name a model")));
    EXPECT_THAT(runWith(broken, {"--version"}).out, testing::MatchesRegex("deuce [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_TRUE(failsWith(runWith(broken, {"--png", "a.png"}), {"demo: name a model"}));
}

TEST_F(Flags, EachMistakeIsNamedAndWritesNothing) {
    const std::vector<std::pair<Words, Words>> mistakes{
        {{"--pgn", "a.png"}, {"unknown flag --pgn"}},
        {{"stray"}, {"\"stray\""}},
        {{"--png"}, {"--png"}},
        {{"--png", ""}, {"--png", "name"}},
        {{"--size", "640"}, {"--size", "WxH", "\"640\""}},
        {{"--size", "0x10"}, {"--size", "\"0x10\"", "16384"}},
        {{"--video", "--seconds", "1"}, {"--video", "file name is missing"}},
        {{"--size", "--png=a.png"}, {"--size", "WxH is missing"}},
        {{"--size", "99999999999x1"}, {"--size"}},
        {{"--size", "100000x100000", "--png", "a.png"}, {"100000x100000", "limit"}},
        {{"--press", "Banana@1"}, {"--press", "\"Banana\"", "PageUp"}},
        {{"--press", "Space"}, {"KEY@SECONDS"}},
        {{"--press", "Space@-1"}, {"--press", "\"-1\""}},
        {{"--png", "a.png", "--at", "nan"}, {"--at", "\"nan\""}},
        {{"--png", "a.png", "--at", "1e300"}, {"--at"}},
        {{"--png", "a.png", "--seconds", "1"}, {"--at"}},
        {{"--png", "none/a.png"}, {"none/a.png", "no folder"}},
        {{"--at", "1"}, {"--png"}},
        {{"--fps", "30"}, {"--video"}},
        {{"--trace", "ball"}, {"--seconds"}},
        {{"--trace", "bal", "--seconds", "1"}, {"\"bal\""}},
        {{"--video", "a.mp4"}, {"--seconds"}},
        {{"--video", "a.mp4", "--seconds", "0"}, {"--seconds"}},
        {{"--video", "a.avi", "--seconds", "1"}, {"a.avi", ".mp4"}},
        {{"--video", "a.mp4", "--seconds", "1", "--fps", "0"}, {"--fps"}},
        {{"--frames", "0:2"}, {"--png"}},
        {{"--png", "f%d.png", "--frames", "2:2"}, {"--frames", "A < B"}},
        {{"--png", "f.png", "--frames", "0:2"}, {"%04d"}},
        {{"--png", "f%s%n.png", "--frames", "0:2"}, {"%04d", "f%s%n.png"}},
        {{"--set", "spin"}, {"NAME=NUMBER"}},
        {{"--set", "spin=1", "--png", "a.png"}, {"slider", "\"spin\""}}};
    for (const auto& [flags, words] : mistakes) {
        const Outcome outcome = runWith([] { return Scene(); }, flags);
        EXPECT_TRUE(failsWith(outcome, words)) << testing::PrintToString(flags);
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_THAT(filesHere(), testing::IsEmpty());
}

TEST_F(Flags, OtherWordsReachTheSceneAsTheyWereTyped) {
    Words seen;
    const auto remember = [&](std::span<const std::string> words) {
        seen.assign(words.begin(), words.end());
        return Scene();
    };
    const Words line{"[a,b]", "--press", "A@0", "größe 1", "--trace", "camera", "--seconds=0", "-5", "--", "--png"};
    EXPECT_EQ(runWith(remember, line).exitCode, 0);
    EXPECT_THAT(seen, ElementsAre("[a,b]", "größe 1", "-5", "--png"));
}

TEST_F(Flags, SetMovesASliderBeforeTheFirstTick) {
    EXPECT_EQ(runWith(sceneWithASlider, {"--set", "a=b=-2.5", "--trace", "marker", "--seconds", "0"}).out,
              "tick,time,x,y,z,scale\n0,0,-2.5,0,0,1\n");
    EXPECT_TRUE(failsWith(runWith(sceneWithASlider, {"--set", "a=b=6", "--png", "a.png"}), {"a=b", "-5 to 5", "6"}));
}

TEST_F(Flags, PngShowsTheLatestTickAtThatTime) {
    const Words line{"--png", "a.png", "--size", "150x75", "--press", "Control@0", "--at", "0.21"};
    ASSERT_EQ(runWith(tennisCourt, line).exitCode, 0);
    Scene scene = tennisCourt();
    scene.post(KeyDown{Key::Control});
    scene.advance(std::chrono::duration<double>(0.21));
    EXPECT_TRUE(Bitmap::load("a.png") == Offscreen({150, 75}).capture(scene));
}

TEST_F(Flags, WithNoDisplayAProgramSavesItsPictureAndSaysSo) {
    for (const char* display : {"--unset=DISPLAY", "DISPLAY=no display"}) {
        const Outcome outcome = execute({"env", "--unset=WAYLAND_DISPLAY", display, tennisCourtProgram});
        EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
        EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("no display"), HasSubstr("tennis_court.png")));
        EXPECT_EQ(Bitmap::load("tennis_court.png").width(), 600);
        std::filesystem::remove("tennis_court.png");
    }
}

TEST_F(Flags, ADriverWithoutOpenGl33IsNamedAsTheCause) {
    const Outcome outcome =
        execute({"env", "__EGL_VENDOR_LIBRARY_FILENAMES=none", tennisCourtProgram, "--png", "a.png"});
    EXPECT_TRUE(failsWith(outcome, {"OpenGL 3.3"}));
}

TEST_F(Flags, OnlyAPressThatNoOutputReachesGetsAWarning) {
    const auto warningsOf = [](Words flags) {
        flags.insert(flags.end(), {"--press", "K@0.1"});
        const Outcome outcome = runWith(sceneWithASlider, flags);
        EXPECT_EQ(outcome.exitCode, 0);
        return outcome.err;
    };
    EXPECT_THAT(warningsOf({"--png", "a.png"}), HasSubstr("--press K@0.1 has no effect"));
    EXPECT_THAT(warningsOf({"--trace", "marker", "--seconds", "0.1"}), HasSubstr("K@0.1"));
    EXPECT_THAT(warningsOf({"--png", "f%d.png", "--frames", "0:2"}), HasSubstr("K@0.1"));
    EXPECT_EQ(warningsOf({"--png", "a.png", "--at", "0.2"}), "");
    EXPECT_EQ(warningsOf({"--png", "a.png", "--trace", "marker", "--seconds", "0.2"}), "");
}

TEST_F(Flags, ADemoLooksForFilesBesideItsSceneLast) {
    if (!std::filesystem::exists(DEUCE_BIN_DIR "/viewer")) GTEST_SKIP() << "the viewer needs Assimp";
    EXPECT_THAT(execute({DEUCE_BIN_DIR "/viewer", "gone.png", "--png", "a.png"}).err,
                testing::EndsWith("demos/viewer/gone.png\n"));
}

} // namespace
} // namespace deuce::test
