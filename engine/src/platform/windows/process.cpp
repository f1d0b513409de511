#include "platform/process.hpp"

#include "platform/windows/win32.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace deuce::detail {

std::filesystem::path programPath() {
    constexpr DWORD maxPathLength = 32768;
    std::wstring path(maxPathLength, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), maxPathLength));
    return path;
}

std::vector<std::string> utf8Arguments(int argc, const char* const* argv) {
    std::vector<std::string> words(argv, argv + argc);
    // main() gets the system's code page, which loses letters. Words that the program made up are left alone.
    if (__argv == nullptr || !std::equal(words.begin(), words.end(), __argv, __argv + __argc)) return words;
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (wide != nullptr && count == argc) std::transform(wide, wide + count, words.begin(), toUtf8);
    LocalFree(wide);
    return words;
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdout, stderr}) {
        std::fflush(stream);
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    }
    // The code page belongs to the console, which outlives the program.
    static const UINT formerCodePage = GetConsoleOutputCP();
    if (GetConsoleOutputCP() != CP_UTF8 && SetConsoleOutputCP(CP_UTF8) != FALSE) {
        std::atexit([] { SetConsoleOutputCP(formerCodePage); });
    }
}

void keepGamepadLibraryLoaded() {
    HMODULE library = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"xinput1_4.dll", &library);
}

bool errorStreamIsTerminal() {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != FALSE &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

} // namespace deuce::detail
