#include "platform/child_process.hpp"

#include "platform/posix/children.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <future>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace deuce::detail {
namespace {

std::string readErrors(int descriptor) {
    std::string errors;
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = read(descriptor, chunk.data(), chunk.size())) != 0;) {
        if (count < 0 && errno != EINTR) break;
        if (count > 0) appendErrors(errors, {chunk.data(), static_cast<std::size_t>(count)});
    }
    return errors;
}

pid_t spawn(std::vector<std::string> words, int input, int errors) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, errors, STDERR_FILENO);

    // A process group of its own keeps the terminal's signals from the child. Slurm and systemd signal every process
    // of a job, so the signals are blocked too.
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&blocked, signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    pid_t child = 0;
    const int error = posix_spawnp(&child, argv.front(), &streams, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) throw std::system_error(error, std::generic_category());
    return child;
}

} // namespace

struct ChildProcess::State {
    ~State() {
        if (id == 0) return;
        kill(-id, SIGKILL);
        waitForChild(id);
    }

    KeepExitStatus keepStatus;
    Channel input = Channel::open();
    Channel errorStream = Channel::open();
    pid_t id = 0;
    std::future<std::string> errors;
};

ChildProcess::ChildProcess(std::vector<std::string> words) : state(std::make_unique<State>()) {
    state->id = spawn(std::move(words), state->input.childEnd.get(), state->errorStream.childEnd.get());
    state->input.childEnd.close();
    state->errorStream.childEnd.close();
    state->errors = std::async(std::launch::async, readErrors, state->errorStream.parentEnd.get());
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(state->input.parentEnd.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(sent);
    }
    return true;
}

ExitStatus ChildProcess::wait() {
    state->input.parentEnd.close();
    const std::optional<int> status = waitForChild(std::exchange(state->id, 0));
    if (!status) throw std::system_error(ECHILD, std::generic_category());
    if (WIFSIGNALED(*status)) return {1, strsignal(WTERMSIG(*status)), state->errors.get()};
    return {WEXITSTATUS(*status), "", state->errors.get()};
}

} // namespace deuce::detail
