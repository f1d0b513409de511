#include "base/bytes.hpp"

#include "resources/shaders/glsl_tokens.hpp"
#include "resources/shaders/shader.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace deuce::detail {

namespace {

// This is no full parser. It finds the top-level declarations, and leaves every real error to the driver's compiler.

using Names = std::set<std::string_view>;

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

/// A top-level function, or a statement that ends in a semicolon.
struct Declaration {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view function; ///< Its name, if it defines one.
};

class ShaderParser {
public:
    explicit ShaderParser(std::string_view text) : tokens(tokeniseGlsl(text)) {}

    ShaderCode parse() {
        checkCommonMistakes();
        findDeclarations();
        for (const Declaration& declaration : declarations) readNames(declaration);
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (textAt(at) == "#" && textAt(at + 1) == "define") declared.insert(textAt(at + 2));
            code.discards |= textAt(at) == "discard";
            code.changesAlpha |= assignsAlpha(at);
        }
        if (!code.hasSurface && !code.displaces) {
            refuse("it must define void surface(inout Surface s), or void displace(inout Vertex v), or both");
        }
        code.declaresTime = !declared.insert("time").second;
        const Names forVertices = neededBy("displace");
        code.vertexText = written([&](std::string_view function) { return forVertices.contains(function); });
        code.fragmentText = written([](std::string_view function) { return function != "displace"; });
        for (const Declaration& declaration : declarations) {
            for (std::size_t at = declaration.begin; at < declaration.end && forVertices.contains(declaration.function);
                 ++at) {
                code.displacesNormal |= isField(at, "normal") && isAssigned(at + (textAt(at + 1) == "." ? 2 : 0));
            }
        }
        return std::move(code);
    }

private:
    [[nodiscard]] std::string_view textAt(std::size_t at) const { return at < tokens.size() ? tokens[at].text : ""; }
    [[nodiscard]] bool isField(std::size_t at, std::string_view name) const {
        return textAt(at) == name && textAt(at - 1) == ".";
    }
    [[nodiscard]] bool isAssigned(std::size_t at) const {
        return (textAt(at + 1) == "=" && textAt(at + 2) != "=") ||
               (isAnyOf(textAt(at + 1), {"+", "-", "*", "/"}) && textAt(at + 2) == "=");
    }
    [[nodiscard]] int depthChange(std::size_t at) const {
        if (tokens[at].inDirective) return 0;
        return (isAnyOf(textAt(at), {"(", "{"}) ? 1 : 0) - (isAnyOf(textAt(at), {")", "}"}) ? 1 : 0);
    }

    /// Whether a `.color` is assigned here, in a way that could give it an alpha under 1.
    [[nodiscard]] bool assignsAlpha(std::size_t at) const {
        if (!isField(at, "color")) return false;
        if (textAt(at + 1) == ".")
            return textAt(at + 2).find_first_of("awq") != std::string_view::npos && isAssigned(at + 2);
        if (!isAssigned(at)) return textAt(at + 1) == "[";
        std::size_t end = at;
        while (end < tokens.size() && textAt(end) != ";") ++end;
        const bool endsInOne = isAnyOf(textAt(end - 2), {"1", "1.", "1.0"}) && isAnyOf(textAt(end - 3), {",", "("});
        return textAt(at + 2) != "vec4" || !endsInOne;
    }

