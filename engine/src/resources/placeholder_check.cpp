#include "resources/placeholder_check.hpp"

#include "base/ascii.hpp"

namespace deuce::detail {

void refusePlaceholders(Bytes file) {
    if (file.empty()) refuse("the file is empty");
    std::string start = lowerCase(asText(file).substr(0, 256));
    start.erase(0, start.find_first_not_of(" \t\r\n\xEF\xBB\xBF"));
    if (start.starts_with("version https://git-lfs")) {
        refuse("this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    }
    if (start.starts_with("<!doctype html") || start.starts_with("<html")) {
        refuse("this is an HTML web page, not the file itself; download it again");
    }
}

} // namespace deuce::detail
