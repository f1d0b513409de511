#include "models/md2.hpp"
#include "models/sanitize/sanitize.hpp"
#include "resources/placeholder_check.hpp"
#include "small_heap.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace deuce::detail;
    const auto obj = [](std::string_view file) {
        return sanitizeObj(
            file, [](std::string_view name) { return name.size() % 2 == 0; }, [](std::string_view) {},
            [](const std::string&) {});
    };
    const auto mtl = [](std::string_view file) { return sanitizeMtl(file, [](const std::string&) {}); };
    const auto ply = [](std::string_view file) {
        PlyFaces faces;
        return sanitizePly(file, faces, [](const std::string&) {});
    };
    const auto md2 = [](std::string_view file) {
        importMd2("a.md2", asBytes(file));
        return std::string();
    };
    const auto placeholder = [](std::string_view file) {
        refusePlaceholders(asBytes(file));
        return std::string();
    };
    for (const auto sanitize : {+obj, +placeholder, +mtl, +ply, +md2, &sanitizeStl, &sanitizeAse, &sanitizeCollada}) {
        try {
            sanitize(asText({data, size}));
        } catch (const BadContent&) {
        } catch (const std::bad_alloc&) {
        }
    }
    return 0;
}
