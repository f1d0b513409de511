#pragma once

#include "render/gl/meshes.hpp"
#include "render/gl/record_buffers.hpp"
#include "render/gl/textures.hpp"

namespace deuce::detail {

/// What a context keeps from one frame to the next, and all passes share.
struct Device {
    explicit Device(GlLoader load);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() = default;

    /// The buffers that BatchList::records names.
    RecordBuffers& records(std::size_t name) { return recordBuffers.try_emplace(name, caps).first->second; }

    Capabilities caps;
    Programs programs;
    Textures textures;
    Meshes meshes;
    std::map<std::size_t, RecordBuffers> recordBuffers;
    SharedGeometry rectangle; ///< What a ball that is no point impostor is drawn on.

    // Of the frame that is being drawn.
    float time = 0;
    float tickBlend = 1;
    glm::mat3 cameraAxes{1}; ///< Sprites face this camera in a shadow map too.
};

} // namespace deuce::detail
