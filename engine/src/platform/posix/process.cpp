#include "platform/process.hpp"

#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace deuce::detail {

std::filesystem::path programPath() {
    std::error_code ignored;
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::vector<std::string> utf8Arguments(int argc, const char* const* argv) { return {argv, argv + argc}; }

void prepareStandardStreams() {}

void keepGamepadLibraryLoaded() {}

bool errorStreamIsTerminal() { return isatty(STDERR_FILENO) != 0; }

} // namespace deuce::detail
