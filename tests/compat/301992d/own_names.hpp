// Names that a program may have chosen for itself. None may become ambiguous under `using namespace deuce`.
#pragma once

#include <glm/vec3.hpp>

#include <cstdio>

struct Arrow {
    deuce::Line3D line;
    void point(glm::vec3 to) const { line.setPoints({{0, 0, 0}, to}); }
};

struct Ray {
    glm::vec3 origin;
    glm::vec3 direction;
};

struct Spring {
    double stiffness = 1;
    double velocity = 0;
    void update(deuce::Node node, const deuce::Tick& tick) {
        velocity -= stiffness * node.position().x * tick.dt;
        node.setPosition({node.position().x + velocity * tick.dt, 0, 0});
    }
};

enum OwnNames {
    Animation,
    Axes,
    Button,
    Grid,
    Histogram,
    Image,
    Plot,
    Pointer,
    Rod,
    Rope,
    Shader,
    Sound,
    Trigger,
    Viewport
};

inline int loadShader(const char* /*path*/) { return 1; }
inline int makeShader(const char* /*source*/) { return 2; }
inline int clipsOf(deuce::Node /*model*/) { return 3; }

inline void show(const char* what, glm::dvec3 value) {
    std::printf("%s %.4f %.4f %.4f\n", what, value.x, value.y, value.z);
}
