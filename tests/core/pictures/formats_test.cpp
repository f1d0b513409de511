#include "picture_checks.hpp"

namespace deuce::test::files {
namespace {

using namespace std::string_literals;

std::string bmpFile(const std::string& header, const std::string& extra, const std::string& rows) {
    const auto headerBytes = static_cast<std::int64_t>(4 + header.size());
    return "BM" + little(4, {0, 0, 14 + headerBytes + std::ssize(extra), headerBytes}) + header + extra + rows;
}

std::string bmpHeader(int width, int height, int bits, int packing) {
    return little(4, {width, height}) + little(2, {1, bits}) + little(4, {packing, 0, 0, 0, 0, 0});
}

std::string tgaHeader(int type, int width, int height, int bits, int flags) {
    return little(1, {0, 0, type}) + std::string(9, '\0') + little(2, {width, height}) + little(1, {bits, flags});
}

std::string exifBlock(int orientation) {
    return "II*\0"s + little(4, {8}) + little(2, {1, 0x112, 3}) + little(4, {1, orientation, 0});
}

TEST(Bmp, ReadsMasksFromEveryKindOfHeader) {
    const std::string masks = little(4, {0xFF000000, 0xFF0000, 0xFF00});
    const std::string pixel = little(4, {0x11223380});
    EXPECT_EQ(pixelsOf(decoded(bmpFile(bmpHeader(1, 1, 32, 3), masks, pixel))), "112233FF");
    EXPECT_EQ(pixelsOf(decoded(bmpFile(bmpHeader(1, 1, 32, 3) + masks, "", pixel))), "112233FF");
    EXPECT_EQ(pixelsOf(decoded(bmpFile(bmpHeader(1, 1, 32, 3) + masks + little(4, {0xFF}), "", pixel))), "11223380");
}

TEST(Bmp, ReadsTheWholePaletteOfTheOldestHeader) {
    const std::string file = bmpFile(little(2, {2, 1, 1, 1}), little(3, {0xFF0000, 0x0000FF}), little(4, {0x40}));
    EXPECT_EQ(pixelsOf(decoded(file)), "FF0000FF 0000FFFF");
}

TEST(Bmp, AllowsAGapBeforeThePixelsAndALastRowWithNoPadding) {
    EXPECT_EQ(pixelsOf(decoded(bmpFile(bmpHeader(1, 1, 24, 0), "gap", little(3, {0x112233})))), "112233FF");
}

TEST(Bmp, ExpandsRunsLiteralsAndJumps) {
    const std::string runs = little(1, {3, 0x12, 0, 0, 0, 3, 0x21, 0x20, 0, 0, 0, 2, 2, 0, 1, 0x10, 0, 1});
    EXPECT_EQ(pixelsOf(decoded(bmpFile(bmpHeader(3, 3, 4, 2), little(4, {0, 0xFF0000, 0xFF}), runs))),
              "000000FF 000000FF FF0000FF / 0000FFFF FF0000FF 0000FFFF / FF0000FF 0000FFFF FF0000FF");
}

TEST(Tga, ReadsRightToLeftRows) {
    EXPECT_EQ(pixelsOf(decoded(tgaHeader(2, 2, 1, 24, 16) + little(3, {0xFF0000, 0xFF}))), "0000FFFF FF0000FF");
}

TEST(Tga, TakesUndeclaredAlphaOfZeroAsOpaque) {
    EXPECT_EQ(pixelsOf(decoded(tgaHeader(2, 1, 1, 32, 0) + little(4, {0x112233}))), "112233FF");
    EXPECT_EQ(pixelsOf(decoded(tgaHeader(2, 1, 1, 32, 0) + little(4, {0x40112233}))), "11223340");
}

TEST(Tga, KeepsTheAlphaBitOfSixteenBitColour) {
    EXPECT_EQ(pixelsOf(decoded(tgaHeader(2, 2, 1, 16, 1) + little(2, {0xFC00, 0x001F}))), "FF0000FF 0000FF00");
}

TEST(Pnm, ReadsAllSevenKindsAtAnyMaximum) {
    for (const std::string& file :
         {"P1 2 1 10"s, "P2\n# note\n2 1\n7\n0 7\n"s, "P3 2 1 9 0 0 0 9 9 9\n"s, "P4 2 1\n\x80"s, "P5 2 1 15\n\0\x0F"s,
          "P5\r\n2 1\r\n255\r\n\0\xFF"s, "P6 2 1 1023\n\0\0\0\0\0\0\3\xFF\3\xFF\3\xFF"s,
          "P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 1\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\0\1\1\1"s}) {
        EXPECT_EQ(pixelsOf(decoded(file)), "000000FF FFFFFFFF") << file;
    }
    EXPECT_EQ(pixelsOf(decoded("P5 1 1 65535\n\x40\x01")), "404040FF");
    EXPECT_EQ(pixelsOf(decoded("P5 1 1 255\n\n")), "0A0A0AFF");
    EXPECT_TRUE(refusesToDecode("P2 1 1 7 8\n", {"maximum"}));
    EXPECT_TRUE(refusesToDecode("P2 1 1 255 25", {"truncated"}));
}

TEST(Gif, IsClearRoundASmallFrameAndRefusesAShortOne) {
    const auto gif = [](int frameWidth) {
        return "GIF89a" + little(2, {2, 1}) + little(1, {0x80, 1, 0, 255, 0, 0, 0, 0, 255, ','}) +
               little(2, {0, 0, frameWidth, 1}) + little(1, {0, 2, 2, 0x44, 0x01, 0, ';'});
    };
    EXPECT_EQ(pixelsOf(decoded(gif(1))), "FF0000FF 00000000");
    EXPECT_TRUE(refusesToDecode(gif(2), {"GIF", "ends before"}));
}

TEST(Png, RefusesAFlippedBit) {
    std::string file = picture("png_palette4.png");
    file[file.find("PLTE") + 4] ^= 1;
    EXPECT_TRUE(refusesToDecode(file, {"PNG", "checksum"}));
}

TEST(Jpeg, RefusesAScanThatWasCutAndThenClosed) {
    for (const char* name : {"jpeg_baseline.jpg", "jpeg_cmyk.jpg", "jpeg_grey_47x33.jpg"}) {
        const std::string file = picture(name);
        EXPECT_TRUE(refusesToDecode(file.substr(0, file.size() - 20) + "\xFF\xD9", {"JPEG", "truncated"})) << name;
    }
}

TEST(Jpeg, IgnoresAFilmAfterItsEndAndAThumbnailBeforeItsStart) {
    const std::string file = picture("jpeg_baseline.jpg");
    const std::string thumbnail = picture("jpeg_grey_47x33.jpg");
    const std::string withThumbnail =
        std::string(file).insert(2, "\xFF\xE2" + big(2, thumbnail.size() + 2) + thumbnail);
    EXPECT_EQ(decoded(withThumbnail + "\0\0\0\x18"s + "ftypmp42\xFF\xDA"), decoded(file));
}

TEST(Jpeg, RefusesAnOverfullHuffmanTable) {
    std::string file = picture("jpeg_baseline.jpg");
    file.replace(file.find("\xFF\xC4") + 19, 2, "\xF0\xF0");
    EXPECT_TRUE(refusesToDecode(file, {"Huffman"}));
}

TEST(Jpeg, NamesTheKindsThatItCannotRead) {
    EXPECT_TRUE(refusesToDecode(replaced(picture("jpeg_baseline.jpg"), "\xFF\xC0", "\xFF\xC9"), {"arithmetic"}));
    EXPECT_TRUE(refusesToDecode(replaced(picture("jpeg_cmyk.jpg"), "Adobe", "Other"), {"CMYK"}));
}

TEST(Orientation, AppliesToPngAndWebpToo) {
    const std::string png = picture("png_rgb16.png").insert(33, pngChunk("eXIf" + exifBlock(6)));
    const std::string chunks = "WEBPVP8X" + little(4, {10, 8}) + little(3, {47, 31}) +
                               picture("webp_lossy.webp").substr(12) + "EXIF" + little(4, {26}) + exifBlock(6);
    for (const std::string& file : {png, "RIFF" + little(4, {std::ssize(chunks)}) + chunks}) {
        const Bitmap bitmap = decoded(file);
        ASSERT_EQ((Size{bitmap.width(), bitmap.height()}), (Size{32, 48}));
        EXPECT_TRUE(near(glm::dvec3(bitmap.pixel(24, 12)), {255, 0, 0}, 16));
        EXPECT_TRUE(near(glm::dvec3(bitmap.pixel(8, 12)), {0, 0, 255}, 16));
    }
}

TEST(Orientation, IsIgnoredWhereItMakesNoSense) {
    const std::string file = picture("png_rgb16.png");
    for (const std::string& exif : {exifBlock(0), exifBlock(9), exifBlock(6).substr(0, 12)}) {
        EXPECT_EQ(decoded(std::string(file).insert(33, pngChunk("eXIf" + exif))), decoded(file));
    }
}

TEST(PictureLimit, EveryFormatRefusesAHugeHeaderBeforeItsPixels) {
    std::string jpeg = picture("jpeg_baseline.jpg");
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, big(2, 16384) + big(2, 16385));
    const std::string png =
        picture("png_grey8.png").replace(8, 25, pngChunk("IHDR" + big(4, 16385) + big(4, 16384) + "\x08\0\0\0\0"s));
    for (const std::string& file :
         {jpeg, png, bmpFile(bmpHeader(16385, -16384, 24, 0), "", ""), tgaHeader(10, 16385, 16384, 24, 0),
          "GIF89a" + little(2, {16385, 16384}), "P6 16385 16384 255\n"s}) {
        EXPECT_TRUE(refusesToDecode(file, {"too large", "16385x16384"}));
    }
}

TEST(PictureErrors, SayWhatAFileReallyIs) {
    const std::string advice = "save it as PNG or JPEG";
    EXPECT_TRUE(refusesToDecode(big(4, 24) + "ftypheic\0\0\0\0mif1heic"s, {"a HEIC file", advice}));
    EXPECT_TRUE(refusesToDecode(big(4, 24) + "ftypavif\0\0\0\0mif1miaf"s, {"an AVIF file", advice}));
    EXPECT_TRUE(refusesToDecode("MM\0*\0\0\0\x08"s, {"a TIFF file", advice}));
    EXPECT_TRUE(refusesToDecode("<?xml version=\"1.0\"?>\n<svg></svg>", {"an SVG file", advice}));
    EXPECT_TRUE(refusesToDecode("version https://git-lfs.example/spec/v1\noid sha256:0\n", {"Git LFS pointer"}));
    EXPECT_TRUE(refusesToDecode("\n<!DOCTYPE html><html><svg/></html>", {"web page"}));
    EXPECT_TRUE(refusesToDecode("", {"empty"}));
    for (const std::string extension : {"png", "jpg", "bmp", "tga"}) {
        EXPECT_TRUE(refusesToDecode(picture("broken_truncated." + extension), {"truncated"})) << extension;
    }
}

} // namespace
} // namespace deuce::test::files
