#include "app/command_line/command_line.hpp"

#include "app/command_line/flag_values.hpp"
#include "base/ascii.hpp"
#include "base/message.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>

namespace deuce::detail {
namespace {

/// Adds a flag with one value. `take` gets that as typed, each time that the flag is given.
void addFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& effect,
             const std::function<void(std::string_view)>& take) {
    const auto takeAll = [&app, flag, form, take](const CLI::results_t& texts) {
        try {
            for (const std::string& text : texts) {
                // CLI11 takes the next word for the value, even if that is a flag.
                if (text.starts_with("--") && app.get_option_no_throw(text.substr(0, text.find('='))) != nullptr) {
                    throw InvalidArgument(
                        message(form == "FILE" ? "the file name" : form, " is missing before ", text));
                }
                take(text);
            }
        } catch (const InvalidArgument& error) {
            throw InvalidArgument(message(flag, ": ", error.what()));
        }
        return true;
    };
    app.add_option(flag, CLI::callback_t(takeAll), effect)
        ->option_text(form)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addFlags(CLI::App& app, CommandLine& asked) {
    using Text = std::string_view;
    app.set_help_flag("-h,--help", "Print this help");
    app.add_flag("--version", asked.version, "Print the engine's version");
    addFlag(app, "--size", "WxH", "Size of the window, picture or film",
            [&](Text text) { asked.size = parseSize(text); });
    addFlag(app, "--press", "KEY@SECONDS", "Press a key at that scene time; repeatable",
            [&](Text text) { asked.presses.push_back(parsePress(text)); });
    addFlag(app, "--set", "NAME=VALUE", "Set a slider before the first tick; repeatable",
            [&](Text text) { asked.settings.push_back(parseSetting(text)); });
    addFlag(app, "--record", "FILE", "Save every input event and control change",
            [&](Text text) { asked.record = parseName(text); });
    addFlag(app, "--replay", "FILE", "Play back what --record saved",
            [&](Text text) { asked.replay = parseName(text); });
    addFlag(app, "--png", "FILE", "Save one picture, or frames such as 'f%04d.png'",
            [&](Text text) { asked.png = parseName(text); });
    addFlag(app, "--at", "SECONDS", "Scene time of the one picture; 0 by default",
            [&](Text text) { asked.at = parseSeconds(text); });
    addFlag(app, "--video", "FILE", "Record .mp4, .webm or .gif through ffmpeg",
            [&](Text text) { asked.video = parseName(text); });
    addFlag(app, "--audio", "FILE", "Save the soundtrack alone, as .wav",
            [&](Text text) { asked.audio = parseName(text); });
    addFlag(app, "--trace", "NODE", "Print CSV of that node's place at each tick",
            [&](Text text) { asked.trace = parseName(text); });
    addFlag(app, "--seconds", "S", "Length of the film, trace or window's run",
            [&](Text text) { asked.seconds = parseSeconds(text); });
    addFlag(app, "--frames", "A:B", "Record only frames A to B-1",
            [&](Text text) { asked.frames = parseFrames(text); });
    addFlag(app, "--fps", "N", "Frames a second; 60 by default, 50 in a GIF",
            [&](Text text) { asked.fps = parseFps(text); });
}

bool looksLikeAFlag(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && word[1] != '.' && (word[1] < '0' || word[1] > '9');
}

/// A flag that would do nothing is a mistake, so it is refused.
void checkCombination(const CommandLine& asked) {
    const auto require = [](bool holds, const char* problem) {
        if (!holds) throw InvalidArgument(problem);
    };
    const bool film = asked.video || asked.audio || asked.numbersItsPictures();
    const bool hasLength = asked.seconds || asked.replay;
    require(!asked.at || asked.png, "--at needs --png FILE");
    require(!asked.at || !asked.frames, "--at is for one picture and --frames for many; give one of them");
    require(!asked.frames || film, "--frames needs --png 'f%04d.png' or --video FILE");
    require(!asked.fps || film, "--fps needs --video FILE, or --png 'f%04d.png' with --frames A:B");
    require(!asked.png || !asked.seconds || film || asked.trace,
            "--png takes --at SECONDS for one picture; --seconds needs a name such as 'f%04d.png'");
    require(!asked.audio || hasLength || asked.frames, "--audio needs --seconds S");
    require(!asked.audio || lowerCase(*asked.audio).ends_with(".wav"), "--audio: the name must end in .wav");
    require(!asked.trace || hasLength, "--trace needs --seconds S");
    require(!asked.video || hasLength || asked.frames, "--video needs --seconds S");
    require(!asked.video || asked.seconds != 0.0, "--video needs --seconds above 0");
}

} // namespace

std::string programName(int argc, const char* const* argv) {
    const std::string name = argc > 0 ? std::filesystem::path(argv[0]).filename().string() : "";
    return name.empty() ? "deuce" : name;
}

CommandLine parseCommandLine(int argc, const char* const* argv, bool takesWords) {
    CommandLine asked;
    asked.program = programName(argc, argv);
    CLI::App app("With no flag it opens a window. Pictures, films and traces need no display.", asked.program);
    // Words are taken as extras, since CLI11 would split a positional such as "[a,b]".
    app.allow_extras();
    addFlags(app, asked);

    const std::vector<std::string> all(argv + std::min(argc, 1), argv + argc);
    const auto endOfFlags = std::find(all.begin(), all.end(), "--");
    try {
        app.parse(std::vector<std::string>(std::make_reverse_iterator(endOfFlags), all.rend()));
    } catch (const CLI::CallForHelp&) {
        asked.help = app.help();
    } catch (const CLI::Error& error) {
        throw InvalidArgument(message(error.what(), "; see --help"));
    }

    asked.words = app.remaining();
    for (const std::string& word : asked.words) {
        if (looksLikeAFlag(word)) throw InvalidArgument(message("unknown flag ", word, "; see --help"));
    }
    if (endOfFlags != all.end()) asked.words.insert(asked.words.end(), endOfFlags + 1, all.end());
    if (!asked.help.empty() || asked.version) return asked;
    if (!takesWords && !asked.words.empty()) {
        throw InvalidArgument(message("unexpected word ", inQuotes(asked.words.front()), "; see --help"));
    }
    checkCombination(asked);
    return asked;
}

} // namespace deuce::detail
