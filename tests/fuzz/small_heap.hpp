#pragma once

#include <cstdlib>
#include <new>

// A few bytes can stand for a gigabyte of pixels or triangles, and filling those would take all the fuzzer's time.
// tests/fuzz/run has malloc refuse large blocks, and these turn that into std::bad_alloc.
// NOLINTBEGIN(misc-definitions-in-headers): each target is one program, and these may not be inline.
void* operator new(std::size_t size) {
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers)
