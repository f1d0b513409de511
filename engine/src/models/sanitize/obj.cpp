#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/obj_statements.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace deuce::detail {
namespace {

class ObjSanitizer {
public:
    void position(std::string_view numbers, std::size_t line) {
        const std::size_t count = split(numbers);
        if (count < 3) refuse("line ", line, " has a vertex of ", count, " numbers; is the file truncated?");
        colored |= count >= 6;
        vertices += "v";
        // A fourth number is a weight, which only curves use.
        for (std::size_t at = 0; at < (count >= 6 ? 6 : 3); ++at) appendNumber(vertices, words[at], line);
        if (count < 6) uncolored.push_back(vertices.size());
        vertices += '\n';
        ++counts[0];
    }
    void uv(std::string_view numbers, std::size_t line) { attribute(1, numbers, line); }
    void normal(std::string_view numbers, std::size_t line) { attribute(2, numbers, line); }

    void face(std::string_view corners, std::size_t line) {
        if (const std::size_t count = split(corners); count < 3) {
            refuse("line ", line, " has a face of ", count, " corners; is the file truncated?");
        }
        faces += "f";
        for (std::string_view corner = takeWord(corners); !corner.empty(); corner = takeWord(corners)) {
            const std::array<std::int64_t, 3> indices = cornerIndices(corner, line);
            faces.append(" ").append(std::to_string(indices[0]));
            if (indices[1] != 0 || indices[2] != 0)
                faces.append("/").append(indices[1] != 0 ? std::to_string(indices[1]) : "");
            if (indices[2] != 0) faces.append("/").append(std::to_string(indices[2]));
        }
        faces += '\n';
    }

    /// With the vertices first, since a face may come before those that it uses.
    std::string finish() {
        for (const std::size_t kind : {0, 1, 2}) {
            if (highest[kind].first <= counts[kind]) continue;
            refuse("line ", highest[kind].second, " uses ", nouns[kind], " ", highest[kind].first, " of ",
                   counts[kind]);
        }
        std::string whole = libraries;
        std::size_t done = 0;
        for (std::size_t at = 0; colored && at < uncolored.size(); done = uncolored[at++]) {
            whole.append(vertices, done, uncolored[at] - done).append(" 1 1 1");
        }
        return whole.append(vertices, done).append(faces);
    }

    std::string libraries = "# Assimp takes a very short file for an empty one.\n";
    std::string faces;

private:
    std::size_t split(std::string_view numbers) {
        std::size_t count = 0;
        for (std::string_view& word : words) {
            word = takeWord(numbers);
            count += word.empty() ? 0 : 1;
        }
        return count;
    }

    /// Exporters write NaN for a normal or a UV that they could not work out, which does not spoil the shape.
    void attribute(std::size_t kind, std::string_view numbers, std::size_t line) {
        split(numbers);
        vertices += kind == 1 ? "vt" : "vn";
        for (std::size_t at = 0; at <= kind; ++at) {
            const bool unknown = words[at].empty() || words[at].find_first_of("nN") != std::string_view::npos;
            appendNumber(vertices, unknown ? "0" : words[at], line);
        }
        vertices += '\n';
        ++counts[kind];
    }

    /// Counted from 1; 0 for a UV or a normal that is left out.
    std::array<std::int64_t, 3> cornerIndices(std::string_view corner, std::size_t line) {
        std::array<std::int64_t, 3> indices{};
        for (std::size_t kind = 0; kind < 3 && !corner.empty(); ++kind) {
            const std::string_view digits = corner.substr(0, corner.find('/'));
            corner.remove_prefix(std::min(corner.size(), digits.size() + 1));
            if (kind > 0 && (digits.empty() || digits == "0")) continue;
            std::int64_t& index = indices[kind];
            const char* end = digits.data() + digits.size();
            if (std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, index).ptr != end) index = 0;
            if (index < 0) index += counts[kind] + 1;
            if (index < 1) refuse("line ", line, " uses ", nouns[kind], " ", excerpt(digits), " of ", counts[kind]);
            highest[kind] = std::max(highest[kind], {index, line});
        }
        return indices;
    }

    static constexpr std::array<std::string_view, 3> nouns{"vertex", "UV", "normal"};
    std::array<std::string_view, 6> words;
    std::array<std::int64_t, 3> counts{};
    std::array<std::pair<std::int64_t, std::size_t>, 3> highest{}; ///< An index, and its line.
    std::string vertices;
    std::vector<std::size_t> uncolored; ///< Where each vertex that has no colour ends. Assimp needs all or none.
    bool colored = false;
};

} // namespace

std::string sanitizeObj(std::string_view file, const std::function<bool(std::string_view)>& exists,
                        const std::function<void(std::string_view)>& missing, const WarningSink& warn) {
    ObjSanitizer obj;
    std::vector<std::string> listed;
    const auto addLibrary = [&](std::string_view name) {
        if (name.empty() || std::find(listed.begin(), listed.end(), name) != listed.end()) return;
        listed.emplace_back(name);
        if (!exists(name)) missing(name);
        obj.libraries.append("mtllib ").append(name).append("\n");
    };
    forEachStatement(file, [&](std::string_view keyword, std::string_view rest, std::size_t line) {
        if (keyword == "v") return obj.position(beforeComment(rest), line);
        if (keyword == "vt") return obj.uv(beforeComment(rest), line);
        if (keyword == "vn") return obj.normal(beforeComment(rest), line);
        if (keyword == "f") return obj.face(beforeComment(rest), line);
        if (keyword == "l" || keyword == "p") return warn("its points and lines are not drawn");
        if (keyword == "curv" || keyword == "surf") return warn("its free-form curves and surfaces are not drawn");
        rest = nameIn(rest);
        if (keyword == "o" || keyword == "g" || keyword == "usemtl") obj.faces += message(keyword, " ", rest, "\n");
        if (keyword != "mtllib") return;
        // Spaces may part several names, or be in one.
        while (!rest.empty() && !exists(rest)) {
            const std::size_t end = lowerCase(rest).find(".mtl ");
            if (end == std::string::npos) break;
            addLibrary(rest.substr(0, end + 4));
            rest = trimmed(rest.substr(end + 4));
        }
        addLibrary(rest);
    });
    return obj.finish();
}

} // namespace deuce::detail
