#include "resources/pictures/formats.hpp"
#include "small_heap.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const deuce::detail::Pixels picture = deuce::detail::readPicture({data, size});
        if (picture.rgba.size() != std::size_t{4} * picture.size.width * picture.size.height) std::abort();
    } catch (const deuce::detail::BadContent&) {
    } catch (const std::bad_alloc&) {
    }
    return 0;
}
