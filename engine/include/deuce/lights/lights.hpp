#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// The base class of all lights. A scene with no lights gets a default directional light. A hidden light is off.
/// At most 16 lights can be on at once.
class Light : public Node {
public:
    /// Sets the light's colour.
    void setColor(Color color) const;
    /// Sets the brightness, from 0 up. At 1, a surface that faces the light shows its own colour.
    void setIntensity(double intensity) const;

protected:
    /// \cond
    friend class Node;
    static constexpr detail::NodeType nodeType{"Light", &Node::nodeType};
    /// \endcond
};

/// A sun: parallel light along the node's +z. The first one casts shadows.
class DirectionalLight : public Light {
public:
    /// The light's settings.
    struct Options {
        Color color{1, 1, 1};                     ///< The light's colour.
        double intensity = 0.7;                   ///< As Light::setIntensity.
        glm::vec3 direction{-0.4F, -0.8F, 0.45F}; ///< The direction in which the light travels, in the parent's space.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"DirectionalLight", &Light::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

/// A bulb at the node's origin.
class PointLight : public Light {
public:
    /// The light's settings.
    struct Options {
        Color color{1, 1, 1};     ///< The light's colour.
        double intensity = 1;     ///< As Light::setIntensity.
        double range = 0;         ///< It fades as (1 - d/range)², in world units. At 0 it does not fade.
        bool castsShadow = false; ///< Whether shapes block its light. At most four lamps cast shadows at once.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"PointLight", &Light::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

/// A cone of light from the node's origin along its +z; aim it with lookAt().
class SpotLight : public Light {
public:
    /// The light's settings.
    struct Options {
        Color color{1, 1, 1};     ///< The light's colour.
        double intensity = 1;     ///< As Light::setIntensity.
        double range = 0;         ///< It fades as (1 - d/range)², in world units. At 0 it does not fade.
        double angle = 30;        ///< From the axis to the cone's edge, in degrees: above 0, and at most 90.
        double softness = 0.2;    ///< Share of that angle over which the edge fades, from 0 to 1.
        bool castsShadow = false; ///< Whether shapes block its light. At most four lamps cast shadows at once.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"SpotLight", &Light::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
