#include "models/assimp/isolation.hpp"

#include "base/bytes.hpp"
#include "platform/isolation.hpp"

#include <cerrno>
#include <system_error>

namespace deuce::detail {
namespace {

/// Writes or reads a value, so that one list of fields serves both ends.
class Pipe {
public:
    Pipe(std::FILE* stream, bool writing) : stream(stream), writing(writing) {}

    template <class T>
    void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            passBytes(&value, sizeof value);
        } else if constexpr (requires { value.fields(); }) {
            std::apply([this](auto&... fields) { (this->pass(fields), ...); }, value.fields());
        } else {
            std::size_t size = value.size();
            pass(size);
            if (!intact) return;
            value.resize(size);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                passBytes(value.data(), size * sizeof value[0]);
            } else {
                for (auto& element : value) pass(element);
            }
        }
    }

    bool intact = true; ///< Until the other end stops early.

private:
    void passBytes(void* data, std::size_t count) {
        for (std::size_t done = 0; intact && done < count;) {
            char* rest = static_cast<char*>(data) + done;
            errno = 0;
            done += writing ? std::fwrite(rest, 1, count - done, stream) : std::fread(rest, 1, count - done, stream);
            intact = done == count || errno == EINTR;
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

} // namespace

void importAndReport(const std::string& path, std::FILE* output) noexcept {
    Outcome outcome;
    try {
        allowWorkFor(0);
        outcome.model = importWithAssimp(path);
    } catch (const std::bad_alloc&) {
        outcome.fault = "it needs more memory than a valid file of its size would";
    } catch (const std::exception& fault) {
        outcome.fault = fault.what();
    }
    Pipe(output, true).pass(outcome);
}

void allowWorkFor(std::size_t bytesRead) {
    limitIsolatedWork(static_cast<unsigned>(3 + bytesRead / 500'000), (1U << 30U) + std::uint64_t{200} * bytesRead);
}

ImportedModel importInIsolation(const std::filesystem::path& path) {
    if (!canIsolate()) return importWithAssimp(path);
    Outcome outcome;
    bool whole = false;
    bool inTime = true;
    try {
        inTime = runIsolated(importAndReport, path.string(), [&](std::FILE* input) {
            Pipe pipe(input, false);
            pipe.pass(outcome);
            whole = pipe.intact;
        });
    } catch (const std::bad_alloc&) {
        refuse("there is not enough memory");
    } catch (const std::system_error& error) {
        refuse("cannot start its reader: ", error.code().message());
    }
    if (!outcome.fault.empty()) refuse(outcome.fault);
    if (whole) return std::move(outcome.model);
    if (!inTime) refuse("it takes far longer to read than a valid file of its size would");
    refuse("its reader crashed: the file is damaged, or nested past the limit of ", maxModelLevels, " levels");
}

} // namespace deuce::detail
