#include "models/sanitize/sanitize.hpp"
#include "resources/placeholder_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace deuce::detail;
    const auto obj = [](std::string_view file) {
        return sanitizeObj(
            file, [](std::string_view name) { return name.size() % 2 == 0; }, [](std::string_view) {});
    };
    const auto placeholder = [](std::string_view file) {
        refusePlaceholders(asBytes(file));
        return std::string();
    };
    for (const auto sanitize :
         {+obj, +placeholder, &sanitizeMtl, &sanitizePly, &sanitizeStl, &sanitizeAse, &sanitizeCollada}) {
        try {
            sanitize(asText({data, size}));
        } catch (const BadContent&) {
        }
    }
    return 0;
}
