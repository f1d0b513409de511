#include "render/gl/programs.hpp"

#include "base/message.hpp"

#include <array>

namespace deuce::detail {

namespace {

void setUniform(GLint location, int value) { glUniform1i(location, value); }
void setUniform(GLint location, float value) { glUniform1f(location, value); }
void setUniform(GLint location, const glm::vec2& value) { glUniform2fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::vec3& value) { glUniform3fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::vec4& value) { glUniform4fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::mat3x2& value) { glUniformMatrix3x2fv(location, 1, GL_FALSE, &value[0].x); }

} // namespace

GlProgram linkProgram(const ShaderSources& sources) {
    GlProgram program;
    const std::array<GLuint, 2> shaders{glCreateShader(GL_VERTEX_SHADER), glCreateShader(GL_FRAGMENT_SHADER)};
    const std::array<const char*, 2> texts{sources.vertex.c_str(), sources.fragment.c_str()};
    for (std::size_t stage = 0; stage < shaders.size(); ++stage) {
        glShaderSource(shaders[stage], 1, &texts[stage], nullptr);
        glCompileShader(shaders[stage]);
        glAttachShader(program, shaders[stage]);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    // Logs are read only on failure, since each read makes a browser wait for the compiler.
    std::string problems;
    std::array<char, 4096> log{};
    for (const GLuint shader : shaders) {
        if (linked != GL_TRUE) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        problems += log.data();
        glDeleteShader(shader);
    }
    if (linked == GL_TRUE) return program;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw GraphicsError(message("the driver refused a shader:\n", problems, log.data()));
}

Program::Program(GlProgram linked) : program(std::move(linked)) {
    glUseProgram(program);
    GLint unit = 0;
    for (const char* sampler : {"bitmap", "records", "shadowMap", "sky"}) {
        glUniform1i(glGetUniformLocation(program, sampler), unit++);
    }
    if (const GLuint block = glGetUniformBlockIndex(program, "Pass"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, 0);
    }
    DrawUniforms{}.forEach(
        [&](const char* name, const auto& /*value*/) { locations.push_back(glGetUniformLocation(program, name)); });
}

void Program::setUniforms(const DrawUniforms& uniforms) {
    auto location = locations.begin();
    uniforms.forEach([&](const char* /*name*/, const auto& value) {
        if (*location >= 0) setUniform(*location, value);
        ++location;
    });
}

Program& Programs::use(const Variant& variant) {
    auto known = compiled.find(variant);
    if (known == compiled.end()) known = compiled.emplace(variant, linkProgram(shaderSources(variant, caps))).first;
    glUseProgram(known->second.name());
    return known->second;
}

void Programs::drawFullScreen() const {
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace deuce::detail
