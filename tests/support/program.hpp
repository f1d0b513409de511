#pragma once

#include <deuce/deuce.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::test {

using Words = std::vector<std::string>;

inline const std::string tennisCourtProgram = DEUCE_BIN_DIR "/tennis_court";

struct Outcome {
    int exitCode = 0; ///< Minus the signal, for a process that one killed.
    std::string out;
    std::string err;
};

inline std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

/// Whether the program exited with 1, and its error has all of `words`.
inline testing::AssertionResult failsWith(const Outcome& outcome, const Words& words) {
    const auto said = [&](const std::string& word) { return outcome.err.find(word) != std::string::npos; };
    if (outcome.exitCode == 1 && std::all_of(words.begin(), words.end(), said)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "exit code " << outcome.exitCode << ": " << outcome.err;
}

/// Calls `step` until it returns true. False if that takes so long that it never will.
inline bool eventually(const std::function<bool()>& step) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!step()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

/// A program that runs beside the test, in a process group of its own. It is stopped if the test ends or dies.
class ChildProcess {
public:
    explicit ChildProcess(Words words) {
        std::vector<char*> argv(words.size() + 1);
        std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
        const std::array streams{open("/dev/null", O_RDONLY), fileno(out.get()), fileno(err.get())};
        id = fork();
        if (id == 0) {
            setpgid(0, 0);
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
            closefrom(3);
            execvp(argv[0], argv.data());
            _exit(127);
        }
        close(streams[0]);
        if (id < 0) throw std::runtime_error("cannot start " + words[0]);
        setpgid(id, id);
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        if (id == 0) return;
        signal(SIGTERM);
        waitpid(id, nullptr, 0);
    }

    /// To the whole group, as a terminal sends Ctrl-C.
    void signal(int number) const { kill(-id, number); }
    [[nodiscard]] std::string outSoFar() const { return textOf(out); }
    Outcome wait() {
        int status = 0;
        waitpid(std::exchange(id, 0), &status, 0);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), textOf(out), textOf(err)};
    }

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    static std::string textOf(const File& file) {
        return contentsOf("/proc/self/fd/" + std::to_string(fileno(file.get())));
    }

    File out{std::tmpfile(), std::fclose};
    File err{std::tmpfile(), std::fclose};
    pid_t id = 0;
};

inline Outcome execute(Words words) { return ChildProcess(std::move(words)).wait(); }

/// Calls deuce::run here, as a program named "demo".
template <class MakeScene>
Outcome runWith(MakeScene makeScene, const Words& flags, const RunOptions& options = {.size = {64, 48}}) {
    std::vector<const char*> argv{"/somewhere/demo"};
    for (const std::string& flag : flags) argv.push_back(flag.c_str());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int exitCode = run(makeScene, static_cast<int>(argv.size()), argv.data(), options);
    return {exitCode, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

/// Runs each test in an empty working directory.
class InEmptyFolder : public testing::Test {
protected:
    InEmptyFolder() {
        std::string name = std::filesystem::temp_directory_path() / "deuce-test-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
        folder = name;
        std::filesystem::current_path(folder);
    }
    ~InEmptyFolder() override {
        std::error_code ignored;
        std::filesystem::current_path(former, ignored);
        std::filesystem::remove_all(folder, ignored);
    }

    [[nodiscard]] std::set<std::string> filesHere() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) names.insert(entry.path().filename());
        return names;
    }

    std::filesystem::path folder;

private:
    std::filesystem::path former = std::filesystem::current_path();
};

} // namespace deuce::test
