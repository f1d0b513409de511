#pragma once

#include <string>
#include <typeinfo>

namespace deuce::detail {

/// The type's name as its source spells it, without namespaces or enclosing classes.
std::string unqualifiedName(const std::type_info& type);

} // namespace deuce::detail
