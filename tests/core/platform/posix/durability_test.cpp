#include "support/expect.hpp"
#include "support/sample_files.hpp"

#include <deuce/core.hpp>

#include <gmock/gmock.h>

#include <array>

#include <sys/stat.h>

namespace {
std::function<int(int)> onFsync;
}

/// Takes the place of the C library's in this program.
extern "C" int fsync(int fd) { return onFsync ? onFsync(fd) : 0; }

namespace deuce::test::files {
namespace {

Bitmap onePixel() { return {{1, 1}, std::array<std::uint8_t, 4>{1, 2, 3, 255}}; }

TEST(Durability, AFileIsFlushedBeforeItIsRenamedAndItsFolderAfter) {
    const Folder folder;
    const fs::path path = folder.write("a.png", "old");
    std::vector<std::string> flushed;
    onFsync = [&](int descriptor) {
        struct stat status {};
        fstat(descriptor, &status);
        const std::string what = S_ISDIR(status.st_mode) ? "folder" : status.st_size > 0 ? "new bytes" : "nothing";
        flushed.push_back(what + (contentOf(path) == "old" ? " before" : " after"));
        return 0;
    };
    onePixel().save(path);
    onFsync = nullptr;
    EXPECT_THAT(flushed, testing::ElementsAre("new bytes before", "folder after"));
}

TEST(Durability, AFailedFlushLeavesTheOldFile) {
    const Folder folder;
    const fs::path path = folder.write("a.png", "old");
    onFsync = [](int /*descriptor*/) {
        errno = ENOSPC;
        return -1;
    };
    EXPECT_TRUE(refuses<FileError>([&] { onePixel().save(path); }, {"a.png", "No space"}));
    onFsync = nullptr;
    EXPECT_EQ(contentOf(path), "old");
}

} // namespace
} // namespace deuce::test::files
