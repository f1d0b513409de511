#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace deuce::detail {

/// Builds a table of numbers under a row of headings, which a spreadsheet reads as plain text and numbers.
class CsvTable {
public:
    explicit CsvTable(const std::vector<std::string>& headings);

    /// A number that is not finite leaves its cell empty.
    void addRow(const std::vector<double>& numbers);
    /// Whole or not at all. Throws FileError.
    void save(const std::filesystem::path& path) const;

private:
    std::string text;
};

} // namespace deuce::detail
