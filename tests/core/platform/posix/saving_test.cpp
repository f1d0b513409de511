#include "core/pictures/picture_checks.hpp"

#include <csignal>

#include <sys/resource.h>

namespace deuce::test::files {
namespace {

Bitmap card() { return decoded(picture("png_rgb8_45x31.png")); }

TEST(SaveBitmap, LeavesTheOldFileWhenTheWriteFails) {
    const Folder folder;
    const fs::path path = folder.write("old.png", "old");
    const Bitmap bitmap = card();
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{20, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const auto result = refuses<FileError>([&] { bitmap.save(path); }, {"old.png", "too large"});
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_TRUE(result);
    EXPECT_EQ(contentOf(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 1);
}

TEST(SaveBitmap, KeepsALinkAndThePermissions) {
    const Folder folder;
    const fs::path real = folder.write("real.png", "old");
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real.png", folder.path / "link.png");
    card().save(folder.path / "link.png");
    EXPECT_TRUE(fs::is_symlink(folder.path / "link.png"));
    EXPECT_EQ(Bitmap::load(real), card());
    EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

} // namespace
} // namespace deuce::test::files
