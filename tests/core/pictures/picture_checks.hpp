#pragma once

#include "support/expect.hpp"
#include "support/sample_files.hpp"

#include <deuce/materials/bitmap.hpp>

#include <zlib.h>

#include <cstdio>

namespace deuce::test::files {

inline Bitmap decoded(const std::string& file) {
    return Bitmap::decode({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
}

inline testing::AssertionResult refusesToDecode(const std::string& file, std::initializer_list<std::string> words) {
    return refuses<FileError>([&] { static_cast<void>(decoded(file)); }, words);
}

inline std::string picture(const std::string& name) { return contentOf(sample("pictures") / name); }

/// Each pixel as RRGGBBAA, with a space between pixels and a slash between rows.
inline std::string pixelsOf(const Bitmap& bitmap) {
    std::ostringstream text;
    text << std::hex << std::uppercase;
    for (int y = 0; y < bitmap.height(); ++y) {
        for (int x = 0; x < bitmap.width(); ++x) {
            text << (x > 0 ? " " : (y > 0 ? " / " : ""));
            for (int channel = 0; channel < 4; ++channel) {
                text << bitmap.pixel(x, y)[channel] / 16 << bitmap.pixel(x, y)[channel] % 16;
            }
        }
    }
    return text.str();
}

/// Compares the centre of each quarter with a row of an expected.tsv.
inline void expectQuarters(const Bitmap& bitmap, const Row& row) {
    ASSERT_EQ(bitmap.width(), std::stoi(row.at("width")));
    ASSERT_EQ(bitmap.height(), std::stoi(row.at("height")));
    for (const std::string quarter : {"tl", "tr", "bl", "br"}) {
        const glm::u8vec4 actual = bitmap.pixel(bitmap.width() * (quarter[1] == 'l' ? 1 : 3) / 4,
                                                bitmap.height() * (quarter[0] == 't' ? 1 : 3) / 4);
        const std::string& expected = row.at(quarter);
        for (int channel = expected.ends_with("00") ? 3 : 0; channel < 4; ++channel) {
            EXPECT_NEAR(actual[channel], std::stoi(expected.substr(2 * channel, 2), nullptr, 16),
                        std::stoi(row.at("tolerance")))
                << quarter;
        }
    }
}

inline std::uint32_t checksumOf(std::span<const std::uint8_t> bytes) { return crc32_z(0, bytes.data(), bytes.size()); }

inline std::string pngChunk(const std::string& typeAndContent) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(typeAndContent.data());
    return big(4, typeAndContent.size() - 4) + typeAndContent + big(4, checksumOf({bytes, typeAndContent.size()}));
}

} // namespace deuce::test::files
