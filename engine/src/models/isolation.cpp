#include "models/isolation.hpp"

#include "base/bytes.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::detail {
namespace {

bool inReadingProcess = false;
rlim_t memoryAtStart = 0;

/// Writes or reads a value, so that one list of fields serves both ends.
class Pipe {
public:
    Pipe(int descriptor, bool writing) : stream(fdopen(descriptor, writing ? "wb" : "rb")), writing(writing) {}
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        if (stream != nullptr) std::fclose(stream);
    }

    template <class T>
    void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            passBytes(&value, sizeof value);
        } else if constexpr (requires { value.fields(); }) {
            std::apply([this](auto&... fields) { (this->pass(fields), ...); }, value.fields());
        } else {
            std::size_t size = value.size();
            pass(size);
            if (!sound) return;
            value.resize(size);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                passBytes(value.data(), size * sizeof value[0]);
            } else {
                for (auto& element : value) pass(element);
            }
        }
    }

    bool sound = true; ///< Until the other end stops early.

private:
    void passBytes(void* data, std::size_t count) {
        sound &= stream != nullptr;
        for (std::size_t done = 0; sound && done < count;) {
            char* rest = static_cast<char*>(data) + done;
            errno = 0;
            done += writing ? std::fwrite(rest, 1, count - done, stream) : std::fread(rest, 1, count - done, stream);
            sound = done == count || errno == EINTR;
        }
    }

    std::FILE* stream;
    bool writing;
};

struct Outcome {
    std::string fault;
    ImportedModel model;

    auto fields() { return std::tie(fault, model); }
};

void setSoftLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// The program's own crash handlers must not run here, and a crash must leave neither a report nor a core file.
void becomeReadingProcess() {
    sigset_t fatal;
    sigemptyset(&fatal);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGXCPU, SIGALRM, SIGPIPE, SIGINT, SIGTERM}) {
        std::signal(signal, SIG_DFL);
        sigaddset(&fatal, signal);
    }
    sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
    setSoftLimit(RLIMIT_CORE, 0);
    const int nowhere = open("/dev/null", O_WRONLY);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, output);
    std::ifstream("/proc/self/statm") >> memoryAtStart;
    memoryAtStart *= sysconf(_SC_PAGESIZE);
    inReadingProcess = true;
    allowWorkFor(0);
}

[[noreturn]] void readAndReport(const std::filesystem::path& path, int descriptor) noexcept {
    {
        Pipe pipe(fcntl(descriptor, F_DUPFD, STDERR_FILENO + 1), true);
        Outcome outcome;
        try {
            becomeReadingProcess();
            outcome.model = importModel(path);
        } catch (const std::bad_alloc&) {
            outcome.fault = "it needs more memory than a sound file of its size would";
        } catch (const std::exception& fault) {
            outcome.fault = fault.what();
        }
        pipe.pass(outcome);
    }
    _exit(0);
}

/// How the child ended; 0 if the program has taken that news for itself.
int waitFor(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

} // namespace

void allowWorkFor(std::size_t bytesRead) {
    if (!inReadingProcess) return;
    const std::size_t seconds = 3 + bytesRead / 500'000;
    setSoftLimit(RLIMIT_CPU, seconds);
    alarm(static_cast<unsigned>(40 * seconds)); // For a wait that uses no processor time.
    if (memoryAtStart != 0) setSoftLimit(RLIMIT_AS, memoryAtStart + (rlim_t{1} << 30U) + 200 * bytesRead);
}

ImportedModel importInIsolation(const std::filesystem::path& path) {
    const auto failToStart = [](int error) {
        refuse("cannot start its reader: ", std::generic_category().message(error));
    };
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) failToStart(errno);
    const pid_t child = fork();
    const int forkError = errno;
    if (child == 0) {
        close(ends[0]);
        readAndReport(path, ends[1]);
    }
    close(ends[1]);

    Outcome outcome;
    bool whole = false;
    try {
        Pipe pipe(ends[0], false);
        if (child < 0) failToStart(forkError);
        pipe.pass(outcome);
        whole = pipe.sound;
    } catch (const std::bad_alloc&) {
        outcome.fault = "there is not enough memory";
    }
    const int status = waitFor(child);
    if (!outcome.fault.empty()) refuse(outcome.fault);
    if (whole) return std::move(outcome.model);
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM)) {
        refuse("it takes far longer to read than a sound file of its size would");
    }
    refuse("its reader crashed: the file is damaged, or nested past the limit of ", maxModelLevels, " levels");
}

} // namespace deuce::detail
