#include "resources/shaders/shader.hpp"

#include "base/interner.hpp"
#include "base/srgb.hpp"
#include "platform/asset_path.hpp"
#include "platform/read_file.hpp"

#include <deuce/shader.hpp>

#include <atomic>

namespace deuce {

using namespace detail;

namespace {

constexpr std::size_t maxShaderBytes = 1 << 20;

std::atomic<std::uint64_t> shaderReloads = 0;

std::shared_ptr<const ShaderCode> codeFrom(std::string_view text, const std::string& name,
                                           std::weak_ptr<const ShaderSource> source) {
    if (text.size() > maxShaderBytes) refuse("it is over the limit of ", maxShaderBytes, " bytes");
    ShaderCode code = parseShader(text);
    code.name = name;
    code.source = std::move(source);
    return std::make_shared<const ShaderCode>(std::move(code));
}

class ShaderFile final : public ShaderSource, public std::enable_shared_from_this<ShaderFile> {
public:
    explicit ShaderFile(const std::filesystem::path& path)
        : path(std::filesystem::absolute(path)), name(path.string()) {}

    [[nodiscard]] bool canChange() const override { return true; }

    [[nodiscard]] bool isOutOfDate() const override {
        const std::lock_guard lock(mutex);
        try {
            return content != readFile(path, maxShaderBytes + 1);
        } catch (const BadContent&) {
            return true;
        }
    }

    [[nodiscard]] std::shared_ptr<const ShaderCode> readIfChanged() const override {
        const std::lock_guard lock(mutex);
        // An editor that saves by renaming leaves no file for a moment.
        if (content && !isFile(path)) return nullptr;
        try {
            std::vector<std::uint8_t> bytes = readFile(path, maxShaderBytes + 1);
            if (content == bytes) return nullptr;
            content = std::move(bytes);
            return codeFrom(asText(*content), name, weak_from_this());
        } catch (const BadContent& cause) {
            throw FileError(message("cannot load the shader ", inQuotes(name), ": ", cause.what()));
        }
    }

private:
    std::filesystem::path path;
    std::string name;
    mutable std::optional<std::vector<std::uint8_t>> content;
};

/// The one living source for `key`, so that materials with equal shaders are drawn together. It also lets a scene be
/// restarted with the last good version of a file that is being edited.
template <class Make>
std::shared_ptr<const ShaderSource> sharedSource(const std::string& key, Make make) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const ShaderSource>> known;
    const std::lock_guard lock(mutex);
    if (auto same = known[key].lock(); same && !same->isOutOfDate()) return same;
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const ShaderSource> made = make();
    known[key] = made;
    return made;
}

Material::Shader internShader(ShaderData data) {
    static Interner<ShaderData> all;
    std::size_t hash = std::hash<const void*>{}(data.source.get());
    for (const auto& [name, value] : data.values) {
        hash = mixHash(hash, std::hash<float>{}(glm::dot(value.numbers, glm::vec4(1, 3.1F, 7.3F, 17.9F))));
        hash = mixHash(hash, std::hash<const void*>{}(value.bitmap.rgba().data()));
    }
    return ShaderAccess::wrap(all.intern(std::move(data), hash));
}

Material::Shader withValue(const Material::Shader& shader, std::string_view name, const UniformValue& value,
                           std::string_view given, std::initializer_list<UniformType> types) {
    const ArgumentCheck check("Shader::with");
    if (shader.empty()) check.fail("the shader is empty; get one from loadShader or makeShader");
    ShaderData data = *ShaderAccess::data(shader);
    const auto code = data.source->code();
    const auto mismatch = [&](const std::string& problem) {
        // An edit to the file must not end the program that is showing it.
        if (!data.source->wasReloaded()) check.fail(problem);
        if (data.source->isFirstMismatch(name)) warn(problem);
        return shader;
    };
    std::string names;
    for (const UserUniform& uniform : code->uniforms) {
        names += message(names.empty() ? "" : ", ", uniform.name);
        if (uniform.name != name) continue;
        if (std::find(types.begin(), types.end(), uniform.type) == types.end()) {
            return mismatch(message("the uniform ", inQuotes(name), " in ", code->name, " is of type ",
                                    uniform.typeName, ", but got ", given));
        }
        for (int part = 0; part < 4; ++part) check.range(name, value.numbers[part], -maxLength, maxLength);
        if (uniform.type == UniformType::Int) check.range(name, value.numbers.x, -(1 << 24), 1 << 24);
        data.values[uniform.name] = value;
        return internShader(std::move(data));
    }
    if (name == "time") check.fail("the uniform \"time\" is scene time, and cannot be set");
    return mismatch(
        message(code->name, " declares no uniform ", inQuotes(name), "; it has ", names.empty() ? "none" : names));
}

} // namespace

void ShaderSource::setCode(std::shared_ptr<const ShaderCode> code) const {
    const std::lock_guard lock(mutex);
    if (current) ++shaderReloads;
    reloaded = current != nullptr;
    mismatches.clear();
    current = std::move(code);
}

std::uint64_t ShaderSource::reloadCount() { return shaderReloads; }

Material::Shader loadShader(const std::filesystem::path& path) {
    const std::filesystem::path found = findAsset(path, "shader");
    const auto make = [&] {
        auto file = std::make_shared<ShaderFile>(found);
        file->setCode(file->readIfChanged());
        return file;
    };
    return internShader({sharedSource(message("file ", std::filesystem::absolute(found).string()), make), {}});
}

Material::Shader makeShader(std::string_view source) {
    const auto make = [&] {
        auto made = std::make_shared<ShaderSource>();
        try {
            made->setCode(codeFrom(source, "the shader", made));
        } catch (const BadContent& cause) {
            ArgumentCheck("makeShader").fail(cause.what());
        }
        return made;
    };
    return internShader({sharedSource(message("text ", source), make), {}});
}

Material::Shader Material::Shader::with(std::string_view name, double value) const {
    ArgumentCheck("Shader::with").range(name, value, -maxLength, maxLength);
    return withValue(*this, name, {{value, 0, 0, 0}}, "a number",
                     {UniformType::Float, UniformType::Int, UniformType::Bool});
}

Material::Shader Material::Shader::with(std::string_view name, glm::vec2 value) const {
    return withValue(*this, name, {{value, 0, 0}}, "a vec2", {UniformType::Vec2});
}

Material::Shader Material::Shader::with(std::string_view name, glm::vec3 value) const {
    return withValue(*this, name, {{value, 0}}, "a vec3", {UniformType::Vec3});
}

Material::Shader Material::Shader::with(std::string_view name, glm::vec4 value) const {
    return withValue(*this, name, {value}, "a vec4", {UniformType::Vec4});
}

Material::Shader Material::Shader::with(std::string_view name, Color value) const {
    ArgumentCheck("Shader::with").color(name, value);
    return withValue(*this, name, {{toLinear(value), value.a}}, "a Color", {UniformType::Vec3, UniformType::Vec4});
}

Material::Shader Material::Shader::with(std::string_view name, const Bitmap& value) const {
    return withValue(*this, name, {{}, value}, "a Bitmap", {UniformType::Sampler});
}

} // namespace deuce
