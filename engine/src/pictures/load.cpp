#include "files/asset_path.hpp"
#include "pictures/stb.hpp"

namespace deuce {

using namespace detail;

Bitmap Bitmap::load(const std::filesystem::path& path) {
    const std::filesystem::path found = findAsset(path, "picture");
    try {
        Pixels decoded = decodeWithStb(readFile(found), "picture");
        return BitmapAccess::adopt(decoded.size, std::move(decoded.rgba));
    } catch (const BadContent& cause) {
        throw FileError(message("cannot load the picture ", inQuotes(found.string()), ": ", cause.what()));
    }
}

} // namespace deuce
