#include "base/bytes.hpp"
#include "models/referenced_path.hpp"
#include "platform/case_insensitive_path.hpp"
#include "platform/read_file.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace deuce::detail;
    for (const std::filesystem::path& candidate : candidatePaths(asText({data, size}))) {
        const std::string text = candidate.string();
        if (text.empty() || candidate.is_absolute() || text.find('\0') != std::string::npos) std::abort();
        if (text.find("..") != std::string::npos) continue;
        const auto found = findIgnoringCase("tests/data/models" / candidate);
        if (found && !isFile(*found)) std::abort();
    }
    return 0;
}
