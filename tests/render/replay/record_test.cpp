#include "app/run/program.hpp"
#include "support/expect.hpp"
#include "support/program.hpp"

#include <deuce/replay.hpp>

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// Each kind of input changes the ball's path.
Scene game() {
    Scene scene;
    const Sphere ball = scene.root().add<Sphere>("ball", {.radius = 0.5, .material = {.color = {1, 0, 0}}});
    const auto bounce = ball.attach(Bounce{});
    scene.camera().attach(Orbit{});
    scene.slider("gravity", {.min = 0, .max = 20, .value = 1}, [=](double pull) {
        ball.scene().attach(Physics{.gravity = {0, -pull, 0}});
    });
    scene.button("stop", [=] { bounce.setVelocity({}); });
    scene.onKey(Key::Space, "kick", [=] { bounce.setVelocity({0.3, 1, 0}); });
    scene.onMouseDown([=](const Scene::Pointer& at) { bounce.setVelocity(bounce.velocity() + at.ray.direction); });
    return scene;
}

using Recording = InEmptyFolder;

TEST_F(Recording, AReplayGivesTheSameTraceAndPictureAndLastsAsLong) {
    const Outcome played = runWith(game, {"--set", "gravity=2.5", "--press", "Space@0.4", "--record", "a.replay",
                                          "--trace", "ball", "--seconds", "1", "--png", "a.png", "--at", "0.7"});
    ASSERT_EQ(played.exitCode, 0) << played.err;
    EXPECT_EQ(contentsOf("a.replay"), "deuce-replay 1\nrate 60\n0 slider \"gravity\" 2.5\n24 key-down Space\n25 key-up "
                                      "Space\nend 60 ticks 1.000000000 seconds\n");
    EXPECT_EQ(runWith(game, {"--replay", "a.replay", "--record", "b.replay", "--trace", "ball"}).out, played.out);
    EXPECT_EQ(contentsOf("b.replay"), contentsOf("a.replay"));
    EXPECT_EQ(runWith(game, {"--replay", "a.replay", "--png", "b.png", "--at", "0.7"}).exitCode, 0);
    EXPECT_EQ(contentsOf("b.png"), contentsOf("a.png"));
    EXPECT_EQ(runWith(game, {"--replay", "a.replay", "--png", "f%d.png", "--fps", "3"}).exitCode, 0);
    EXPECT_THAT(filesHere(), testing::AllOf(testing::Contains("f2.png"), testing::Not(testing::Contains("f3.png"))));
}

TEST_F(Recording, MistakesAreRefusedAndLoseNothing) {
    std::ofstream("notes.txt") << "shopping\n";
    EXPECT_TRUE(failsWith(runWith(game, {"--replay", "notes.txt", "--trace", "ball"}), {"notes.txt", "line 1"}));
    EXPECT_TRUE(failsWith(runWith(game, {"--record", "missing/a", "--png", "a.png"}), {"missing/a"}));
    ASSERT_EQ(runWith(game, {"--record", "a.replay", "--trace", "ball", "--seconds", "1"}).exitCode, 0);
    EXPECT_TRUE(failsWith(runWith(game, {"--replay", "a.replay", "--record", "./a.replay"}), {"overwrite"}));
    EXPECT_TRUE(failsWith(runWith(game, {"--record", "a.replay", "--set", "wind=1", "--png", "a.png"}), {"wind"}));
    EXPECT_THAT(contentsOf("a.replay"), HasSubstr("end 60 ticks"));
}

TEST_F(Recording, TheFileHasTheTickThatCrashed) {
    const auto crashing = [] {
        Scene scene = game();
        scene.onKey(Key::K, [] { std::raise(SIGKILL); });
        return scene;
    };
    if (const pid_t child = fork(); child == 0) {
        _exit(runWith(crashing, {"--record", "a.replay", "--press", "K@0.5", "--trace", "ball", "--seconds", "9"})
                  .exitCode);
    } else {
        waitpid(child, nullptr, 0);
    }
    EXPECT_THAT(contentsOf("a.replay"), EndsWith("30 key-down K\nend 31 ticks 0.516666667 seconds\n"));
    EXPECT_EQ(replay(game, "a.replay").time().count(), 31.0 / 60);
}

/// What a window or a page does on each frame, with no display.
class Session : public InEmptyFolder {
protected:
    void start(detail::CommandLine asked = {}) {
        program.emplace(detail::Program{makeScene, std::move(asked), {}});
        program->loadReplay();
        playback.emplace(program->start());
        window.input.metrics = {.window = {640, 480}, .framebuffer = {640, 480}};
        frames(1);
    }
    /// At a rate that is not the scene's.
    void frames(int count) {
        for (int frame = 0; frame < count; ++frame) program->runFrame(*playback, window, now += 0.01);
    }
    void press(Key key) {
        window.pressKey(1, key);
        window.input.releaseKey(1);
        frames(1);
    }
    void drag(glm::dvec2 from, glm::dvec2 to) {
        window.input.movePointer(from);
        window.input.pressButton(MouseButton::Left);
        window.input.movePointer(to);
        window.input.releaseButton(MouseButton::Left);
        frames(3);
    }
    Scene& scene() { return playback->scene(); }
    std::string keysShown() {
        std::string text;
        for (const detail::KeyHelp& row : window.keyHelp(scene())) text += row.keys + " ";
        return text;
    }

