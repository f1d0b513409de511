#pragma once

#include "systems/diagrams/axis_scale.hpp"
#include "systems/diagrams/screen_box.hpp"

namespace deuce::detail {

struct LegendEntry {
    std::string name;
    Color color;
};

/// The rectangle between a chart's axes, and the way from data to its pixels.
struct ChartArea {
    Rect rect;
    AxisScale x;
    AxisScale y;

    [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 point) const;
    [[nodiscard]] bool contains(glm::dvec2 pixel) const;
    /// Draws the part of a line that is inside the area.
    void drawLine(Canvas& canvas, glm::dvec2 fromPixel, glm::dvec2 toPixel, float width, Color color) const;
};

/// "label (unit)", or whichever of the two is not empty.
std::string withUnit(std::string_view label, std::string_view unit);

/// What a Plot and a Histogram share: a panel with a title, a legend, and labelled axes.
class Chart : public ScreenBox {
public:
    template <class Options>
    Chart(const Check& check, const Options& options)
        : ScreenBox(check, options), title(options.title), textSize(static_cast<float>(options.textSize)),
          ink(options.color), background(options.background) {
        check.range("textSize", options.textSize, 1, 256);
        check.color("color", ink);
        check.color("background", background);
        checkLabel(check, "title", title);
        checkLabel(check, "xLabel", withUnit(options.xLabel, options.xUnit));
        checkLabel(check, "yLabel", options.yLabel);
    }

    static void checkLabel(const Check& check, std::string_view field, std::string_view text);

protected:
    struct Content {
        std::string xLabel;
        std::string yLabel;
        AxisRequest x;
        AxisRequest y;
        std::vector<LegendEntry> legend{};
        bool equalScales = false;
    };

    /// Draws everything but the data. Empty if that leaves no room.
    std::optional<ChartArea> drawFrame(Canvas& canvas, glm::vec2 point, const Content& content) const;
    /// The width of a line of data, in pixels.
    [[nodiscard]] float strokeWidth(const Canvas& canvas) const { return 0.16F * textSize * canvas.pixelRatio; }

private:
    /// Returns the height that the title and the legend take.
    float drawHeader(Canvas& canvas, const Rect& space, const std::vector<LegendEntry>& legend) const;
    void drawAxes(Canvas& canvas, const ChartArea& area) const;
    /// The ink, at `strength` from 0 to 1 as the eye judges it.
    [[nodiscard]] Color faded(float strength) const;

    std::string title;
    float textSize;
    Color ink;
    Color background;
};

} // namespace deuce::detail
