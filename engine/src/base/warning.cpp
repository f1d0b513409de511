#include "base/message.hpp"

#include <cstdio>
#include <memory>
#include <mutex>

namespace deuce {
namespace {

using WarningHandler = std::function<void(std::string_view)>;

struct WarningSink {
    std::recursive_mutex mutex;              // Recursive, as a handler may warn or set another handler.
    std::shared_ptr<WarningHandler> handler; // Shared, so that a running handler outlives its replacement.
};

WarningSink& warningSink() {
    static WarningSink sink;
    return sink;
}

} // namespace

void setWarningHandler(std::function<void(std::string_view)> handler) {
    auto other = handler ? std::make_shared<WarningHandler>(std::move(handler)) : nullptr;
    const std::lock_guard lock(warningSink().mutex);
    warningSink().handler.swap(other);
}

void detail::warn(std::string_view text) {
    // Held during the call, since every thread calls the same handler object.
    const std::lock_guard lock(warningSink().mutex);
    if (const auto handler = warningSink().handler) {
        (*handler)(text);
    } else {
        const std::string line = message("warning: ", text, "\n");
        std::fwrite(line.data(), 1, line.size(), stderr);
    }
}

} // namespace deuce
