#pragma once

#include "resources/material.hpp"

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace deuce::detail {

/// Stands before each name that a user's shader declares, so that none can collide with a name of the engine's.
inline constexpr std::string_view userPrefix = "user0";
inline constexpr std::size_t maxUserSamplers = 4;

enum class UniformType : std::uint8_t { Float, Int, Bool, Vec2, Vec3, Vec4, Sampler, Other };

struct UserUniform {
    std::string name; ///< As the user wrote it.
    std::string typeName;
    UniformType type = UniformType::Other;
};

class ShaderSource;

/// One version of a user's GLSL, made ready to be placed among the engine's. Its lines keep their numbers.
struct ShaderCode {
    std::string vertexText; ///< Only what displace() needs, since a vertex shader may not even mention some built-ins.
    std::string fragmentText;
    std::vector<UserUniform> uniforms;
    bool hasSurface = false;
    bool displaces = false;
    bool displacesNormal = false; ///< Whether displace() sets the normal itself.
    bool changesAlpha = false;    ///< Whether surface() may.
    bool discards = false;
    bool declaresTime = false;
    std::string name; ///< For messages.
    std::weak_ptr<const ShaderSource> source;
};

/// Throws BadContent, with the line.
ShaderCode parseShader(std::string_view text);

/// Where a shader came from, and its latest good code. Safe on any thread.
class ShaderSource {
public:
    ShaderSource() = default;
    ShaderSource(const ShaderSource&) = delete;
    ShaderSource& operator=(const ShaderSource&) = delete;
    virtual ~ShaderSource() = default;

    [[nodiscard]] std::shared_ptr<const ShaderCode> code() const {
        const std::lock_guard lock(mutex);
        return current;
    }
    void setCode(std::shared_ptr<const ShaderCode> code) const;
    /// The file's new code, once for each change, or else null. Throws FileError if it cannot be used.
    [[nodiscard]] virtual std::shared_ptr<const ShaderCode> readIfChanged() const { return nullptr; }
    [[nodiscard]] virtual bool canChange() const { return false; }
    /// Whether its file has changed since readIfChanged() last looked.
    [[nodiscard]] virtual bool isOutOfDate() const { return false; }
    [[nodiscard]] bool wasReloaded() const {
        const std::lock_guard lock(mutex);
        return reloaded;
    }
    /// True once for each uniform and version of the code, so that a warning is not repeated on every tick.
    [[nodiscard]] bool isFirstMismatch(std::string_view uniform) const {
        const std::lock_guard lock(mutex);
        return mismatches.emplace(uniform).second;
    }

    /// Rises whenever any source's code is replaced.
    static std::uint64_t reloadCount();

protected:
    mutable std::mutex mutex;

private:
    mutable std::shared_ptr<const ShaderCode> current;
    mutable bool reloaded = false;
    mutable std::set<std::string> mismatches;
};

struct UniformValue {
    glm::vec4 numbers{};
    Bitmap bitmap{};

    bool operator==(const UniformValue&) const = default;
};

/// What a Material::Shader points at. Equal ones are one object.
struct ShaderData {
    std::shared_ptr<const ShaderSource> source;
    std::map<std::string, UniformValue, std::less<>> values;

    bool operator==(const ShaderData&) const = default;
};

/// Null if the material has no shader.
inline std::shared_ptr<const ShaderCode> shaderCodeOf(const Material& material) {
    return material.shader.empty() ? nullptr : ShaderAccess::data(material.shader)->source->code();
}

/// How many times its own bounding radius a shape may reach, once its shader has displaced it.
inline float displacementAllowance(const Material& material) {
    if (material.shader.empty()) return 1;
    const ShaderSource& source = *ShaderAccess::data(material.shader)->source;
    return source.canChange() || source.code()->displaces ? 3 : 1;
}

} // namespace deuce::detail
