#include "warnings.hpp"

#include <cstdio>
#include <sstream>

using namespace deuce;

namespace {

/// Narrow enough for a portrait window.
std::string wrapped(const std::string& text) {
    constexpr std::size_t width = 48;
    std::istringstream words(text);
    std::string lines = "•";
    std::size_t lineStart = 0;
    for (std::string word; words >> word;) {
        if (lines.size() - lineStart + word.size() > width) {
            lineStart = lines.size();
            lines += "\n  ";
        }
        lines.append(" ").append(word);
    }
    return lines;
}

} // namespace

WarningList::WarningList() {
    setWarningHandler([this](std::string_view warning) {
        std::fprintf(stderr, "warning: %s\n", std::string(warning).c_str());
        const std::size_t afterPath = warning.find("\": ");
        warnings.emplace_back(afterPath == std::string_view::npos ? warning : warning.substr(afterPath + 3));
    });
}

WarningList::~WarningList() { setWarningHandler({}); }

void WarningList::show(const Scene& scene) const {
    if (warnings.empty()) return;
    constexpr std::size_t maxShown = 5;
    std::string text = "Warnings";
    for (std::size_t at = 0; at < warnings.size() && at < maxShown; ++at)
        text.append("\n").append(wrapped(warnings[at]));
    if (warnings.size() > maxShown)
        text += "\n… and " + std::to_string(warnings.size() - maxShown) + " more in the terminal";
    scene.root().add<Text>("warnings", {.text = text,
                                        .anchor = TextAnchor::BottomLeft,
                                        .size = 13,
                                        .color = {1, 0.82, 0.4},
                                        .background = {0, 0, 0, 0.5}});
}
