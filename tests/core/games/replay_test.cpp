#include "support/expect.hpp"
#include "support/property.hpp"
#include "support/sample_files.hpp"
#include "systems/replay/replay_text.hpp"
#include "systems/replay/replay_writer.hpp"

#include <deuce/core.hpp>
#include <deuce/replay.hpp>

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

struct Replays : testing::Test {
    /// Notes all that it hears, with the tick.
    Scene listener() {
        Scene scene;
        const auto note = [this, root = scene.root()](const std::string& what) {
            log.push_back(detail::message(std::lround(root.scene().time().count() * 60), " ", what));
        };
        note("start");
        scene.camera().attach(Orbit{});
        scene.onKey(Key::Space, [=] { note("space"); });
        scene.onMouseMove([=](const Scene::Pointer& at) { note(detail::message("move ", at.pixel, " ", at.size)); });
        scene.onMouseDown([=](const Scene::Pointer& at) { note(at.button == MouseButton::Right ? "right" : "left"); });
        scene.onMouseUp([=](const Scene::Pointer&) { note("up"); });
        scene.slider("gravity", {.min = 0, .max = 20, .value = 9}, [=](double g) { note(detail::message("g ", g)); });
        scene.button("say \"hi\"", [=] { note("hi"); });
        return scene;
    }
    Scene play(const std::string& text) {
        return replay([this] { return listener(); }, folder.write("game.replay", text));
    }
    testing::AssertionResult isRefused(const std::string& text, std::initializer_list<std::string> words) {
        return refuses<FileError>([&] { play(text); }, words);
    }

    const std::string sample = files::contentOf(files::sample("replays/version1.replay"));
    std::vector<std::string> log;
    files::Folder folder;
};

TEST_F(Replays, TheSampleOfVersion1StillPlays) {
    const Scene scene = play(sample);
    EXPECT_THAT(log, testing::ElementsAre("0 start", "0 g 9", "0 g 1.62", "4 space", "11 move {320.5, 240} 640x480",
                                          "13 right", "13 up", "20 hi", "0 start", "0 g 9"));
    EXPECT_EQ(scene.time(), 0.5s);
    // A quarter turn while paused, and then a notch of the wheel.
    EXPECT_TRUE(near(scene.camera().position(), {-4.4, 0, 0}));
}

TEST_F(Replays, AFileSavedByAnEditorOnWindowsPlaysTheSame) {
    play(sample);
    const auto plain = std::exchange(log, {});
    play("\xEF\xBB\xBF" + files::replaced(files::replaced(sample, "\n", "\r\n"), "rate", "# a note\r\n\r\nrate"));
    EXPECT_EQ(log, plain);
}

TEST_F(Replays, AFileCutAtAnyByteIsRefusedWithItsLine) {
    for (std::size_t length = 0; length + 1 < sample.size(); ++length) {
        const std::string cut = sample.substr(0, length);
        const auto lines = 1 + std::count(cut.begin(), cut.end() - (length > 0 ? 1 : 0), '\n');
        ASSERT_TRUE(isRefused(cut, {"game.replay", detail::message("line ", lines, ":")})) << cut;
    }
    EXPECT_TRUE(log.empty());
}

TEST_F(Replays, AForeignOrDamagedFileIsRefusedWithItsLine) {
    EXPECT_TRUE(isRefused("\x89PNG\r\n", {"line 1", "not a replay"}));
    EXPECT_TRUE(isRefused("deuce-replay 2\n", {"line 1", "version 2"}));
    EXPECT_TRUE(isRefused(files::replaced(sample, "rate 60", "rate 30"), {"line 2", "30", "60"}));
    EXPECT_TRUE(isRefused(files::replaced(sample, "gravity", "wind"), {"line 3", "no slider named \"wind\""}));
    EXPECT_TRUE(isRefused(files::replaced(sample, "1.62", "nan"), {"line 3", "nan"}));
    EXPECT_TRUE(isRefused(files::replaced(sample, "3 key-down Space", "3 key-down Spade"), {"line 4", "Spade"}));
    EXPECT_TRUE(isRefused(files::replaced(sample, "4 key-up", "2 key-up"), {"line 5", "a tick from 3"}));
    EXPECT_TRUE(isRefused(sample + sample, {"nothing may follow"}));
    EXPECT_TRUE(refuses<FileError>([] { (void)replay([] { return Scene(); }, "absent.replay"); }, {"absent.replay"}));
}

TEST_F(Replays, TheFileIsCompleteAfterEveryEventWithoutBeingClosed) {
    detail::ReplayWriter writer(folder.path / "live.replay", 60);
    for (int tick = 0; tick < 61; ++tick) {
        writer.add(tick, KeyDown{Key::Space});
        writer.extendTo(tick + 1, (tick + 1) / 60.0);
        log.clear();
        play(files::contentOf(folder.path / "live.replay"));
        ASSERT_EQ(log.size(), tick + 3);
    }
    EXPECT_THAT(files::contentOf(folder.path / "live.replay"),
                testing::EndsWith("\nend 61 ticks 1.016666667 seconds\n"));
    EXPECT_TRUE(refuses<FileError>([&] { detail::ReplayWriter(folder.path / "missing/a", 60); }, {"missing"}));
}

TEST(ReplayText, NumbersAndNamesComeBackWithTheSameBits) {
    EXPECT_TRUE(holds(500, [](const std::string& name) {
        const double value = *rc::gen::inRange(-1000000, 1000000) / 7.0 * std::pow(10.0, *rc::gen::inRange(-30, 2));
        const auto reread = [](const detail::InputEvent& event) {
            const std::string line = detail::formatEvent(event);
            RC_ASSERT(line.find_first_of("\r\n") == std::string::npos);
            return detail::LineScanner(line).event();
        };
        const auto change = std::get<detail::SliderChange>(reread(detail::SliderChange{name, value}));
        RC_ASSERT(change.name == name && change.value == value);
        const glm::vec2 pixel(value, -value);
        RC_ASSERT(std::get<MouseUp>(reread(MouseUp{pixel, {3, 4}})).pixel.x == pixel.x);
    }));
}

} // namespace
} // namespace deuce::test
