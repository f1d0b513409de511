#include "base/type_name.hpp"

#include <cstdlib>
#include <memory>

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

namespace deuce::detail {

std::string unqualifiedName(const std::type_info& type) {
    std::string name = type.name();
#ifndef _MSC_VER
    const auto release = [](char* text) { std::free(text); };
    const std::unique_ptr<char, decltype(release)> demangled(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr));
    if (demangled) name = demangled.get();
#endif
    return name.substr(name.find_last_of(": ", name.find('<')) + 1);
}

} // namespace deuce::detail
