#include "app/recording/frame_names.hpp"
#include "app/recording/progress_bar.hpp"
#include "support/expect.hpp"
#include "support/program.hpp"
#include "tennis_court/scene.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using Frames = InEmptyFolder;

/// A black wall whose right edge crosses a white view at 60 pixels a second, and starts at pixel 0 of 120x10.
Scene slidingWall(double tickRate) {
    Scene scene;
    scene.setTickRate(tickRate);
    scene.camera().setLens({.fieldOfView = 90});
    const Plane3D wall =
        scene.root().add<Plane3D>({.width = 200, .height = 50, .material = {.color = {}, .lit = false}});
    wall.setPosition({-160, 0, 0});
    wall.attach([](Node self, const Tick& tick) { self.setPosition({-160 + 60 * tick.time, 0, 0}); });
    return scene;
}

int blackPixelsInARow(const Bitmap& picture) {
    int count = 0;
    for (int x = 0; x < picture.width(); ++x) count += picture.pixel(x, 5).r < 128 ? 1 : 0;
    return count;
}

TEST_F(Frames, FrameNShowsTheSceneAtNOverFpsWhateverTheTickRate) {
    for (const double tickRate : {7.0, 12.0, 60.0, 1000.0}) {
        const Words line{"--png", "f%d.png", "--seconds", "0.5", "--fps", "12", "--size", "120x10"};
        ASSERT_EQ(runWith([=] { return slidingWall(tickRate); }, line).exitCode, 0);
        ASSERT_EQ(filesHere().size(), 6);
        for (int frame = 0; frame < 6; ++frame) {
            EXPECT_EQ(blackPixelsInARow(Bitmap::load("f" + std::to_string(frame) + ".png")), 5 * frame) << tickRate;
        }
    }
}

TEST_F(Frames, APartGivesTheSameBytesAsTheWholeRun) {
    const auto record = [](const char* pattern, const char* frames) {
        return runWith(tennisCourt, {"--press", "Control@0", "--press", "PageUp@0.1", "--fps", "24", "--png", pattern,
                                     "--frames", frames});
    };
    ASSERT_EQ(record("part%04d.png", "9:11").exitCode, 0);
    EXPECT_THAT(filesHere(), testing::ElementsAre("part0009.png", "part0010.png"));
    ASSERT_EQ(record("whole%04d.png", "0:12").exitCode, 0);
    EXPECT_TRUE(contentsOf("part0009.png") == contentsOf("whole0009.png"));
    EXPECT_TRUE(contentsOf("part0010.png") == contentsOf("whole0010.png"));
    EXPECT_FALSE(contentsOf("part0009.png") == contentsOf("part0010.png"));
}

TEST_F(Frames, TheManualsParallelScriptMakesTheWholeFilm) {
    const std::string script = DEUCE_TEST_DATA "/../render/recording/split_film.sh";
    const Outcome split = execute({"env", "chunk=3", "chunks=2", "bash", script, tennisCourtProgram, "--size", "64x32",
                                   "--press", "PageUp@0.05"});
    ASSERT_EQ(split.exitCode, 0) << split.err;
    execute({tennisCourtProgram, "--size", "64x32", "--press", "PageUp@0.05", "--png", "w%d.png", "--frames", "0:6"});
    for (const std::string frame : {"0", "2", "3", "4", "5"}) {
        EXPECT_TRUE(contentsOf("frames/0000" + frame + ".png") == contentsOf("w" + frame + ".png")) << frame;
    }
    EXPECT_FALSE(contentsOf("w0.png") == contentsOf("w5.png"));
    EXPECT_GT(std::filesystem::file_size("film.mp4"), 0);
}

TEST(FrameNames, PutTheNumberInAndLeaveTheRestAsText) {
    EXPECT_EQ(detail::FrameNames("f%04d.png").of(7), "f0007.png");
    EXPECT_EQ(detail::FrameNames("f%02d.png").of(12345), "f12345.png");
    EXPECT_EQ(detail::FrameNames("100%% größe/%d").of(3), "100% größe/3");
    for (const char* bad : {"f.png", "%d%d", "%s", "f%", "f%04", "%999999999d", "%%d", "%-4d"}) {
        EXPECT_TRUE(refuses([&] { detail::FrameNames{bad}; }, {bad}));
    }
}

TEST(ProgressBar, GivesTheShareDoneAndTheTimeLeft) {
    EXPECT_EQ(detail::progressLine(150, 600, 3), "[#####...............] 150/600 frames, 50 a second, 0:09 left");
    EXPECT_EQ(detail::progressLine(1, 100, 2), "[....................] 1/100 frames, 0.5 a second, 3:18 left");
}

} // namespace
} // namespace deuce::test
