#include "app/recording/frame_names.hpp"

#include "base/message.hpp"

#include <algorithm>
#include <charconv>

namespace deuce::detail {

FrameNames::FrameNames(std::string_view pattern) {
    const auto refuse = [pattern] {
        throw InvalidArgument(message("--png: for many frames the name needs one %d or %04d for the number, and %% ",
                                      "for any other %, as in 'f%04d.png'; got ", inQuotes(pattern)));
    };
    std::string* text = &before;
    for (std::string_view rest = pattern; !rest.empty();) {
        if (rest.front() != '%' || rest.starts_with("%%")) {
            *text += rest.front();
            rest.remove_prefix(rest.front() == '%' ? 2 : 1);
            continue;
        }
        const std::size_t end = rest.find_first_not_of("0123456789", 1);
        if (text == &after || end > 4 || rest[end] != 'd') refuse();
        std::from_chars(rest.data() + 1, rest.data() + end, digits);
        rest.remove_prefix(end + 1);
        text = &after;
    }
    if (text != &after) refuse();
}

std::string FrameNames::of(std::int64_t frame) const {
    const std::string number = std::to_string(frame);
    return before + std::string(digits - std::min(digits, number.size()), '0') + number + after;
}

} // namespace deuce::detail
