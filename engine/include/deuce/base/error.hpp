#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>

namespace deuce {

/// The base of every exception that the engine throws. Its message names the node, file or value at fault.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A value out of range, or a request that makes no sense. The scene is as it was before the call.
class InvalidArgument : public Error {
public:
    using Error::Error;
};

/// A handle whose node was removed, whose behaviour was detached, or whose scene is gone.
class StaleHandle : public Error {
public:
    using Error::Error;
};

/// A file that cannot be found, read, understood or written.
class FileError : public Error {
public:
    using Error::Error;
};

/// A display or an OpenGL driver that cannot do what was asked.
class GraphicsError : public Error {
public:
    using Error::Error;
};

/// Sends warnings, such as a model's missing texture, to `handler`. An empty one restores the default, stderr.
void setWarningHandler(std::function<void(std::string_view)> handler);

} // namespace deuce
