#include "resources/pictures/formats.hpp"

#include <cstdlib>

// A few bytes can stand for a gigabyte of pixels, and filling those would take all the fuzzer's time.
// tests/fuzz/run has malloc refuse large blocks, and these turn that into std::bad_alloc.
void* operator new(std::size_t size) {
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const deuce::detail::Pixels picture = deuce::detail::readPicture({data, size});
        if (picture.rgba.size() != std::size_t{4} * picture.size.width * picture.size.height) std::abort();
    } catch (const deuce::detail::BadContent&) {
    } catch (const std::bad_alloc&) {
    }
    return 0;
}
