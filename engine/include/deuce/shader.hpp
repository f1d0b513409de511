#pragma once

/// \file
/// Your own GLSL in a material. The same source runs on the desktop and the web, and needs no GL until it is drawn.
///
/// It defines `void surface(inout Surface s)`, which runs for each pixel before lighting, or
/// `void displace(inout Vertex v)`, which runs for each vertex, or both. It may read the uniform `time`, which is scene
/// time in seconds, and declare uniforms of its own for Material::Shader::with to set.
///
///     struct Surface {
///         vec4 color;         // Linear, and not premultiplied.
///         vec3 normal;        // In world space.
///         vec3 emissive;      // Linear.
///         float metallic;     // Counts only in a physically based material, as does roughness.
///         float roughness;
///         vec2 uv;            // This and the rest are for reading.
///         vec3 position;      // In world space.
///         vec3 localPosition; // In the node's own space, before displacement.
///     };
///     struct Vertex {
///         vec3 position; // In the node's own space.
///         vec3 normal;   // The same. If it is left alone, it follows the displaced surface.
///         vec2 uv;       // For reading.
///     };

#include <deuce/materials/material.hpp>

#include <filesystem>
#include <string_view>

namespace deuce {

/// Reads a shader from a file, which is found as by Bitmap::load. A window reloads it whenever it is saved.
/// Throws FileError. A compile error is thrown as GraphicsError by the first draw, with the file and the line.
[[nodiscard]] Material::Shader loadShader(const std::filesystem::path& path);

/// As loadShader, from the source itself. Throws InvalidArgument if it defines neither function.
[[nodiscard]] Material::Shader makeShader(std::string_view source);

} // namespace deuce
