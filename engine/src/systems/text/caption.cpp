#include "systems/text/caption.hpp"

#include "scene/node_access.hpp"

#include <deuce/text/label.hpp>

namespace deuce {

using namespace detail;

namespace {

Paragraph checkedParagraph(const Check& check, std::string_view text) {
    check.range("the text's length in bytes", static_cast<double>(text.size()), 0, 100000);
    return typeset(text);
}

glm::vec2 anchorShares(TextAnchor anchor) {
    const int place = static_cast<int>(anchor);
    return glm::vec2(glm::ivec2(place % 3, place / 3)) / 2.0F;
}

template <class Options>
Node addCaption(const Check& check, const Options& options, glm::vec2 offset) {
    check.range("anchor", static_cast<int>(options.anchor), 0, static_cast<int>(TextAnchor::BottomRight));
    check.range("size", options.size, 1, 256);
    check.color("color", options.color);
    check.color("background", options.background);
    Caption caption{options.text,
                    anchorShares(options.anchor),
                    static_cast<float>(options.size),
                    options.color,
                    options.background,
                    offset,
                    checkedParagraph(check, options.text)};
    const NodeRef node = addNode(check);
    node.component<Caption>() = std::move(caption);
    return node.handle();
}

void setCaptionText(Node node, std::string_view text) {
    auto& caption = resolve(node, "setText").component<Caption>();
    if (caption.text == text) return;
    caption.paragraph = checkedParagraph(Check(node, "setText"), text);
    caption.text = text;
}

void setCaptionColor(Node node, Color color) {
    auto& caption = resolve(node, "setColor").component<Caption>();
    Check(node, "setColor").color("color", color);
    caption.color = color;
}

} // namespace

Node Text::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    check.finite("margin", options.margin);
    return addCaption(check, options, options.margin * (1.0F - 2.0F * anchorShares(options.anchor)));
}

std::string Text::text() const { return resolve(*this, "text").component<Caption>().text; }
void Text::setText(std::string_view text) const { setCaptionText(*this, text); }
void Text::setColor(Color color) const { setCaptionColor(*this, color); }

Node Label::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    check.finite("offset", options.offset);
    return addCaption(check, options, options.offset);
}

std::string Label::text() const { return resolve(*this, "text").component<Caption>().text; }
void Label::setText(std::string_view text) const { setCaptionText(*this, text); }
void Label::setColor(Color color) const { setCaptionColor(*this, color); }

} // namespace deuce
