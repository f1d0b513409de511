#pragma once

#include "base/message.hpp"

#include <exception>
#include <functional>

namespace deuce::detail {

/// Calls a plot's function, and puts the plot's name in any error. The engine's errors keep their type, and others are
/// nested in an Error.
template <class Value>
Value sampleNamed(std::string_view kind, std::string_view name, const std::function<Value()>& sample) {
    const auto named = [&](const std::exception& error) {
        return message(kind, " ", inQuotes(name), ": ", error.what());
    };
    try {
        return sample();
    } catch (const StaleHandle& error) {
        throw StaleHandle(named(error));
    } catch (const InvalidArgument& error) {
        throw InvalidArgument(named(error));
    } catch (const FileError& error) {
        throw FileError(named(error));
    } catch (const GraphicsError& error) {
        throw GraphicsError(named(error));
    } catch (const std::exception& error) {
        std::throw_with_nested(Error(named(error)));
    }
}

} // namespace deuce::detail
