#include "systems/diagrams/screen_box.hpp"

#include <deuce/diagrams/image.hpp>

namespace deuce {

using namespace detail;

namespace {

class ImageOverlay final : public ScreenBox {
public:
    ImageOverlay(const Check& check, const Image::Options& options)
        : ScreenBox(check, options, 0), bitmap(options.bitmap), color(options.color), filter(options.filter) {
        check.color("color", color);
    }

    void draw(Canvas& canvas, glm::vec2 point) const override {
        if (bitmap.empty()) return;
        const glm::vec2 own(bitmap.width(), bitmap.height());
        glm::vec2 shown = size == glm::vec2(0) ? own : size;
        if (shown.x == 0) shown.x = shown.y * own.x / own.y;
        if (shown.y == 0) shown.y = shown.x * own.y / own.x;
        canvas.image(rectAt(point, shown, canvas.pixelRatio), bitmap, color, filter);
    }

    Bitmap bitmap;
    Color color;
    Filter filter;
};

} // namespace

Node Image::create(Node parent, std::string_view name, const Options& options) {
    return addOverlay<ImageOverlay>(Check(parent, nodeType, name), options);
}

void Image::setBitmap(const Bitmap& bitmap) const { overlayOf<ImageOverlay>(*this, "setBitmap").bitmap = bitmap; }

void Image::setColor(Color color) const {
    auto& image = overlayOf<ImageOverlay>(*this, "setColor");
    Check(*this, "setColor").color("color", color);
    image.color = color;
}

} // namespace deuce
