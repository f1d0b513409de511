#include "render/gl/programs.hpp"

#include "base/message.hpp"

#include <array>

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

std::string preambleOf(const Variant& variant) {
    static constexpr auto macros = std::to_array<std::string_view>(
        {"ORTHOGRAPHIC", "TEXTURED", "TINTED",   "PAINTED", "BILLBOARD", "OUTLINE",     "SHOWS_BACK",  "HIDES_FRONT",
         "ALPHA_TESTED", "CUT_OUT",  "STIPPLED", "SPECK",   "LIT",       "LIT_BY_FACE", "FLAT_SHADED", "CEL_SHADED",
         "SHINY",        "SHADOWED", "REFLECTS", "SKY",     "GLOWS",     "TILED",       "FOG"});
    static_assert(macros.size() == static_cast<std::size_t>(Feature::Fog) + 1);
    std::string text = variant.samples > 1 ? "#extension GL_ARB_sample_shading : enable\n" : "";
    for (std::size_t bit = 0; bit < macros.size(); ++bit) {
        if ((variant.features >> bit & 1U) != 0) text += message("#define ", macros[bit], "\n");
    }
    if (variant.stage == Stage::BallDot) text += "#define DOT\n";
    return message(text, "#define SUNS ", variant.suns, "\n#define LAMPS ", variant.lamps, "\n#define SAMPLES ",
                   variant.samples, "\n");
}

} // namespace

GlProgram linkProgram(std::string_view vertexFile, std::string_view fragmentFile, std::string_view preamble) {
    GlProgram program;
    std::string problems;
    std::array<char, 4096> log{};
    for (const auto& [type, file] : {std::pair{GL_VERTEX_SHADER, vertexFile}, {GL_FRAGMENT_SHADER, fragmentFile}}) {
        const std::string source = message("#version 330 core\n", preamble, withIncludes(file));
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        problems += message("\n", file, ": ", log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw GraphicsError(message("the driver refused a shader: ", log.data(), problems));
}

const Program& Programs::use(const Variant& variant) {
    if (const auto known = compiled.find(variant); known != compiled.end()) {
        glUseProgram(known->second.name);
        return known->second;
    }
    static constexpr std::array<std::array<std::string_view, 2>, 5> files{{{"mesh.vert", "mesh.frag"},
                                                                           {"line.vert", "mesh.frag"},
                                                                           {"ball_dot.vert", "ball.frag"},
                                                                           {"ball_quad.vert", "ball.frag"},
                                                                           {"sky.vert", "sky.frag"}}};
    const auto& [vertexFile, fragmentFile] = files[static_cast<std::size_t>(variant.stage)];
    Program program{linkProgram(vertexFile, fragmentFile, preambleOf(variant))};
    glUseProgram(program.name);
    GLint unit = 0;
    for (const char* sampler : {"bitmap", "records", "shadowMap", "sky"}) {
        glUniform1i(glGetUniformLocation(program.name, sampler), unit++);
    }
    glUniformBlockBinding(program.name, glGetUniformBlockIndex(program.name, "Frame"), 0);
    program.material = glGetUniformLocation(program.name, "material");
    program.batch = glGetUniformLocation(program.name, "batch");
    return compiled.emplace(variant, std::move(program)).first->second;
}

} // namespace deuce::detail