    /// Those that a driver would accept in silence, or blame on the engine's code round the user's.
    void checkCommonMistakes() const {
        std::vector<int> openLines;
        bool hasBranches = false; // The branches of an #if may each open the same brace.
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const int line = tokens[at].line;
            if (textAt(at) == "#" && textAt(at + 1) == "version")
                refuse("line ", line, ": remove #version, as the engine writes one to suit each platform");
            if (textAt(at) == "void" && isAnyOf(textAt(at + 1), {"surface", "displace"}) && textAt(at + 3) != "inout")
                refuse("line ", line, ": the parameter of ", textAt(at + 1), " must be inout, or its changes are lost");
            hasBranches |= textAt(at) == "#" && textAt(at + 1).starts_with("el");
            if (textAt(at) == "{") openLines.push_back(line);
            if (textAt(at) == "}" && !openLines.empty()) openLines.pop_back();
        }
        if (!openLines.empty() && !hasBranches) refuse("line ", openLines.back(), ": this { is never closed");
    }

    void findDeclarations() {
        Declaration current;
        int depth = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].inDirective) {
                current.begin += current.begin == at ? 1 : 0;
                continue;
            }
            if (depth == 0 && textAt(at) == "{" && textAt(at - 1) == ")") {
                std::size_t open = current.begin;
                while (open < at && textAt(open) != "(") ++open;
                current.function = textAt(open - 1);
            }
            depth = std::max(depth + depthChange(at), 0);
            const bool ends = depth == 0 && textAt(at) == (current.function.empty() ? ";" : "}");
            if (!ends && at + 1 < tokens.size()) continue;
            current.end = at + 1;
            declarations.push_back(std::exchange(current, {at + 1, 0, {}}));
        }
    }

    void readNames(const Declaration& declaration) {
        code.hasSurface |= declaration.function == "surface";
        code.displaces |= declaration.function == "displace";
        std::string_view type;
        int depth = 0;
        for (std::size_t at = declaration.begin; at < declaration.end; depth += depthChange(at++)) {
            if (depth > 0 || tokens[at].inDirective || !tokens[at].isName() || at == declaration.begin) continue;
            const std::string_view before = textAt(at - 1);
            const bool followsType =
                tokens[at - 1].isName() && !isAnyOf(before, {"const", "uniform", "highp", "mediump", "lowp"});
            if (!followsType && !isAnyOf(before, {",", "]", "}"})) continue;
            if (type.empty()) type = before;
            declared.insert(textAt(at));
            if (textAt(declaration.begin) == "uniform") addUniform(at, type);
        }
    }

    void addUniform(std::size_t at, std::string_view type) {
        static constexpr auto typeNames =
            std::to_array<std::string_view>({"float", "int", "bool", "vec2", "vec3", "vec4", "sampler2D"});
        if (textAt(at + 1) == "=") {
            refuse("line ", tokens[at].line, ": WebGL gives a uniform no first value, so set ", textAt(at),
                   " by with(), or make it const");
        }
        if (textAt(at) == "time") return;
        const std::string typeName = message(type, textAt(at + 1) == "[" ? "[]" : "");
        const auto known = std::find(typeNames.begin(), typeNames.end(), typeName) - typeNames.begin();
        code.uniforms.push_back({std::string(textAt(at)), typeName, static_cast<UniformType>(known)});
        samplers += code.uniforms.back().type == UniformType::Sampler ? 1 : 0;
        if (samplers > maxUserSamplers)
            refuse("line ", tokens[at].line, ": there may be at most ", maxUserSamplers, " samplers");
    }

    /// `function`, and all that it or any macro or global names. A function is defined before it is called, but for
    /// prototypes, so this seldom takes more than two rounds.
    [[nodiscard]] Names neededBy(std::string_view function) const {
        Names needed{function};
        for (const GlslToken& token : tokens) {
            if (token.inDirective) needed.insert(token.text);
        }
        for (std::size_t before = 0; before != needed.size();) {
            before = needed.size();
            for (std::size_t place = declarations.size(); place-- > 0;) {
                const Declaration& each = declarations[place];
                if (!needed.contains(each.function)) continue;
                for (std::size_t at = each.begin; at < each.end; ++at) needed.insert(textAt(at));
            }
        }
        return needed;
    }

    /// The source with its own names prefixed, and only the functions that `keeps` is true of.
    template <class Keeps>
    [[nodiscard]] std::string written(Keeps keeps) const {
        std::string text;
        int line = 1;
        auto declaration = declarations.begin();
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            while (declaration != declarations.end() && at >= declaration->end) ++declaration;
            const bool isWithin = declaration != declarations.end() && !tokens[at].inDirective;
            if (isWithin && !declaration->function.empty() && !keeps(declaration->function)) continue;
            text.append(tokens[at].line - line, '\n');
            line = tokens[at].line;
            if (tokens[at].followsSpace) text += ' ';
            const bool isMember = isWithin && textAt(declaration->begin) == "struct" &&
                                  isAnyOf(textAt(at + 1), {";", ",", "["}) && textAt(at - 1) != "}";
            if (declared.contains(textAt(at)) && textAt(at - 1) != "." && !isMember) text += userPrefix;
            text += textAt(at);
        }
        return text + '\n';
    }

    std::vector<GlslToken> tokens;
    std::vector<Declaration> declarations;
    Names declared;
    std::size_t samplers = 0;
    ShaderCode code;
};

} // namespace

ShaderCode parseShader(std::string_view text) { return ShaderParser(text).parse(); }

} // namespace deuce::detail
