// Stands in for ffmpeg under Wine, as Debian has none for Windows. Its "film" says how many bytes came in.

#include "platform/files.hpp"
#include "platform/process.hpp"

#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

int main(int argc, char** argv) {
    using namespace deuce::detail;
    _setmode(_fileno(stdin), _O_BINARY);
    std::size_t total = 0;
    std::array<char, 4096> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stdin)) total += count;

    const std::string output = utf8Arguments(argc, argv).back();
    if (!output.starts_with("file:")) return 0;
    if (std::getenv("FAKE_FFMPEG_FAILS") != nullptr) {
        std::fputs("no room for it\n", stderr);
        return 3;
    }
    const File film = openFile(output.substr(5), OpenMode::Overwrite);
    return film && std::fputs(std::to_string(total).c_str(), film.get()) >= 0 ? 0 : 1;
}
