// Before GCC 12.3, MinGW's std::filesystem::path decodes a narrow string in the C locale, though it encodes one as
// UTF-8. It does so in the caller's own code, so the build has the linker put this function in place of that decoder.

#ifdef DEUCE_PATH_DECODER

#include <codecvt>

namespace deuce::detail {

std::codecvt_base::result decodePath(const void* facet, std::mbstate_t& state, const char* from, const char* fromEnd,
                                     const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                     wchar_t*& toNext) __asm__(DEUCE_PATH_DECODER);

std::codecvt_base::result decodePath(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                     const char* fromEnd, const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                     wchar_t*& toNext) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}

} // namespace deuce::detail

#endif
