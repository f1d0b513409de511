#pragma once

// What compilers and their standard libraries spell differently.

#include <cstring>
#include <memory>
#include <type_traits>

#ifdef __GNUC__
#define DEUCE_ALWAYS_INLINE [[gnu::always_inline]]
#define DEUCE_INLINE_LAMBDA __attribute__((always_inline))
#define DEUCE_NOINLINE [[gnu::noinline]]
#else
#define DEUCE_ALWAYS_INLINE
#define DEUCE_INLINE_LAMBDA
#define DEUCE_NOINLINE
#endif

#if defined(__GNUC__) && !defined(__clang__) // Clang refuses it on a function that is DEUCE_VECTORISED.
#define DEUCE_FLATTEN [[gnu::flatten]]
#else
#define DEUCE_FLATTEN
#endif

namespace deuce::detail {

/// Asks the processor to fetch the cache line at `address`, which will soon be read.
DEUCE_ALWAYS_INLINE inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The same for a line that will be written, and not read again soon.
DEUCE_ALWAYS_INLINE inline void prefetchForWrite([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 1, 2);
#endif
}

/// As std::bit_cast, which Emscripten 3.1 lacks.
template <class To, class From>
DEUCE_ALWAYS_INLINE inline To bitCast(const From& from) {
    static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To> && std::is_trivially_copyable_v<From>);
    To to;
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

/// As std::make_unique_for_overwrite, which Emscripten 3.1 lacks.
template <class T>
std::unique_ptr<T> makeUninitialised() {
    return std::unique_ptr<T>(new T);
}

} // namespace deuce::detail
