#pragma once

#include "base/compiler.hpp"

#include <deuce/base/error.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace deuce::test::files {

namespace fs = std::filesystem;

inline fs::path sample(const fs::path& name) { return DEUCE_TEST_DATA / name; }

inline std::string contentOf(const fs::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

using Row = std::map<std::string, std::string>;

/// The rows of a tab-separated table, by the names in its first line.
inline std::vector<Row> tableOf(const fs::path& path) {
    std::istringstream lines(contentOf(path));
    std::vector<std::string> names;
    std::vector<Row> rows;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        const bool heading = names.empty();
        if (!heading) rows.emplace_back();
        std::size_t column = 0;
        for (std::string cell; std::getline(cells, cell, '\t'); ++column) {
            (heading ? names.emplace_back() : rows.back()[names.at(column)]) = cell;
        }
    }
    return rows;
}

/// With every `from` made `to`. Throws if there is none, so that a variant never tests the original.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::logic_error("nothing to replace: " + from);
    for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
    return text;
}

/// Whole numbers of `width` bytes each, low byte first.
inline std::string little(int width, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        for (int place = 0; place < width; ++place) bytes += static_cast<char>(number >> (8 * place));
    }
    return bytes;
}

inline std::string big(int width, std::int64_t number) {
    const std::string bytes = little(width, {number});
    return {bytes.rbegin(), bytes.rend()};
}

inline std::string floats(std::initializer_list<float> numbers) {
    std::string bytes;
    for (const float number : numbers) bytes += little(4, {detail::bitCast<std::uint32_t>(number)});
    return bytes;
}

/// A new, empty folder, which goes when this does.
class Folder {
public:
    Folder() {
        do {
            path = fs::temp_directory_path() / ("deuce-files-" + std::to_string(std::random_device()()));
        } while (!fs::create_directory(path));
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    fs::path write(const fs::path& name, const std::string& content) const {
        fs::create_directories((path / name).parent_path());
        std::ofstream(path / name, std::ios::binary) << content;
        return path / name;
    }

    fs::path path;
};

/// Gathers the engine's warnings while it lives.
class Warnings {
public:
    Warnings() {
        setWarningHandler([this](std::string_view warning) { all.emplace_back(warning); });
    }
    Warnings(const Warnings&) = delete;
    Warnings& operator=(const Warnings&) = delete;
    ~Warnings() { setWarningHandler({}); }

    std::vector<std::string> all;
};

} // namespace deuce::test::files
