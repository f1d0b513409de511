#include "resources/pictures/formats.hpp"

#include <algorithm>
#include <array>

// stb reads two of the seven kinds, takes every maximum for 255 and swaps the bytes of 16-bit samples.

namespace deuce::detail {
namespace {

class PnmReader : public ByteReader {
public:
    explicit PnmReader(Bytes file) : ByteReader(file, "PNM") {}

    /// The next byte that is neither space nor comment.
    char letter() {
        for (;;) {
            const char next = nextOutsideComments();
            if (!isSpace(next)) return next;
        }
    }
    /// Takes the one space after it too, so a number that was cut short is seen to be.
    std::string word() {
        std::string text;
        for (char next = letter(); !isSpace(next); next = nextOutsideComments()) text += next;
        return text;
    }
    std::int64_t number() {
        const std::string digits = word();
        if (digits.size() > 18 || digits.find_first_not_of("0123456789") != std::string::npos) {
            refuse("the PNM file is damaged: a number was expected before byte ", position());
        }
        return std::stoll(digits);
    }

private:
    static bool isSpace(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
    char nextOutsideComments() {
        auto next = static_cast<char>(byte());
        if (next != '#') return next;
        while (next != '\n' && next != '\r') next = static_cast<char>(byte());
        return next;
    }
};

struct Pnm {
    int kind = 0; ///< 1 to 3 are text and 4 to 6 binary, each as bits, grey and colour. 7 names its fields.
    Size size{};
    std::int64_t channels = 1;
    std::int64_t maximum = 1;

    [[nodiscard]] std::uint64_t minBytes() const {
        if (kind == 4) return (size.width + std::uint64_t{7}) / 8 * size.height;
        return channels * size.width * size.height * (kind > 4 && maximum > 255 ? 2 : 1);
    }
};

Pnm readPnmHeader(PnmReader& reader) {
    Pnm pnm{reader.take(2)[1] - '0'};
    std::int64_t width = 0;
    std::int64_t height = 0;
    if (pnm.kind == 7) {
        for (std::string field = reader.word(); field != "ENDHDR"; field = reader.word()) {
            if (field == "WIDTH") width = reader.number();
            if (field == "HEIGHT") height = reader.number();
            if (field == "DEPTH") pnm.channels = reader.number();
            if (field == "MAXVAL") pnm.maximum = reader.number();
            if (field.starts_with("CMYK")) refuse("this is a CMYK PAM file; save it as PNG or JPEG");
        }
    } else {
        width = reader.number();
        height = reader.number();
        if (pnm.kind % 3 != 1) pnm.maximum = reader.number();
        if (pnm.kind % 3 == 0) pnm.channels = 3;
    }
    pnm.size = checkedSize(width, height);
    if (pnm.channels < 1 || pnm.channels > 4 || pnm.maximum < 1 || pnm.maximum > 65535) {
        refuse("the PNM file is damaged: it claims ", pnm.channels, " channels with a maximum of ", pnm.maximum);
    }
    // A header written as Windows text ends in two bytes, which only the file's length tells from a first sample of 10.
    if (pnm.kind >= 4 && reader.rest().size() == pnm.minBytes() + 1) {
        reader.seek(reader.position() - 1);
        reader.take(hasAt(reader.rest(), 0, "\r\n") ? 2 : 1);
    }
    return pnm;
}

/// `sample(x)` gives the next sample, which is in column x.
template <class Sample>
Pixels gatherSamples(const Pnm& pnm, Sample sample) {
    std::vector<std::uint8_t> levels(pnm.maximum + 1);
    for (std::int64_t level = 0; level <= pnm.maximum; ++level) {
        levels[level] = static_cast<std::uint8_t>((level * 255 + pnm.maximum / 2) / pnm.maximum);
    }
    Pixels picture{pnm.size, std::vector<std::uint8_t>(std::size_t{4} * pnm.size.width * pnm.size.height)};
    auto out = picture.rgba.begin();
    for (int y = 0; y < pnm.size.height; ++y) {
        for (int x = 0; x < pnm.size.width; ++x) {
            std::array<std::uint8_t, 4> pixel{0, 255, 0, 255};
            for (int channel = 0; channel < pnm.channels; ++channel) {
                const std::int64_t level = sample(x);
                if (level < 0 || level > pnm.maximum) refuse("the PNM file is damaged: a sample is past its maximum");
                pixel[channel] = levels[level];
            }
            if (pnm.channels < 3) pixel = {pixel[0], pixel[0], pixel[0], pixel[1]};
            out = std::copy(pixel.begin(), pixel.end(), out);
        }
    }
    return picture;
}

} // namespace

Pixels readPnm(Bytes file) {
    PnmReader reader(file);
    const Pnm pnm = readPnmHeader(reader);
    if (reader.rest().size() < pnm.minBytes()) refuse("the PNM file is truncated");
    // Where a sample is one bit, 1 is black.
    if (pnm.kind == 1) return gatherSamples(pnm, [&](int) { return '1' - reader.letter(); });
    if (pnm.kind <= 3) return gatherSamples(pnm, [&](int) { return reader.number(); });
    if (pnm.kind == 4) {
        return gatherSamples(pnm, [&, bits = 0](int x) mutable {
            if (x % 8 == 0) bits = reader.byte();
            return ~bits >> (7 - x % 8) & 1;
        });
    }
    return gatherSamples(pnm, [&](int) { return reader.big(pnm.maximum > 255 ? 2 : 1); });
}

} // namespace deuce::detail
