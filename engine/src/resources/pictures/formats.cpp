#include "resources/pictures/formats.hpp"

#include "platform/read_file.hpp"
#include "resources/placeholder_check.hpp"

#include <algorithm>
#include <array>

namespace deuce::detail {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    std::string_view format;
};

constexpr std::array otherFormats{
    Signature{"II*\0"sv, "a TIFF"},
    Signature{"MM\0*"sv, "a TIFF"},
    Signature{"II+\0"sv, "a TIFF"},
    Signature{"MM\0+"sv, "a TIFF"},
    Signature{"8BPS", "a Photoshop PSD"},
    Signature{"gimp xcf", "a GIMP XCF"},
    Signature{"\xFF\x0A", "a JPEG XL"},
    Signature{"\0\0\0\x0CJXL "sv, "a JPEG XL"},
    Signature{"\0\0\0\x0CjP"sv, "a JPEG 2000"},
    Signature{"\xFF\x4F\xFF\x51", "a JPEG 2000"},
    Signature{"%PDF", "a PDF"},
    Signature{"%!PS", "a PostScript"},
    Signature{"\0\0\1\0"sv, "an ICO"},
    Signature{"v/1\x01", "an OpenEXR"},
    Signature{"DDS ", "a DDS"},
    Signature{"\xABKTX", "a KTX"},
    Signature{"qoif", "a QOI"},
    Signature{"\x0A\x05\x01", "a PCX"},
    Signature{"PK\3\4", "a ZIP"},
};

/// Empty if it is none that people are known to try.
std::string_view otherFormatOf(Bytes file) {
    for (const Signature& signature : otherFormats) {
        if (hasAt(file, 0, signature.bytes)) return signature.format;
    }
    const auto mentions = [&](std::string_view word, std::size_t within) {
        return asText(file).substr(0, within).find(word) != std::string_view::npos;
    };
    if (hasAt(file, 4, "ftyp")) {
        if (mentions("avif", 48) || mentions("avis", 48)) return "an AVIF";
        return mentions("hei", 48) || mentions("mif1", 48) || mentions("hevc", 48) ? "a HEIC" : "a video";
    }
    return mentions("<svg", 4096) ? "an SVG" : "";
}

} // namespace

Size checkedSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) refuse("its header claims a size of ", width, "x", height);
    if (width > maxPixels / height) {
        refuse("it is too large: its header claims ", width, "x", height, " pixels, and the limit is ", maxPixels,
               " (16384x16384)");
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Pixels readPicture(Bytes file, ColorProfile profile) {
    if (file.size() > maxFileBytes) refuse("the file is larger than the limit of 2 GiB");
    if (hasAt(file, 0, "\x89PNG")) return readPng(file, profile);
    if (hasAt(file, 0, "\xFF\xD8")) return readJpeg(file, profile);
    if (hasAt(file, 0, "GIF8")) return readGif(file);
    if (hasAt(file, 0, "BM")) return readBmp(file);
    if (hasAt(file, 0, "RIFF") && hasAt(file, 8, "WEBP")) return readWebp(file, profile);
    if (file.size() > 1 && file[0] == 'P' && file[1] >= '1' && file[1] <= '7') return readPnm(file);
    if (looksLikeTga(file)) return readTga(file);
    refusePlaceholders(file);
    if (hasAt(file, 0, "#?R"))
        refuse("this is a Radiance HDR file; give its path to Scene::setEnvironment, or save it as PNG or JPEG");
    if (const std::string_view format = otherFormatOf(file); !format.empty()) {
        refuse("this is ", format, " file; save it as PNG or JPEG");
    }
    refuse("its content is not PNG, JPEG, WebP, GIF, BMP, TGA or PNM");
}

} // namespace deuce::detail
