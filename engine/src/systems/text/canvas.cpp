#include "systems/text/canvas.hpp"

#include <algorithm>

namespace deuce::detail {

void Canvas::begin(Size size, float ratio) {
    viewSize = {size.width, size.height};
    pixelRatio = ratio;
    quads.clear();
    images.clear();
    insets.clear();
    atlasIsFull = false;
}

void Canvas::rectangle(const Rect& rect, Color color, float cornerRadius) {
    const float radius = std::min({cornerRadius, rect.size.x / 2, rect.size.y / 2});
    if (color.a > 0)
        quads.push_back({rect.corner, rect.size, {OverlayQuad::solid, radius}, {1, 0}, linearWithAlpha(color)});
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Color color) {
    const float length = glm::distance(from, to);
    const glm::vec2 right = length > 1e-3F ? (to - from) / length : glm::vec2(1, 0);
    const glm::vec2 down(-right.y, right.x);
    const float radius = width / 2;
    quads.push_back({from - (right + down) * radius,
                     {length + width, width},
                     {OverlayQuad::solid, radius},
                     right,
                     linearWithAlpha(color)});
}

void Canvas::image(const Rect& rect, const Bitmap& bitmap, Color tint, Filter filter) {
    if (!isInView(rect.corner, rect.corner + rect.size)) return;
    images.push_back({quads.size(), bitmap, filter});
    quads.push_back({rect.corner, rect.size, {}, {1, 0}, linearWithAlpha(tint)});
}

void Canvas::inset(const View& view, glm::vec2 corner) {
    if (isInView(corner, corner + glm::vec2(view.size.width, view.size.height)))
        insets.push_back({view, corner, quads.size()});
}

} // namespace deuce::detail
