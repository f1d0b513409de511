#include "picture_checks.hpp"
#include "platform/asset_path.hpp"
#include "support/property.hpp"

namespace deuce::test::files {
namespace {

/// Works in a new folder while it lives.
class WorkingFolder : public Folder {
public:
    WorkingFolder() { fs::current_path(path); }
    ~WorkingFolder() {
        std::error_code ignored;
        fs::current_path(before, ignored);
    }

private:
    fs::path before = fs::current_path();
};

Bitmap card() { return decoded(picture("png_rgb8_45x31.png")); }

std::ptrdiff_t entriesIn(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

TEST(AssetPath, FindsTheArtworkFromAnyFolderButPrefersTheWorkingOne) {
    const WorkingFolder folder;
    const Bitmap poster = Bitmap::load("poster.png");
    EXPECT_EQ(poster.height(), 4 * poster.width());
    card().save("poster.png");
    EXPECT_EQ(Bitmap::load("poster.png"), card());
}

TEST(AssetPath, LooksInAnAddedFolder) {
    const Folder folder;
    card().save(folder.path / "only here.png");
    detail::addAssetFolder(folder.path);
    EXPECT_EQ(Bitmap::load("only here.png"), card());
}

TEST(AssetPath, NamesEachPlaceTried) {
    const WorkingFolder folder;
    const auto native = [](fs::path path) { return path.make_preferred().string(); };
    EXPECT_TRUE(refuses<FileError>([] { return Bitmap::load("gone.png"); },
                                   {(fs::current_path() / "gone.png").string(), native("bin/assets/gone.png"),
                                    native("share/deuce/assets/gone.png")}));
    EXPECT_TRUE(refuses<FileError>([] { return Bitmap::load(""); }, {"empty"}));
    EXPECT_TRUE(refuses<FileError>([&] { return Bitmap::load(folder.path); }, {"a folder"}));
}

TEST(AssetPath, SuggestsAnotherLetterCase) {
    const Folder folder;
    folder.write("Art/Ball.PNG", picture("png_grey8.png"));
    if (fs::exists(folder.path / "art/ball.png")) GTEST_SKIP() << "this file system ignores letter case";
    EXPECT_TRUE(
        refuses<FileError>([&] { return Bitmap::load(folder.path / "art/ball.png"); }, {"case", "Art/Ball.PNG"}));
}

TEST(SaveBitmap, KeepsEveryPixelOfAnySizeUnderAnyName) {
    const Folder folder;
    const fs::path path = folder.write("größe 写真/-%s 'x'.PNG", "");
    EXPECT_TRUE(holds(30, [&] {
        const Size size{*rc::gen::inRange(1, 40), *rc::gen::inRange(1, 9)};
        auto rgba = *rc::gen::container<std::vector<std::uint8_t>>(4 * size.width * size.height,
                                                                   rc::gen::arbitrary<std::uint8_t>());
        const bool opaque = *rc::gen::arbitrary<bool>();
        for (std::size_t at = 3; opaque && at < rgba.size(); at += 4) rgba[at] = 255;
        Bitmap(size, rgba).save(path);
        RC_ASSERT((Bitmap::load(path) == Bitmap(size, rgba)));
    }));
    EXPECT_EQ(entriesIn(path.parent_path()), 1);
}

TEST(SaveBitmap, WritesJpegOverWhite) {
    const Folder folder;
    decoded(picture("png_palette8_transparent.png")).save(folder.path / "card.jpg");
    EXPECT_TRUE(contentOf(folder.path / "card.jpg").starts_with("\xFF\xD8"));
    const Bitmap saved = Bitmap::load(folder.path / "card.jpg");
    EXPECT_TRUE(near(glm::dvec3(saved.pixel(12, 8)), {255, 0, 0}, 4));
    EXPECT_TRUE(near(glm::dvec3(saved.pixel(36, 24)), {255, 255, 255}, 4));
}

TEST(SaveBitmap, SaysWhyItCannotAndLeavesNothing) {
    const Folder folder;
    EXPECT_TRUE(refuses<FileError>([&] { card().save(folder.path / "no/a.png"); }, {"a.png", "no folder"}));
    EXPECT_TRUE(refuses<FileError>([&] { card().save(folder.path / "a.tiff"); }, {"a.tiff", ".png"}));
    EXPECT_TRUE(refuses<FileError>([&] { card().save(folder.path); }, {"is a folder"}));
    EXPECT_TRUE(refuses<FileError>([&] { Bitmap().save(folder.path / "a.png"); }, {"empty"}));
    EXPECT_EQ(entriesIn(folder.path), 0);
}

} // namespace
} // namespace deuce::test::files
