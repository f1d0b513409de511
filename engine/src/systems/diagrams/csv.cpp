#include "systems/diagrams/csv.hpp"

#include "base/message.hpp"
#include "platform/atomic_file.hpp"

#include <algorithm>
#include <cmath>

namespace deuce::detail {

namespace {

/// Whether a spreadsheet would run the text as a formula, or turn it into a number or a date.
bool isNotReadAsText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return false;
    if (std::string_view("=+-@").find(text[first]) != std::string_view::npos) return true;
    return text[first] >= '0' && text[first] <= '9' &&
           text.find_first_not_of("0123456789 .,:/+-%eE") == std::string_view::npos;
}

std::string csvCell(std::string_view text) {
    std::string cell = isNotReadAsText(text) ? "'" : "";
    for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : inQuotes(cell);
}

} // namespace

CsvTable::CsvTable(const std::vector<std::string>& headings) {
    for (const std::string& heading : headings) text += csvCell(heading) + ',';
    text.back() = '\n';
    // Without a byte order mark, Excel reads UTF-8 in the system's code page.
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 128; };
    if (!std::all_of(text.begin(), text.end(), isAscii)) text.insert(0, "\xEF\xBB\xBF");
}

void CsvTable::addRow(const std::vector<double>& numbers) {
    for (const double number : numbers) {
        if (std::isfinite(number)) append(text, number);
        text += ',';
    }
    text.back() = '\n';
}

void CsvTable::save(const std::filesystem::path& path) const {
    AtomicFile file(path);
    file.write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    file.commit();
}

} // namespace deuce::detail
