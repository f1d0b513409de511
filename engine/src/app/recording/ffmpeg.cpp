#include "app/recording/ffmpeg.hpp"

#include "base/message.hpp"

#include <system_error>

namespace deuce::detail {

Ffmpeg::Ffmpeg(std::string film, const std::vector<std::string>& arguments) : film(std::move(film)) {
    std::vector<std::string> words{"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    try {
        process.emplace(std::move(words));
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory) {
            fail("ffmpeg is not on the PATH; install it (on Debian, apt install ffmpeg)");
        }
        fail(message("ffmpeg did not start: ", error.code().message()));
    }
}

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
    if (process && process->write(bytes)) return;
    finish();
    fail("ffmpeg stopped before the last frame");
}

void Ffmpeg::finish() {
    if (!process) fail("ffmpeg has stopped");
    ExitStatus status;
    try {
        status = process->wait();
    } catch (const std::system_error& error) {
        process.reset();
        fail(message("ffmpeg's exit status is unknown: ", error.code().message()));
    }
    process.reset();
    const std::string errors = status.errors.substr(0, status.errors.find_last_not_of('\n') + 1);
    const std::string quotation = errors.empty() ? "" : ":\n" + errors;
    if (!status.crash.empty()) fail(message("ffmpeg died (", status.crash, ")", quotation));
    if (status.code != 0) fail(message("ffmpeg failed with exit code ", status.code, quotation));
    // Before version 6, it still exits with 0 if the disk fills up as it closes the file.
    if (errors.find("Error") != std::string::npos) fail("ffmpeg failed" + quotation);
}

void Ffmpeg::fail(std::string_view cause) const {
    throw FileError(message("cannot record ", inQuotes(film), ": ", cause));
}

} // namespace deuce::detail
