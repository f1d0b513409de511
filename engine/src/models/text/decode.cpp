#include "models/text/decode.hpp"

#include "base/bytes.hpp"

#include <utf8.h>

#include <iterator>

namespace deuce::detail {

// Assimp's ConvertToUTF8 cannot do this job: in Assimp 5.2 it returns UTF-16 unconverted.
std::string decodeText(std::string_view file) {
    const bool littleEndian = file.starts_with("\xFF\xFE");
    if (!littleEndian && !file.starts_with("\xFE\xFF")) {
        return std::string(file.substr(utf8::starts_with_bom(file.begin(), file.end()) ? 3 : 0));
    }
    ByteReader reader(asBytes(file.substr(2)), "text");
    std::u16string units(reader.rest().size() / 2, 0);
    for (char16_t& unit : units) unit = static_cast<char16_t>(littleEndian ? reader.little(2) : reader.big(2));
    // utfcpp would read past the end for the second half of a surrogate pair.
    while (!units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00) units.pop_back();
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

} // namespace deuce::detail
