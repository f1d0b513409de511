// The limit: GL 3.3 with no scene graph, 16 bytes a node, one texture fetch, no sRGB and no culling.
// A ball is a ray-cast point, and a tile is pulled from a texture buffer.

#include "pbuffer.hpp"
#include "workload.hpp"

#include <glad/gl.h>
#include <glm/vec4.hpp>

#include <memory>
#include <stdexcept>

namespace bench {
namespace {

constexpr const char* sharedGlsl = R"(#version 330 core
uniform float eyeDistance;
uniform sampler2D bitmap;
const mat3 axes = mat3(1, 0, 0, 0, .70710678, .70710678, 0, -.70710678, .70710678);
const float focal = 869.1169;
const vec2 halfSize = vec2(640, 360);
const vec3 toSun = normalize(vec3(.4, .8, -.45));
vec3 toView(vec3 p) { return p * axes + vec3(0, 0, eyeDistance); }
vec4 toClip(vec3 p) { return vec4(p.xy * focal / halfSize, p.z - .4 * eyeDistance, p.z); }
)";

constexpr const char* ballVertex = R"(
layout(location = 0) in vec4 node;
flat out vec4 ball;
void main() {
    vec3 c = toView(node.xyz);
    float pixels = node.w * focal / c.z;
    ball = vec4(c, log2(100. / pixels));
    gl_PointSize = 2. * pixels * length(vec2(max(abs(c.x), abs(c.y)), c.z)) / (c.z - node.w);
    gl_Position = toClip(c);
})";

constexpr const char* ballFragment = R"(
flat in vec4 ball;
out vec4 color;
void main() {
    vec3 ray = normalize(vec3((gl_FragCoord.xy - halfSize) / focal, 1));
    vec3 miss = (ray * dot(ray, ball.xyz) - ball.xyz) * 2.;
    float gap = 1. - dot(miss, miss);
    if (gap <= 0.) discard;
    vec3 seen = miss - ray * sqrt(gap);
    gl_FragDepth = 1. - .2 * eyeDistance / (ball.z + .5 * seen.z);
    vec3 n = axes * seen;
    vec2 uv = vec2(atan(n.z, n.x) / 6.2831853, acos(clamp(n.y, -1., 1.)) / 3.1415927);
    color = vec4(textureLod(bitmap, uv, ball.w).rgb * (.5 + .6 * max(dot(n, toSun), 0.)), 1);
})";

constexpr const char* tileVertex = R"(
uniform samplerBuffer nodes;
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    gl_Position = toClip(toView(texelFetch(nodes, gl_VertexID >> 2).xyz + vec3(uv.x - .5, 0, .5 - uv.y)));
})";

constexpr const char* tileFragment = R"(
in vec2 uv;
out vec4 color;
void main() { color = vec4(texture(bitmap, uv).rgb * (.5 + .6 * toSun.y), 1); })";

void useProgram(const Workload& workload) {
    const GLuint program = glCreateProgram();
    for (const auto& [type, body] : {std::pair{GL_VERTEX_SHADER, workload.balls ? ballVertex : tileVertex},
                                     {GL_FRAGMENT_SHADER, workload.balls ? ballFragment : tileFragment}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 2, std::array{sharedGlsl, body}.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    if (glGetError() != GL_NO_ERROR) throw std::runtime_error("the hand-written shaders did not link");
    glUniform1f(glGetUniformLocation(program, "eyeDistance"), workload.eye().y * std::sqrt(2.0F));
    glUniform1i(glGetUniformLocation(program, "nodes"), 1);
}

/// A buffer with room for `perBitmap` nodes of each bitmap, seen both as vertices and as a texture.
void makeBuffers(int perBitmap) {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    std::vector<GLuint> indices;
    for (int tile = 0; tile < perBitmap; ++tile) {
        for (const int corner : {0, 2, 1, 1, 2, 3}) indices.push_back(4 * tile + corner);
    }
    glGenBuffers(1, &name);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(4 * indices.size()), indices.data(), GL_STATIC_DRAW);
    glGenBuffers(1, &name);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr{16} * perBitmap * bitmapCount, nullptr, GL_STREAM_DRAW);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, name);
    glActiveTexture(GL_TEXTURE0);
}

} // namespace

Contender makeContender(const Workload& workload, const std::string& /*mode*/) {
    const std::string device = openPbuffer(true);
    const int perBitmap = (workload.count + bitmapCount - 1) / bitmapCount;
    useProgram(workload);
    makeBuffers(perBitmap);
    if (workload.balls) glEnableVertexAttribArray(0);
    std::array<GLuint, bitmapCount> textures{};
    glGenTextures(bitmapCount, textures.data());
    for (int which = 0; which < bitmapCount; ++which) {
        glBindTexture(GL_TEXTURE_2D, textures[which]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmapWidth, bitmapWidth, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     checkerboard(which).data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    for (const GLenum ability : {GL_DEPTH_TEST, GL_CULL_FACE, GL_PROGRAM_POINT_SIZE}) glEnable(ability);
    glClearColor(backgroundGrey, backgroundGrey, backgroundGrey, 1);

    return {
        [=](int frame) {
            auto* nodes =
                static_cast<glm::vec4*>(glMapBufferRange(GL_ARRAY_BUFFER, 0, GLsizeiptr{16} * perBitmap * bitmapCount,
                                                         GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
            workload.forEach(frame, [&](int node, glm::vec3 position) {
                nodes[node % bitmapCount * perBitmap + node / bitmapCount] = {position, 0.5F};
            });
            glUnmapBuffer(GL_ARRAY_BUFFER);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            for (int which = 0; which < bitmapCount; ++which) {
                const int count = (workload.count - which + bitmapCount - 1) / bitmapCount;
                glBindTexture(GL_TEXTURE_2D, textures[which]);
                if (workload.balls) {
                    glDrawArrays(GL_POINTS, which * perBitmap, count);
                } else {
                    glDrawElementsBaseVertex(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, nullptr, 4 * which * perBitmap);
                }
                glFlush(); // A software driver rasterises this batch while it transforms the next.
            }
            glFinish();
        },
        savePbuffer, device};
}

} // namespace bench
