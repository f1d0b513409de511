#pragma once

#include "base/message.hpp"

#include <span>
#include <vector>

namespace deuce::detail {

using Bytes = std::span<const std::uint8_t>;

/// Why some bytes cannot be used. Whoever knows the file's name turns it into a FileError.
class BadContent : public Error {
public:
    using Error::Error;
};

template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
    throw BadContent(message(parts...));
}

inline std::string_view asText(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

inline Bytes asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Whether `text` stands at `offset`.
inline bool hasAt(Bytes bytes, std::size_t offset, std::string_view text) {
    return offset <= bytes.size() && asText(bytes).substr(offset).starts_with(text);
}

/// Reads a file's fields in order, and refuses the file as truncated where they run out.
class ByteReader {
public:
    ByteReader(Bytes bytes, std::string_view format) : all(bytes), format(format) {}

    [[nodiscard]] std::size_t position() const { return at; }
    [[nodiscard]] Bytes rest() const { return all.subspan(at); }
    Bytes take(std::uint64_t count) {
        if (count > all.size() - at) refuse("the ", format, " file is truncated");
        at += count;
        return all.subspan(at - count, count);
    }
    void seek(std::uint64_t offset) {
        at = 0;
        take(offset);
    }
    std::uint8_t byte() { return take(1)[0]; }
    /// A whole number of up to 4 bytes, low byte first.
    std::uint32_t little(int count) {
        std::uint32_t value = 0;
        for (int place = 0; place < count; ++place) value |= std::uint32_t{byte()} << (8 * place);
        return value;
    }
    /// A whole number of up to 4 bytes, high byte first.
    std::uint32_t big(int count) {
        std::uint32_t value = 0;
        for (int place = 0; place < count; ++place) value = value << 8U | byte();
        return value;
    }

private:
    Bytes all;
    std::string_view format;
    std::size_t at = 0;
};

} // namespace deuce::detail
