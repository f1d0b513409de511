#include "platform/asset_path.hpp"
#include "platform/read_file.hpp"
#include "resources/pictures/formats.hpp"

namespace deuce {

using namespace detail;

namespace {

template <class Read>
Bitmap bitmapOrError(std::string_view name, Read read) {
    try {
        Pixels upright = read();
        return BitmapAccess::adopt(upright.size, std::move(upright.rgba));
    } catch (const BadContent& cause) {
        throw FileError(message("cannot load the picture ", name, ": ", cause.what()));
    } catch (const std::bad_alloc&) {
        throw FileError(message("cannot load the picture ", name, ": there is not enough memory"));
    }
}

} // namespace

Bitmap Bitmap::load(const std::filesystem::path& path) {
    const std::filesystem::path found = findAsset(path, "picture");
    return bitmapOrError(inQuotes(found.string()), [&] { return readPicture(readFile(found)); });
}

Bitmap Bitmap::decode(std::span<const std::uint8_t> file) {
    return bitmapOrError("in memory", [&] { return readPicture(file); });
}

} // namespace deuce
