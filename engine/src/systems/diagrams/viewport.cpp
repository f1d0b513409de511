#include "systems/cameras/cameras.hpp"
#include "systems/diagrams/screen_box.hpp"

#include <deuce/diagrams/viewport.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

Camera3D checkedCamera(const Check& check, Camera3D camera) {
    if (NodeAccess::state(camera) != NodeAccess::state(check.node))
        check.fail("camera must be a living Camera3D of the same scene");
    return camera;
}

class ViewportOverlay final : public ScreenBox {
public:
    ViewportOverlay(const Check& check, const Viewport::Options& options)
        : ScreenBox(check, options), camera(checkedCamera(check, options.camera)), border(options.border) {
        check.color("border", border);
    }

    void draw(Canvas& canvas, glm::vec2 point) const override {
        if (!camera.alive()) return;
        // No larger than the picture, which is all that the driver is known to manage.
        const Rect rect = rectAt(point, glm::min(size, canvas.viewSize / canvas.pixelRatio), canvas.pixelRatio);
        const float edge = std::max(std::round(2 * canvas.pixelRatio), 1.0F);
        if (border.a > 0) canvas.rectangle({rect.corner - edge, rect.size + 2 * edge}, border, edge);
        const glm::ivec2 pixels(rect.size);
        canvas.inset(viewOf(camera, {pixels.x, pixels.y}), rect.corner);
    }

    Camera3D camera;
    Color border;
};

} // namespace

Node Viewport::create(Node parent, std::string_view name, const Options& options) {
    return addOverlay<ViewportOverlay>(Check(parent, nodeType, name), options);
}

void Viewport::setCamera(Camera3D camera) const {
    auto& viewport = overlayOf<ViewportOverlay>(*this, "setCamera");
    viewport.camera = checkedCamera(Check(*this, "setCamera"), camera);
}

} // namespace deuce
