#include "systems/text/draw_text.hpp"
#include "systems/text/overlay.hpp"

#include <deuce/text/label.hpp>

namespace deuce {

using namespace detail;

namespace {

/// What a Text or a Label draws.
class Caption final : public Overlay {
public:
    Caption(const Check& check, const Text::Options& options) : Overlay(check, options.anchor) {
        check.finite("margin", options.margin);
        offset = options.margin * (1.0F - 2.0F * anchor);
        setStyleAndText(check, options);
    }
    Caption(const Check& check, const Label::Options& options)
        : Overlay(check, options.anchor), offset(options.offset) {
        check.finite("offset", offset);
        followsNode = true;
        setStyleAndText(check, options);
    }

    void draw(Canvas& canvas, glm::vec2 point) const override {
        if (text.empty()) return;
        TextStyle scaled = style;
        scaled.em *= canvas.pixelRatio;
        drawText(canvas, paragraph, point + offset * canvas.pixelRatio, scaled);
    }
    void setText(const Check& check, std::string_view newText) {
        if (text == newText) return;
        check.range("the text's length in bytes", static_cast<double>(newText.size()), 0, 100000);
        paragraph = typeset(newText);
        text = newText;
    }
    void setColor(const Check& check, Color color) {
        check.color("color", color);
        style.color = color;
    }

    std::string text;

private:
    template <class Options>
    void setStyleAndText(const Check& check, const Options& options) {
        check.range("size", options.size, 1, 256);
        check.color("background", options.background);
        style = {.em = static_cast<float>(options.size), .anchor = anchor, .background = options.background};
        setColor(check, options.color);
        setText(check, options.text);
    }

    glm::vec2 offset{}; ///< Right and down, in pixels.
    TextStyle style;
    Paragraph paragraph;
};

} // namespace

Node Text::create(Node parent, std::string_view name, const Options& options) {
    return addOverlay<Caption>(Check(parent, nodeType, name), options);
}

std::string Text::text() const { return overlayOf<Caption>(*this, "text").text; }

void Text::setText(std::string_view text) const {
    overlayOf<Caption>(*this, "setText").setText({*this, "setText"}, text);
}

void Text::setColor(Color color) const { overlayOf<Caption>(*this, "setColor").setColor({*this, "setColor"}, color); }

Node Label::create(Node parent, std::string_view name, const Options& options) {
    return addOverlay<Caption>(Check(parent, nodeType, name), options);
}

std::string Label::text() const { return overlayOf<Caption>(*this, "text").text; }

void Label::setText(std::string_view text) const {
    overlayOf<Caption>(*this, "setText").setText({*this, "setText"}, text);
}

void Label::setColor(Color color) const { overlayOf<Caption>(*this, "setColor").setColor({*this, "setColor"}, color); }

} // namespace deuce
