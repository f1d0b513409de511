#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "models/imported.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/scan.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

constexpr std::size_t stlLabelBytes = 80;

std::string sanitizeBinaryStl(std::string_view file) {
    constexpr std::size_t triangleBytes = 50;
    ByteReader reader(asBytes(file), "STL");
    reader.seek(stlLabelBytes);
    const std::size_t count = reader.little(4);
    const std::size_t present = reader.rest().size() / triangleBytes;
    if (count > maxModelTriangles) refuse("it claims ", count, " triangles, and the limit is ", maxModelTriangles);
    if (present < count) refuse("the STL file is truncated: it has ", present, " of ", count, " triangles");
    return std::string(file.substr(0, reader.position() + count * triangleBytes));
}

/// Assimp takes a file with any other letter near its start for binary.
std::string inAscii(std::string_view name) {
    std::string ascii(name.substr(0, 200));
    std::replace_if(
        ascii.begin(), ascii.end(), [](unsigned char letter) { return letter <= ' ' || letter > '~'; }, '_');
    return ascii;
}

std::string sanitizeTextStl(std::string_view text) {
    std::string output;
    int corners = 0;
    bool open = false;
    for (std::size_t line = 1; !text.empty(); ++line) {
        std::string_view rest = takeLine(text);
        for (std::string word = lowerCase(takeWord(rest)); !word.empty(); word = lowerCase(takeWord(rest))) {
            if (word == "solid" || word == "endsolid") {
                open = word == "solid";
                output += message(word, " ", inAscii(trimmed(rest)), "\n");
                break;
            }
            if (word == "vertex") {
                output += corners++ == 0 ? "facet normal 0 0 0\nouter loop\nvertex" : "\nvertex";
                for (int axis = 0; axis < 3; ++axis) appendNumber(output, takeWord(rest), line);
            } else if (word == "endfacet") {
                if (corners != 3) refuse("line ", line, " ends a facet of ", corners, " corners, not 3");
                output += "\nendloop\nendfacet\n";
                corners = 0;
            }
        }
    }
    if (open || corners != 0) refuse("the STL file is truncated: it has no \"endsolid\"");
    return output;
}

} // namespace

std::string sanitizeStl(std::string_view file) {
    // A binary file may start with "solid" too, but its count of triangles has a byte that no text does.
    const std::string start = lowerCase(decodeText(file.substr(0, 1024)));
    const bool text = trimmed(start).starts_with("solid") &&
                      std::none_of(start.begin(), start.end(), [](unsigned char letter) { return letter < 2; });
    return text ? sanitizeTextStl(decodeText(file)) : sanitizeBinaryStl(file);
}

} // namespace deuce::detail
