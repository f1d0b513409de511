#include "picture_checks.hpp"

namespace deuce::test::files {
namespace {

TEST(PictureTables, EverySampleLoadsUprightOrIsRefusedByName) {
    const std::vector<Row> rows = tableOf(sample("pictures/expected.tsv"));
    ASSERT_EQ(rows.size(), 48U);
    for (const Row& row : rows) {
        const std::string& name = row.at("file");
        SCOPED_TRACE(name);
        const auto load = [&] { return Bitmap::load(sample("pictures") / name); };
        if (row.at("expect") == "refuse") {
            EXPECT_TRUE(refuses<FileError>(load, {name}));
        } else if (name == "tiff_lzw.tif") {
            EXPECT_TRUE(refuses<FileError>(load, {name, "TIFF"}));
        } else {
            expectQuarters(load(), row);
            EXPECT_EQ(decoded(picture(name)), load());
        }
    }
}

TEST(PictureTables, PngSuiteDecodesToTheSameBytes) {
    const fs::path suite = fs::path(DEUCE_TEST_DATA).parent_path().parent_path().parent_path() / "shared/pngsuite";
    if (!fs::exists(suite / "expected.tsv")) GTEST_SKIP() << "there is no " << suite;
    const std::vector<Row> rows = tableOf(suite / "expected.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("file"));
        const Bitmap bitmap = Bitmap::load(suite / row.at("file"));
        EXPECT_EQ(bitmap.width(), std::stoi(row.at("width")));
        EXPECT_EQ(bitmap.height(), std::stoi(row.at("height")));
        EXPECT_EQ(checksumOf(bitmap.rgba()), std::stoul(row.at("crc32"), nullptr, 16));
    }
}

TEST(PictureTables, ASampleCutShortGivesItsOwnPixelsOrAnError) {
    for (const Row& row : tableOf(sample("pictures/expected.tsv"))) {
        if (row.at("expect") == "refuse" || row.at("file") == "tiff_lzw.tif") continue;
        const std::string file = picture(row.at("file"));
        const Bitmap whole = decoded(file);
        int refusals = 0;
        for (std::size_t cut = 1; cut < file.size(); cut += 1 + cut / 8) {
            try {
                EXPECT_EQ(decoded(file.substr(0, file.size() - cut)), whole) << row.at("file") << " less " << cut;
            } catch (const FileError&) {
                ++refusals;
            }
        }
        EXPECT_GT(refusals, 0) << row.at("file");
    }
}

} // namespace
} // namespace deuce::test::files
