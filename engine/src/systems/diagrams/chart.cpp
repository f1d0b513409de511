#include "systems/diagrams/chart.hpp"

#include "systems/text/draw_text.hpp"

namespace deuce::detail {

namespace {

// Lengths in ems.
constexpr float chartPadding = 0.85F;
constexpr float chartRowHeight = 1.45F;
constexpr float tickTextScale = 0.9F;
constexpr float tickGap = 0.45F;

/// Draws one line of text, smaller if it would be longer than `maxWidth`. Returns its length.
float drawFitted(Canvas& canvas, std::string_view text, glm::vec2 point, TextStyle style, float maxWidth) {
    const Paragraph paragraph = typeset(text);
    if (paragraph.width * style.em > maxWidth) style.em = maxWidth / paragraph.width;
    if (style.em >= 1) drawText(canvas, paragraph, point, style);
    return paragraph.width * style.em;
}

float widestLabel(const AxisScale& axis) {
    float widest = 0;
    for (const AxisScale::Mark& tick : axis.ticks) widest = std::max(widest, typeset(tick.label).width);
    return widest * tickTextScale;
}

/// As many ticks as there is room for the labels of.
AxisScale fitAcross(const AxisRequest& request, float ems) {
    const AxisScale first = fitAxis(request, ems / 3);
    return fitAxis(request, ems / std::max(3.0F, widestLabel(first) + 1.2F));
}

AxisRequest widened(const AxisScale& axis, double span) {
    const double middle = (axis.min + axis.max) / 2;
    const double half = std::min(span / 2, maxChartValue);
    return {.min = middle - half, .max = middle + half};
}

} // namespace

std::string withUnit(std::string_view label, std::string_view unit) {
    return label.empty() || unit.empty() ? message(label, unit) : message(label, " (", unit, ")");
}

glm::dvec2 ChartArea::pixelOf(glm::dvec2 point) const {
    // Clamped, so that a point far outside stays finite.
    const glm::dvec2 share = glm::clamp(glm::dvec2(x.shareOf(point.x), 1 - y.shareOf(point.y)), -1e9, 1e9);
    return glm::dvec2(rect.corner) + share * glm::dvec2(rect.size);
}

bool ChartArea::contains(glm::dvec2 pixel) const {
    const glm::dvec2 inside = pixel - glm::dvec2(rect.corner);
    return inside.x >= -0.5 && inside.y >= -0.5 && inside.x <= rect.size.x + 0.5 && inside.y <= rect.size.y + 0.5;
}

// The Liang-Barsky algorithm.
void ChartArea::drawLine(Canvas& canvas, glm::dvec2 fromPixel, glm::dvec2 toPixel, float width, Color color) const {
    const glm::dvec2 along = toPixel - fromPixel;
    double enter = 0;
    double leave = 1;
    for (const int axis : {0, 1}) {
        const double low = rect.corner[axis] - 0.5 - fromPixel[axis];
        const double high = low + rect.size[axis] + 1;
        if (along[axis] == 0) {
            if (low > 0 || high < 0) return;
            continue;
        }
        enter = std::max(enter, std::min(low / along[axis], high / along[axis]));
        leave = std::min(leave, std::max(low / along[axis], high / along[axis]));
    }
    if (enter <= leave) canvas.line(fromPixel + enter * along, fromPixel + leave * along, width, color);
}

void Chart::checkLabel(const Check& check, std::string_view field, std::string_view text) {
    check.range(message("the length of ", field, " in bytes"), static_cast<double>(text.size()), 0, 1000);
}

Color Chart::faded(float strength) const {
    // Overlays are blended in linear light, where light ink on a dark panel needs far less alpha than the reverse.
    const float lightness = (ink.r + ink.g + ink.b) / 3;
    return {ink.r, ink.g, ink.b,
            ink.a * glm::mix(strength * (2 - strength), strength * strength * 1.5F, lightness * (1 - strength))};
}

float Chart::drawHeader(Canvas& canvas, const Rect& space, const std::vector<LegendEntry>& legend) const {
    const float em = textSize * canvas.pixelRatio;
    const float swatch = 1.4F * em;
    const float gap = em;
    const glm::vec2 start = space.corner + glm::vec2(0, em / 2);
    const TextStyle style{.em = em, .color = ink, .anchor = {0, 0.5}};
    const float titleWidth =
        drawFitted(canvas, title, start, {.em = 1.15F * em, .color = ink, .anchor = {0, 0.5}}, space.size.x);

    float legendWidth = -gap;
    for (const LegendEntry& entry : legend) legendWidth += swatch + typeset(entry.name).width * em + gap;
    // The legend goes beside the title if it fits there, and otherwise in rows below.
    glm::vec2 pen(space.size.x - legendWidth, 0);
    if (!legend.empty() && pen.x < titleWidth + gap) pen = {0, title.empty() ? 0 : chartRowHeight * em};
    for (const LegendEntry& entry : legend) {
        if (pen.x > 0 && pen.x + swatch + typeset(entry.name).width * em > space.size.x + 1)
            pen = {0, pen.y + chartRowHeight * em};
        if (pen.y + em > space.size.y) break;
        const glm::vec2 at = start + pen;
        canvas.line(at + glm::vec2(0.15F * em, 0), at + glm::vec2(0.9F * em, 0), 0.3F * em, entry.color);
        pen.x += swatch + drawFitted(canvas, entry.name, at + glm::vec2(swatch, 0), style, space.size.x - swatch) + gap;
    }
    return title.empty() && legend.empty() ? em / 2 : pen.y + 1.9F * em;
}

void Chart::drawAxes(Canvas& canvas, const ChartArea& area) const {
    const float em = textSize * canvas.pixelRatio;
    const float hairline = std::max(std::round(em / 14), 1.0F);
    const Rect& rect = area.rect;
    const float bottom = rect.corner.y + rect.size.y;
    TextStyle style{.em = tickTextScale * em, .color = faded(0.8F), .anchor = {1, 0.5}};
    for (const AxisScale::Mark& tick : area.y.ticks) {
        const auto y = static_cast<float>(std::round(area.pixelOf({area.x.min, tick.value}).y));
        canvas.rectangle({{rect.corner.x, y}, {rect.size.x, hairline}}, faded(tick.value == 0 ? 0.35F : 0.12F));
        drawText(canvas, typeset(tick.label), {rect.corner.x - tickGap * em, y}, style);
    }
    style.anchor = {0.5, 0};
    for (const AxisScale::Mark& tick : area.x.ticks) {
        const auto x = static_cast<float>(std::round(area.pixelOf({tick.value, area.y.min}).x));
        canvas.rectangle({{x, rect.corner.y}, {hairline, rect.size.y}}, faded(0.08F));
        canvas.rectangle({{x, bottom}, {hairline, std::round(0.3F * em)}}, faded(0.55F));
        drawText(canvas, typeset(tick.label), {x, bottom + tickGap * em}, style);
    }
    canvas.rectangle({{rect.corner.x, bottom}, {rect.size.x + hairline, hairline}}, faded(0.55F));
}

std::optional<ChartArea> Chart::drawFrame(Canvas& canvas, glm::vec2 point, const Content& content) const {
    const float em = textSize * canvas.pixelRatio;
    const Rect panel = rectAt(point, size, canvas.pixelRatio);
    canvas.rectangle(panel, background, 0.5F * em);
    const Rect space{panel.corner + chartPadding * em, panel.size - 2 * chartPadding * em};
    if (space.size.x < em || space.size.y < em) return std::nullopt;
    const glm::vec2 end = space.corner + space.size;
    const float top = std::round(space.corner.y + drawHeader(canvas, space, content.legend));
    const float bottom = std::round(end.y - (content.xLabel.empty() ? 1.25F : 1.25F + chartRowHeight) * em);
    const float right = std::round(end.x - 0.6F * em);
    const float yLabelWidth = content.yLabel.empty() ? 0 : chartRowHeight * em;
    const double ySteps = (bottom - top) / (1.7 * em);

    ChartArea area{.rect = {}, .x = {}, .y = fitAxis(content.y, ySteps)};
    // At least three digits wide, so that the axis stays put as the data grows.
    const float left = std::round(space.corner.x + yLabelWidth + (std::max(widestLabel(area.y), 1.75F) + tickGap) * em);
    area.rect = {{left, top}, {right - left, bottom - top}};
    if (area.rect.size.x < em || area.rect.size.y < em) return std::nullopt;
    area.x = fitAcross(content.x, area.rect.size.x / em);
    if (content.equalScales) {
        const double perPixel =
            std::max((area.x.max - area.x.min) / area.rect.size.x, (area.y.max - area.y.min) / area.rect.size.y);
        area.x = fitAcross(widened(area.x, perPixel * area.rect.size.x), area.rect.size.x / em);
        area.y = fitAxis(widened(area.y, perPixel * area.rect.size.y), ySteps);
    }

    drawAxes(canvas, area);
    const glm::vec2 middle = area.rect.corner + area.rect.size / 2.0F;
    drawFitted(canvas, content.xLabel, {middle.x, end.y + 0.2F * em}, {.em = em, .color = ink, .anchor = {0.5, 1}},
               area.rect.size.x);
    drawFitted(canvas, content.yLabel, {space.corner.x - 0.2F * em, middle.y},
               {.em = em, .color = ink, .anchor = {0.5, 0}, .upwards = true}, area.rect.size.y + 2 * em);
    return area;
}

} // namespace deuce::detail
