#include "render/gl/variant.hpp"

#include "base/message.hpp"

#include <array>
#include <charconv>
#include <map>

namespace deuce::detail {

namespace {

std::string_view shaderFile(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include <shader_files.inc>
    };
    return files.at(name);
}

/// GLSL has no #include of its own.
std::string withIncludes(std::string_view file) {
    constexpr std::string_view directive = "#include \"";
    std::string text(shaderFile(file));
    for (std::size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
        const std::size_t name = at + directive.size();
        const std::size_t end = text.find('"', name);
        text.replace(at, end + 1 - at, shaderFile(std::string_view(text).substr(name, end - name)));
    }
    return text;
}

std::string macrosOf(const Variant& variant, const Capabilities& caps) {
    // clang-format off
    static constexpr auto macros =
        std::to_array<std::string_view>({"ORTHOGRAPHIC",  "TEXTURED",      "VERTEX_COLORS", "OVERRIDE_COLOR",
                                         "BILLBOARD",     "OUTLINE",       "EDGE_LINES",    "SHOWS_BACK",
                                         "HIDES_FRONT",   "ALPHA_TESTED",  "CUT_OUT",       "DITHERED",
                                         "BLENDED",       "TINY_POINT",    "LIT",           "LIT_BY_FACE",
                                         "FLAT_SHADED",   "CEL_SHADED",    "SPECULAR",      "SHADOWED",
                                         "FINE_CASCADE",  "BILINEAR_SHADOWS", "DISC",
                                         "IGNORES_ALPHA", "NEAREST_TEXEL", "SECOND_UVS",    "VERTEX_TANGENTS",
                                         "PHYSICAL",      "CLEARCOAT",     "GLASS",         "SLAB_GLASS",
                                         "LENS_GLASS",    "USER_SURFACE",  "DISPLACED",     "NORMAL_FOLLOWS",
                                         "SIZED_RECORDS", "EXPOSED",       "TONE_MAPPED",   "SKINNED",
                                         "MORPHED",       "REFLECTS",
                                         "SKY",           "EMISSIVE",      "UV_TRANSFORM",  "FOG"});
    // clang-format on
    static_assert(macros.size() == static_cast<std::size_t>(Feature::Fog) + 1);
    std::string text;
    const auto define = [&](std::string_view macro, bool isOn) {
        text += isOn ? message("#define ", macro, "\n") : "";
    };
    for (std::size_t bit = 0; bit < macros.size(); ++bit) define(macros[bit], variant.has(static_cast<Feature>(bit)));
    static constexpr std::array<std::string_view, mapFields.size()> mapMacros{
        "NORMAL_MAP",    "METALLIC_ROUGHNESS_MAP",  "OCCLUSION_MAP",        "EMISSIVE_MAP",
        "CLEARCOAT_MAP", "CLEARCOAT_ROUGHNESS_MAP", "CLEARCOAT_NORMAL_MAP", "TRANSMISSION_MAP"};
    for (std::size_t bit = 0; bit < mapMacros.size(); ++bit) define(mapMacros[bit], (variant.maps >> bit & 1U) != 0);
    define("HAS_MAPS", variant.maps != 0);
    define("POINT", variant.kind == ShaderKind::BallPoint);
    define("SAMPLE_MASKS", caps.sampleMasks);
    define("TEXTURE_BUFFERS", caps.textureBuffers);
    return message(text, "#define DIRECTIONAL_LIGHTS ", variant.directionalLights, "\n#define LOCAL_LIGHTS ",
                   variant.localLights, "\n#define SHADOWED_LAMPS ", variant.shadowedLamps, "\n#define SAMPLES ",
                   variant.samples, "\n");
}

/// The user's lines are numbered from here, which tells them from the engine's in any driver's log.
constexpr int userLineOffset = 100000;

std::string withUserCode(std::string text, const Variant& variant, std::string ShaderCode::*stage) {
    constexpr std::string_view marker = "@USER_CODE@";
    const std::size_t at = text.find(marker);
    if (at == std::string::npos) return text;
    const ShaderCode* code = variant.userCode.get();
    const bool isUsed = variant.has(stage == &ShaderCode::vertexText ? Feature::Displaced : Feature::UserSurface);
    if (!isUsed) return text.erase(at, marker.size());
    return text.replace(at, marker.size(),
                        message(code->declaresTime ? "" : message("uniform float ", userPrefix, "time;\n"), "#line ",
                                userLineOffset + 1, "\n", code->*stage, "#line 1\n"));
}

std::string versionLines(const Capabilities& caps, bool setsSampleMask) {
    std::string text = caps.es ? "#version 300 es\n" : "#version 330 core\n";
    if (setsSampleMask) {
        text += message("#extension ", caps.es ? "GL_OES_sample_variables" : "GL_ARB_sample_shading", " : enable\n");
    }
    if (!caps.es) return text;
    for (const char* type : {"float", "int", "sampler2D", "samplerCube", "sampler2DArray", "sampler2DArrayShadow"}) {
        text += message("precision highp ", type, ";\n");
    }
    return text;
}

} // namespace

ShaderSources shaderSources(const Variant& variant, const Capabilities& caps) {
    static constexpr std::array<std::array<std::string_view, 2>, 6> files{{{"mesh.vert", "mesh.frag"},
                                                                           {"line.vert", "mesh.frag"},
                                                                           {"ball_point.vert", "ball.frag"},
                                                                           {"ball_quad.vert", "ball.frag"},
                                                                           {"full_screen.vert", "sky.frag"},
                                                                           {"full_screen.vert", "present.frag"}}};
    const auto& [vertexFile, fragmentFile] = files[static_cast<std::size_t>(variant.kind)];
    const std::string macros = macrosOf(variant, caps);
    return {message(versionLines(caps, false), macros,
                    withUserCode(withIncludes(vertexFile), variant, &ShaderCode::vertexText)),
            message(versionLines(caps, variant.samples > 1 && caps.sampleMasks), "#define FRAGMENT\n", macros,
                    withUserCode(withIncludes(fragmentFile), variant, &ShaderCode::fragmentText))};
}

std::string inUsersTerms(std::string_view log, const ShaderCode& code) {
    std::string text;
    while (!log.empty()) {
        // Drivers write a place as "0:100012" or as "0(100012)".
        int line = 0;
        const bool mayBePlace = log.starts_with("0:") || log.starts_with("0(");
        const char* end = mayBePlace ? std::from_chars(log.data() + 2, log.data() + log.size(), line).ptr : nullptr;
        if (line > userLineOffset) {
            text += message(code.name, ":", line - userLineOffset);
            log.remove_prefix(std::min<std::size_t>(end - log.data() + (log[1] == '(' ? 1 : 0), log.size()));
        } else if (log.starts_with(userPrefix)) {
            log.remove_prefix(userPrefix.size());
        } else {
            text += log.front();
            log.remove_prefix(1);
        }
    }
    return text;
}

ShaderSources shaderSources(std::string_view vertexFile, std::string_view fragmentFile, const Capabilities& caps) {
    const std::string version = versionLines(caps, false);
    return {version + withIncludes(vertexFile), version + withIncludes(fragmentFile)};
}

} // namespace deuce::detail
