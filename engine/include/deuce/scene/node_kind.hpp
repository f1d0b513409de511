#pragma once

#include <cstdint>

namespace deuce::detail {

enum class NodeKind : std::uint8_t {
    // clang-format off
    AnyNode, Group, Camera3D, SkyBox, Text, Label,
    AnyLight, DirectionalLight, PointLight, SpotLight,
    // From here on, every kind is a Shape.
    AnyShape, Sphere, Plane3D, Box, Cylinder, Cone, Torus, GeodesicSphere, Hedra, Line3D, Extrusion, Lathe, Sprite, Mesh,
    // clang-format on
};

} // namespace deuce::detail
