#pragma once

#include "systems/replay/input_event.hpp"

namespace deuce::detail {

// The text of a replay file's lines. docs/replay.md describes the format.

inline constexpr std::string_view replaySignature = "deuce-replay";
inline constexpr int replayVersion = 1;

/// Such as `key-down Space`. Numbers have the fewest digits that read back to the same bits.
std::string formatEvent(const InputEvent& event);

/// Takes a line apart from the left. Each call throws InvalidArgument if what comes next does not fit.
class LineScanner {
public:
    explicit LineScanner(std::string_view line) : rest(line) {}

    /// Takes the next word if it is `keyword`.
    bool accept(std::string_view keyword);
    void expect(std::string_view keyword);
    std::int64_t integer(std::string_view meaning, std::int64_t min, std::int64_t max);
    double number(std::string_view meaning, double min, double max);
    InputEvent event();
    void expectEnd();

private:
    std::string_view word();
    std::string quotedName();
    Key key();
    MouseButton button();
    MouseMove place();
    Gesture gesture();

    std::string_view rest;
};

} // namespace deuce::detail
