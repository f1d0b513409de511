#pragma once

#include <deuce/materials/bitmap.hpp>
#include <deuce/scene/node.hpp>

#include <array>

namespace deuce {

/// Pictures that surround the scene at an infinite distance, in place of the background colour.
/// If a scene has several, the first visible one in the order added is drawn.
class SkyBox : public Node {
public:
    /// Set either `faces` or `panorama`.
    struct Options {
        /// Equal squares for +x, -x, +y, -y, +z and -z, as seen from inside. The four sides are upright, +y has -z at
        /// its top, and -y has +z at its top.
        std::array<Bitmap, 6> faces{};
        /// An equirectangular picture of the whole sky, ideally twice as wide as it is high. Its middle is at +z.
        Bitmap panorama{};
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"SkyBox", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
