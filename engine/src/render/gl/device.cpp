#include "render/gl/device.hpp"

namespace deuce::detail {

Device::Device(GlLoader load) : caps(loadCapabilities(load)), programs(caps), textures(caps) {
    Geometry geometry;
    addRectangle(geometry, {}, {1, 0, 0}, {0, 1, 0});
    rectangle = internGeometry(std::move(geometry));
}

} // namespace deuce::detail
