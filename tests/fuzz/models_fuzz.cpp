#include "models/tidy.hpp"
#include "resources/placeholder_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace deuce::detail;
    const auto obj = [](std::string_view file) {
        return tidyObj(
            file, [](std::string_view name) { return name.size() % 2 == 0; }, [](std::string_view) {});
    };
    const auto standIn = [](std::string_view file) {
        refusePlaceholders(asBytes(file));
        return std::string();
    };
    for (const auto tidy : {+obj, +standIn, &tidyMtl, &tidyPly, &tidyStl, &tidyAse, &tidyCollada}) {
        try {
            tidy(asText({data, size}));
        } catch (const BadContent&) {
        }
    }
    return 0;
}
