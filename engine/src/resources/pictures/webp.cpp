#include "resources/pictures/formats.hpp"

#include <webp/decode.h>
#include <webp/demux.h>

namespace deuce::detail {

Pixels readWebp(Bytes file, ColorProfile profile) {
    ByteReader reader(file, "WebP");
    reader.seek(4);
    reader.take(reader.little(4));

    const auto require = [](bool sound) {
        if (!sound) refuse("the WebP file is damaged");
    };
    const WebPData data{file.data(), file.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> parts(WebPDemux(&data), WebPDemuxDelete);
    require(parts != nullptr);
    const Size size = checkedSize(WebPDemuxGetI(parts.get(), WEBP_FF_CANVAS_WIDTH),
                                  WebPDemuxGetI(parts.get(), WEBP_FF_CANVAS_HEIGHT));

    // An animation's first frame may cover only a part of the canvas, which the demuxer has checked.
    WebPIterator frame{};
    require(WebPDemuxGetFrame(parts.get(), 1, &frame) != 0);
    Pixels picture{size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height)};
    const std::size_t start = (static_cast<std::size_t>(frame.y_offset) * size.width + frame.x_offset) * 4;
    require(start < picture.rgba.size() &&
            WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, &picture.rgba[start],
                               picture.rgba.size() - start, size.width * 4) != nullptr);

    const auto chunkNamed = [&](const char* name) {
        WebPChunkIterator found{};
        return WebPDemuxGetChunk(parts.get(), name, 1, &found) != 0 ? Bytes(found.chunk.bytes, found.chunk.size)
                                                                    : Bytes();
    };
    if (profile == ColorProfile::Apply) convertToSrgb(picture, chunkNamed("ICCP"));
    return applyOrientation(std::move(picture), exifOrientation(chunkNamed("EXIF")));
}

} // namespace deuce::detail
