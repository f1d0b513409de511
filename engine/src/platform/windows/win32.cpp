#include "platform/windows/win32.hpp"

#include <algorithm>
#include <system_error>

namespace deuce::detail {
namespace {

/// Quotes one word, so that the C runtime of the child reads it back unchanged.
std::wstring quoteArgument(const std::wstring& word) {
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        // Backslashes are special only before a quote.
        if (letter == L'"') quoted.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted + std::wstring(backslashes, L'\\') + L'"';
}

void checkWin32(BOOL succeeded) {
    if (succeeded == FALSE) throw std::system_error(lastWin32Error());
}

} // namespace

std::error_code lastWin32Error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::wstring toUtf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string toUtf8(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                      static_cast<int>(narrow.size()), nullptr, nullptr));
    return narrow;
}

Win32Pipe::Win32Pipe() {
    constexpr DWORD bufferBytes = 1U << 20U;
    HANDLE read = nullptr;
    HANDLE write = nullptr;
    checkWin32(CreatePipe(&read, &write, nullptr, bufferBytes));
    readEnd.reset(read);
    writeEnd.reset(write);
}

Win32Handle startProcess(const std::filesystem::path& program, const std::vector<std::string>& words,
                         StandardHandles streams) {
    std::wstring commandLine;
    for (const std::string& word : words)
        commandLine += (commandLine.empty() ? L"" : L" ") + quoteArgument(toUtf16(word));

    const Win32Handle nowhere(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                          nullptr, OPEN_EXISTING, 0, nullptr));
    std::vector<HANDLE> inherited;
    for (HANDLE* stream : {&streams.input, &streams.output, &streams.errors}) {
        if (*stream == nullptr) *stream = nowhere.get();
        checkWin32(SetHandleInformation(*stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
        if (std::find(inherited.begin(), inherited.end(), *stream) == inherited.end()) inherited.push_back(*stream);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    checkWin32(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes(
        startup.lpAttributeList, DeleteProcThreadAttributeList);
    checkWin32(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                         inherited.size() * sizeof(HANDLE), nullptr, nullptr));
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams.input;
    startup.StartupInfo.hStdOutput = streams.output;
    startup.StartupInfo.hStdError = streams.errors;

    PROCESS_INFORMATION started{};
    checkWin32(CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE,
                              EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP, nullptr,
                              nullptr, &startup.StartupInfo, &started));
    CloseHandle(started.hThread);
    return Win32Handle(started.hProcess);
}

DWORD waitForProcess(HANDLE process) {
    DWORD code = 0;
    WaitForSingleObject(process, INFINITE);
    checkWin32(GetExitCodeProcess(process, &code));
    return code;
}

} // namespace deuce::detail
