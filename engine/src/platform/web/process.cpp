#include "platform/process.hpp"

#include "platform/isolation.hpp"

#include <system_error>

namespace deuce::detail {

/// A page's files are in memory, and its assets are in /bin/assets.
std::filesystem::path programPath() { return "/bin/page"; }

std::vector<std::string> utf8Arguments(int argc, const char* const* argv) { return {argv, argv + argc}; }

void prepareStandardStreams() {}

void keepGamepadLibraryLoaded() {}

bool errorStreamIsTerminal() { return false; }

bool canIsolate() { return false; }

bool runIsolated(IsolatedWork /*work*/, const std::string& /*argument*/,
                 const std::function<void(std::FILE*)>& /*receive*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}

void limitIsolatedWork(unsigned /*seconds*/, std::uint64_t /*bytes*/) {}

} // namespace deuce::detail
