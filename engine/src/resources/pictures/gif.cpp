#include "resources/pictures/formats.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace deuce::detail {
namespace {

/// Reads a GIF's first frame through giflib.
class GifReader {
public:
    explicit GifReader(Bytes file) : rest(file) {
        int error = 0;
        gif.reset(DGifOpen(this, &GifReader::supply, &error));
        require(gif != nullptr);
    }

    /// Skips to the frame's pixels.
    void findFrame() {
        for (GifRecordType type{}; type != IMAGE_DESC_RECORD_TYPE;) {
            require(DGifGetRecordType(gif.get(), &type) == GIF_OK);
            if (type == TERMINATE_RECORD_TYPE) refuse("the GIF file is damaged: it has no frame");
            if (type == EXTENSION_RECORD_TYPE) readExtension();
        }
        require(DGifGetImageDesc(gif.get()) == GIF_OK);
    }

    /// Whatever the frame does not cover stays transparent, as in a browser.
    void drawFrame(Pixels& picture) {
        const GifImageDesc& frame = gif->Image;
        const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
        require(palette != nullptr && frame.Left + frame.Width <= picture.size.width &&
                frame.Top + frame.Height <= picture.size.height);
        std::vector<GifPixelType> indices(frame.Width);
        for (const int row : rowOrder(frame)) {
            if (DGifGetLine(gif.get(), indices.data(), frame.Width) != GIF_OK) {
                require(!truncated);
                refuse("the GIF file is damaged: its data ends before its pixels do");
            }
            std::size_t at = (static_cast<std::size_t>(frame.Top + row) * picture.size.width + frame.Left) * 4;
            for (const int index : indices) {
                if (index != transparentIndex) {
                    const GifColorType color = index < palette->ColorCount ? palette->Colors[index] : GifColorType{};
                    const std::array<std::uint8_t, 4> rgba{color.Red, color.Green, color.Blue, 255};
                    std::copy(rgba.begin(), rgba.end(), &picture.rgba[at]);
                }
                at += 4;
            }
        }
    }

private:
    struct Closer {
        void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
    };

    static int supply(GifFileType* file, GifByteType* data, int wanted) {
        auto& reader = *static_cast<GifReader*>(file->UserData);
        const std::size_t count = std::min<std::size_t>(wanted, reader.rest.size());
        std::copy_n(reader.rest.begin(), count, data);
        reader.rest = reader.rest.subspan(count);
        reader.truncated |= static_cast<int>(count) < wanted;
        return static_cast<int>(count);
    }

    /// An interlaced frame stores every eighth row first, and then fills the gaps in three passes.
    static std::vector<int> rowOrder(const GifImageDesc& frame) {
        std::vector<int> rows(frame.Height);
        std::iota(rows.begin(), rows.end(), 0);
        const auto pass = [](int row) { return -std::countr_zero(static_cast<unsigned>(row) | 8U); };
        if (frame.Interlace)
            std::stable_sort(rows.begin(), rows.end(), [&](int a, int b) { return pass(a) < pass(b); });
        return rows;
    }

    void require(bool valid) const {
        if (!valid) refuse("the GIF file is ", truncated ? "truncated" : "damaged");
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        require(DGifGetExtension(gif.get(), &code, &block) == GIF_OK);
        GraphicsControlBlock control{};
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr &&
            DGifExtensionToGCB(*block, block + 1, &control) == GIF_OK) {
            transparentIndex = control.TransparentColor;
        }
        while (block != nullptr) require(DGifGetExtensionNext(gif.get(), &block) == GIF_OK);
    }

    Bytes rest;
    bool truncated = false;
    int transparentIndex = NO_TRANSPARENT_COLOR;
    std::unique_ptr<GifFileType, Closer> gif;
};

} // namespace

// Not through stb, which refuses a stream that starts without a clear code or defers one.
Pixels readGif(Bytes file) {
    ByteReader header(file, "GIF");
    header.seek(6);
    const std::uint32_t width = header.little(2);
    const Size size = checkedSize(width, header.little(2));
    GifReader reader(file);
    reader.findFrame();
    Pixels picture{size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height)};
    reader.drawFrame(picture);
    return picture;
}

} // namespace deuce::detail
