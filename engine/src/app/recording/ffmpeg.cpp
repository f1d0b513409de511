#include "app/recording/ffmpeg.hpp"

#include "base/message.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::detail {
namespace {

/// The end of what comes from `descriptor` before it closes.
std::string lastWords(int descriptor) {
    constexpr std::size_t mostKept = 2000;
    std::string text;
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = read(descriptor, chunk.data(), chunk.size())) != 0;) {
        if (count < 0 && errno != EINTR) break;
        if (count > 0) text.append(chunk.data(), count);
        if (text.size() > mostKept) text.erase(0, text.size() - mostKept);
    }
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

/// Returns an errno value, or 0.
int spawn(pid_t& process, std::vector<std::string> words, int input, int errors) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, errors, STDERR_FILENO);
    // In a process group of its own, it gets no Ctrl-C, and so can finish the file.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process, argv.front(), &streams, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

} // namespace

void Ffmpeg::Descriptor::close() {
    if (number >= 0) ::close(std::exchange(number, -1));
}

Ffmpeg::Ffmpeg(std::string film, const std::vector<std::string>& arguments) : film(std::move(film)) {
    Descriptor theirInput;
    Descriptor theirErrors;
    connect(input, theirInput);
    connect(errors, theirErrors);
    std::vector<std::string> words{"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const int error = spawn(process, std::move(words), theirInput.number, theirErrors.number);
    if (error == ENOENT) fail("ffmpeg is not on the PATH; install it (on Debian, apt install ffmpeg)");
    if (error != 0) fail(message("ffmpeg did not start: ", std::strerror(error)));
    log = std::async(std::launch::async, lastWords, errors.number);
}

Ffmpeg::~Ffmpeg() {
    if (process == 0) return;
    kill(-process, SIGKILL);
    wait();
}

/// Sockets, because a write to a dead one can fail without a SIGPIPE.
void Ffmpeg::connect(Descriptor& ours, Descriptor& theirs) const {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail(std::strerror(errno));
    ours.number = ends[0];
    theirs.number = ends[1];
}

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(input.number, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            bytes = bytes.subspan(sent);
        } else if (errno != EINTR) {
            finish();
            fail("ffmpeg stopped before the last frame");
        }
    }
}

void Ffmpeg::finish() {
    input.close();
    const int status = wait();
    const std::string said = log.get();
    const std::string quotation = said.empty() ? "" : ":\n" + said;
    if (WIFSIGNALED(status)) fail(message("ffmpeg died (", strsignal(WTERMSIG(status)), ")", quotation));
    if (WEXITSTATUS(status) != 0) fail(message("ffmpeg failed with exit code ", WEXITSTATUS(status), quotation));
    // Before version 6, it still exits with 0 where the disk fills up as it closes the file.
    if (said.find("Error") != std::string::npos) fail("ffmpeg failed" + quotation);
}

int Ffmpeg::wait() {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    process = 0;
    return status;
}

void Ffmpeg::fail(std::string_view cause) const {
    throw FileError(message("cannot record ", inQuotes(film), ": ", cause));
}

} // namespace deuce::detail
