#include "picture_checks.hpp"

namespace deuce::test::files {
namespace {

using namespace std::string_literals;

std::string colorFile(const std::string& name) { return contentOf(sample("picture-faults") / name); }

/// The profile in a JPEG that has it in one segment.
std::string iccProfileIn(const std::string& jpeg) {
    const std::size_t label = jpeg.find("ICC_PROFILE");
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(jpeg[at]); };
    return jpeg.substr(label + 14, byte(label - 2) * 256 + byte(label - 1) - 16);
}

std::string iccSegment(int number, int count, const std::string& part) {
    return "\xFF\xE2" + big(2, std::ssize(part) + 16) + "ICC_PROFILE\0"s + little(1, {number, count}) + part;
}

TEST(PictureTables, ProfilesFillBytesAndDeferredClearCodesAreRead) {
    const std::vector<Row> rows = tableOf(sample("picture-faults/expected.tsv"));
    ASSERT_EQ(rows.size(), 4U);
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("file"));
        expectQuarters(decoded(colorFile(row.at("file"))), row);
    }
}

TEST(ColorProfile, MayBeCutIntoSegmentsInAnyOrder) {
    const std::string photo = colorFile("wide_gamut.jpg");
    const std::string profile = iccProfileIn(photo);
    const std::string plain = replaced(photo, "ICC_PROFILE", "NOT_PROFILE");
    const std::string segments = iccSegment(2, 2, profile.substr(100)) + iccSegment(1, 2, profile.substr(0, 100));
    EXPECT_EQ(decoded(std::string(plain).insert(2, segments)), decoded(photo));
    EXPECT_NE(decoded(plain), decoded(photo));
}

TEST(ColorProfile, ADamagedOneIsIgnored) {
    const std::string photo = colorFile("wide_gamut.jpg");
    EXPECT_EQ(decoded(replaced(photo, "acsp", "????")), decoded(replaced(photo, "ICC_PROFILE", "NOT_PROFILE")));
}

TEST(ColorProfile, AppliesToWebpAndKeepsAlpha) {
    const std::string original = picture("webp_lossless_alpha.webp");
    std::string profile = iccProfileIn(colorFile("wide_gamut.jpg"));
    // Red and blue change places, as the card's pure colours would be clipped to themselves.
    std::swap(profile[profile.find("rXYZ")], profile[profile.find("bXYZ")]);
    profile.resize((profile.size() + 1) / 2 * 2);
    const Bitmap plain = decoded(original);
    const std::string chunks = "WEBPVP8X" + little(4, {10, 0x30}) + little(3, {plain.width() - 1, plain.height() - 1}) +
                               "ICCP" + little(4, {std::ssize(profile)}) + profile +
                               original.substr(original.find("VP8L"));
    const Bitmap converted = decoded("RIFF" + little(4, {std::ssize(chunks)}) + chunks);
    EXPECT_NE(converted, plain);
    for (std::size_t at = 3; at < plain.rgba().size(); at += 4) ASSERT_EQ(converted.rgba()[at], plain.rgba()[at]);
}

TEST(Jpeg, AllowsFillBytesBeforeEveryMarkerOfAProgressiveFile) {
    const std::string file = picture("jpeg_progressive.jpeg");
    std::string filled = file;
    for (const std::string marker : {"\xFF\xC4", "\xFF\xDA", "\xFF\xD9"})
        filled = replaced(filled, marker, std::string("\xFF\xFF").append(marker));
    EXPECT_EQ(decoded(filled), decoded(file));
}

TEST(Gif, NeedsNoClearCodeAtItsStart) {
    EXPECT_EQ(pixelsOf(decoded(colorFile("no_clear_code.gif"))), "FF0000FF 0000FFFF / 0000FFFF FF0000FF");
}

TEST(Gif, PutsInterlacedRowsInOrder) {
    // With 7-bit indices each code is a byte. The rows are stored as 0, 4, 2, 1, 3.
    const std::string file = "GIF89a" + little(2, {1, 5}) + little(1, {0x82, 0, 0}) +
                             little(3, {0, 1, 2, 3, 4, 5, 6, 7}) + "," + little(2, {0, 0, 1, 5}) +
                             little(1, {0x40, 7, 7, 128, 0, 4, 2, 1, 3, 129, 0, ';'});
    EXPECT_EQ(pixelsOf(decoded(file)), "000000FF / 010000FF / 020000FF / 030000FF / 040000FF");
}

TEST(Png, NamesTheLimitForSixteenBitSamples) {
    const std::string header = pngChunk("IHDR" + big(4, 16384) + big(4, 16384) + "\x10\x06\0\0\0"s);
    EXPECT_TRUE(refusesToDecode(picture("png_rgba16.png").replace(8, 25, header), {"too large", "16 bits", "limit"}));
}

} // namespace
} // namespace deuce::test::files
