#include "render/gl/programs.hpp"

#include "base/message.hpp"

#include <array>
#include <cmath>

namespace deuce::detail {

namespace {

void (*variantObserver)(const Variant&) = nullptr;

void setUniform(GLint location, int value) { glUniform1i(location, value); }
void setUniform(GLint location, float value) { glUniform1f(location, value); }
void setUniform(GLint location, const glm::vec2& value) { glUniform2fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::vec3& value) { glUniform3fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::vec4& value) { glUniform4fv(location, 1, &value.x); }
void setUniform(GLint location, const glm::mat3x2& value) { glUniformMatrix3x2fv(location, 1, GL_FALSE, &value[0].x); }

} // namespace

void observeLinkedVariants(void (*observer)(const Variant&)) { variantObserver = observer; }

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
    if (problems.empty()) problems = log.data();
    // The errors after the first few mostly follow from them.
    constexpr int maxLines = 4;
    std::size_t end = 0;
    for (int line = 0; line < maxLines && end != std::string::npos; ++line) end = problems.find('\n', end + 1);
    throw GraphicsError(message("the driver refused a shader:\n", problems.substr(0, end)));
}

ShaderProgram::ShaderProgram(GlProgram linked, const Variant& variant) : program(std::move(linked)) {
    glUseProgram(program);
    GLint unit = 0;
    for (const char* sampler : {"bitmap", "records", "shadowMap", "sky", "environment", "brdfTable", "backdrop",
                                "lampShadowMap", "poses", "morphTargets"}) {
        glUniform1i(glGetUniformLocation(program, sampler), unit++);
    }
    if (const GLuint block = glGetUniformBlockIndex(program, "Pass"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, 0);
    }
    DrawUniforms{}.forEach(
        [&](const char* name, const auto& /*value*/) { locations.push_back(glGetUniformLocation(program, name)); });
    const auto locate = [&](const auto&... parts) { return glGetUniformLocation(program, message(parts...).c_str()); };
    for (std::size_t index = 0; index < mapFields.size(); ++index) {
        if ((variant.maps >> index & 1U) == 0) continue;
        const std::string_view map = mapFields[index].name;
        const std::string mapping = message(map, "ping"); // As normalMapping goes with normalMap.
        glUniform1i(locate(map), static_cast<GLint>(unitAfter(Unit::FirstMap, index)));
        mappingLocations[index] = {locate(mapping, ".transform"), locate(mapping, ".uvSet")};
    }
    if (!variant.userCode) return;
    for (const UserUniform& uniform : variant.userCode->uniforms)
        userLocations.push_back(locate(userPrefix, uniform.name));
    userLocations.push_back(locate(userPrefix, "time"));
}

void ShaderProgram::setMapping(std::size_t index, const Material::Mapping& mapping) const {
    setUniform(mappingLocations[index][0], uvTransform(mapping));
    setUniform(mappingLocations[index][1], static_cast<float>(mapping.uvSet));
}

void ShaderProgram::setUserUniforms(const ShaderCode& code, const ShaderData& shader, float time) const {
    std::size_t samplers = 0;
    for (std::size_t index = 0; index < code.uniforms.size(); ++index) {
        const auto found = shader.values.find(code.uniforms[index].name);
        const glm::vec4 value = found != shader.values.end() ? found->second.numbers : glm::vec4(0);
        const GLint location = userLocations[index];
        switch (code.uniforms[index].type) {
        case UniformType::Float:
        case UniformType::Bool: setUniform(location, value.x); break;
        case UniformType::Int: setUniform(location, static_cast<int>(std::lround(value.x))); break;
        case UniformType::Vec2: setUniform(location, glm::vec2(value)); break;
        case UniformType::Vec3: setUniform(location, glm::vec3(value)); break;
        case UniformType::Vec4: setUniform(location, value); break;
        case UniformType::Sampler:
            setUniform(location, static_cast<int>(unitAfter(Unit::FirstUserSampler, samplers++)));
            break;
        case UniformType::Other: break;
        }
    }
    setUniform(userLocations.back(), time);
}

void ShaderProgram::setUniforms(const DrawUniforms& uniforms) {
    auto location = locations.begin();
    uniforms.forEach([&](const char* /*name*/, const auto& value) {
        if (*location >= 0) setUniform(*location, value);
        ++location;
    });
}

GlProgram Programs::link(const Variant& variant) const {
    try {
        GlProgram program = linkProgram(shaderSources(variant, caps));
        if (variantObserver != nullptr) variantObserver(variant);
        return program;
    } catch (const GraphicsError& error) {
        if (!variant.userCode) throw;
        throw GraphicsError(
            message("cannot use ", variant.userCode->name, ", as ", inUsersTerms(error.what(), *variant.userCode)));
    }
}

ShaderProgram& Programs::use(const Variant& variant) {
    auto known = compiled.find(variant);
    if (known == compiled.end()) known = compiled.try_emplace(variant, link(variant), variant).first;
    glUseProgram(known->second.name());
    return known->second;
}

void Programs::dropUnused() {
    std::erase_if(compiled, [](const auto& entry) {
        const auto& code = entry.first.userCode;
        const auto source = code ? code->source.lock() : nullptr;
        return code && (!source || source->code() != code);
    });
}

void Programs::reloadChangedShaders() {
    for (const auto& [variant, program] : compiled) {
        const auto source = variant.userCode ? variant.userCode->source.lock() : nullptr;
        try {
            Variant trial{.userCode = source ? source->readIfChanged() : nullptr};
            if (!trial.userCode) continue;
            trial.set(Feature::UserSurface, trial.userCode->hasSurface);
            trial.set(Feature::Displaced, trial.userCode->displaces);
            const GlProgram proof = link(trial);
            source->setCode(trial.userCode);
        } catch (const Error& error) {
            warn(message(error.what(), "\nThe last good version stays."));
        }
    }
}

void Programs::limitCompiling(std::optional<std::chrono::milliseconds> budget) {
    deadline.reset();
    if (budget) deadline = std::chrono::steady_clock::now() + *budget;
    compiledBeforeFrame = compiled.size();
}

bool Programs::mustWait(const Variant& variant) const {
    return deadline && compiled.size() > compiledBeforeFrame && !compiled.contains(variant) &&
           std::chrono::steady_clock::now() > *deadline;
}

void Programs::drawFullScreen() const {
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace deuce::detail