    detail::Program::MakeScene makeScene = [](std::span<const std::string>) { return game(); };
    std::optional<detail::Program> program;
    std::optional<detail::Playback> playback;
    detail::WindowController window;
    double now = 0;
};

TEST_F(Session, AllThatAUserDoesIsReplayedWithTheSameBits) {
    detail::CommandLine asked;
    asked.record = "a.replay";
    start(asked);
    window.moveSlider("gravity", 1.0 / 3);
    frames(20);
    press(Key::F2);
    press(Key::Space);
    drag({100.25, 80}, {170, 93.3});
    press(Key::F5);
    drag({300, 200}, {420, 260});
    press(Key::F6);
    window.pressButton("stop");
    press(Key::F4);
    press(Key::F5);
    drag({50, 60}, {50, 60});
    frames(50);

    const Scene again = replay(game, "a.replay");
    EXPECT_EQ(again.time(), scene().time());
    EXPECT_EQ(again.camera().worldTransform(), scene().camera().worldTransform());
    EXPECT_EQ(again.get("ball").behaviour<Bounce>()->position(), scene().get("ball").behaviour<Bounce>()->position());
    EXPECT_NE(again.get("ball").position().z, 0);
}

TEST_F(Session, TheUserTakesOverOnlyWhenAReplayHasEnded) {
    std::ofstream("a.replay") << "deuce-replay 1\nrate 60\nend 30 ticks 0.5 seconds\n";
    detail::CommandLine asked;
    asked.replay = "a.replay";
    start(asked);
    press(Key::Space);
    frames(60);
    EXPECT_EQ(scene().get("ball").position().x, 0);
    press(Key::Space);
    frames(5);
    EXPECT_GT(scene().get("ball").position().x, 0);
}

TEST_F(Session, ARestartKeepsTheSliders) {
    start();
    window.moveSlider("gravity", 99);
    frames(50);
    const Node before = scene().get("ball");
    press(Key::F2);
    EXPECT_FALSE(before.alive());
    EXPECT_LT(scene().time().count(), 0.02);
    EXPECT_EQ(scene().sliderValue("gravity"), 20);
}

TEST_F(Session, SlowMotionCyclesThroughThreeSpeeds) {
    start();
    for (const double seconds : {1.0, 0.4, 4.0}) {
        press(Key::F4);
        const double before = scene().time().count();
        frames(400);
        EXPECT_NEAR(scene().time().count() - before, seconds, 0.017);
    }
}

TEST_F(Session, OrbitWorksWhilePausedAndTheSceneHearsNothing) {
    start();
    press(Key::F5);
    const auto paused = scene().time();
    drag({100, 100}, {280, 100});
    window.input.turnWheel(1);
    frames(1);
    EXPECT_TRUE(near(scene().camera().position(), {-4.4, 0, 0}));
    EXPECT_EQ(scene().time(), paused);
    press(Key::F5);
    frames(10);
    EXPECT_TRUE(near(scene().camera().position(), {-4.4, 0, 0}));
    EXPECT_EQ(scene().get("ball").position().z, 0);
}

TEST_F(Session, TheKeysShowAtTheStartAndOnF1) {
    start();
    EXPECT_EQ(keysShown(), "Space F1 ");
    frames(450);
    EXPECT_EQ(keysShown(), "");
    press(Key::F1);
    EXPECT_EQ(keysShown(), "Space F1 F2 F3 F4 F5 F6 Escape ");
    press(Key::F1);
    EXPECT_EQ(keysShown(), "");
}

TEST_F(Session, AKeyThatTheSceneBindsOrPollsIsLeftToIt) {
    start();
    int heard = 0;
    scene().onKey(Key::F2, [&] { ++heard; });
    scene().root().attach([](Node root, const Tick&) { (void)root.scene().isDown(Key::F4); });
    frames(50);
    press(Key::F2);
    press(Key::F4);
    frames(50);
    EXPECT_EQ(heard, 1);
    EXPECT_GT(scene().time().count(), 1);
}

TEST_F(Session, ThePointerLeavesByTheNearestEdge) {
    start();
    window.input.movePointer({630, 200});
    window.input.leave();
    frames(2);
    EXPECT_EQ(scene().pointer().value().pixel, glm::vec2(641, 200));
}

} // namespace
} // namespace deuce::test
