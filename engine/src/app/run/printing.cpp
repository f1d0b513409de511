#include "app/run/printing.hpp"

#include "app/window/window_keys.hpp"
#include "scene/node_access.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <deuce/scene/scene.hpp>

namespace deuce::detail {
namespace {

[[noreturn]] void failToPrint() { throw FileError(message("cannot write to standard output: ", std::strerror(errno))); }

void printHelpRow(std::string name, std::string_view meaning) {
    constexpr std::size_t column = 28;
    name.resize(std::max(column, name.size() + 1), ' ');
    print(message("  ", name, meaning, "\n"));
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) failToPrint();
}

void printError(std::string_view program, std::string_view text) {
    const std::string line = message(program, ": ", text, "\n");
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void finishPrinting() {
    if (std::fflush(stdout) != 0) failToPrint();
}

void printTrace(Playback& playback, std::string_view node, double seconds) {
    for (std::int64_t tick = 0;; ++tick) {
        // Found anew for each row, so a node that is replaced by one of the same name is followed.
        const auto traced = playback.scene().find(node);
        if (!traced) {
            throw InvalidArgument(message("--trace: the scene has no node named ", inQuotes(node), " at tick ", tick));
        }
        if (tick == 0) print("tick,time,x,y,z,scale\n");
        const glm::vec3 at = traced->worldPosition();
        print(message(tick, ",", playback.time(), ",", at.x, ",", at.y, ",", at.z, ",", traced->scale().x, "\n"));
        if (!playback.tickEndsBy(seconds)) return;
        playback.tick();
    }
}

void printSceneHelp(const Scene& scene) {
    const auto& bindings = stateOf(scene).system<Keyboard>().bindings();
    if (!bindings.empty()) print("\nKeys:\n");
    for (const Keyboard::Binding& binding : bindings) printHelpRow(keyName(binding.key), binding.description);

    const auto& sliders = stateOf(scene).system<Controls>().sliders;
    if (!sliders.empty()) print("\nSliders:\n");
    for (const Controls::NamedSlider& named : sliders) {
        const Slider& slider = named.slider;
        const std::string step = slider.step > 0 ? message(" in steps of ", slider.step) : "";
        printHelpRow(named.name, message(slider.min, " to ", slider.max, step, "; ", slider.value, " by default"));
    }

    const auto& buttons = stateOf(scene).system<Controls>().buttons;
    if (!buttons.empty()) print("\nButtons:\n");
    for (const Controls::Button& button : buttons) print(message("  ", button.name, "\n"));
}

void printWindowHelp() {
    print("\nKeys of every window:\n");
    for (const WindowKey& own : windowKeys) printHelpRow(keyName(own.key), own.description);
}

} // namespace deuce::detail
