#include "app/run/printing.hpp"
#include "app/run/program.hpp"
#include "base/message.hpp"
#include "platform/process.hpp"

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

void printHelp(const Program& program) {
    const std::string& flags = program.asked.help;
    if (!program.options.title.empty()) print(program.options.title + "\n");
    print(flags.substr(0, flags.find_last_not_of('\n') + 1) + "\n");
    try {
        printSceneHelp(program.makeScene(program.asked.words));
    } catch (const std::exception& error) {
        print(message("\nThe scene's keys are not listed, as it did not start: ", error.what(), "\n"));
    }
    printWindowHelp();
}

int runAndReport(const Program::MakeScene& makeScene, bool takesWords, int argc, const char* const* argv,
                 const RunOptions& options) {
    prepareStandardStreams();
    const std::vector<std::string> words = utf8Arguments(std::max(argc, 0), argv);
    std::vector<const char*> arguments(words.size());
    std::transform(words.begin(), words.end(), arguments.begin(), [](const std::string& word) { return word.c_str(); });
    try {
        if (!makeScene) throw InvalidArgument("run: makeScene is empty");
        Program program{makeScene, parseCommandLine(argc, arguments.data(), takesWords), options};
        int exitCode = 0;
        if (!program.asked.help.empty()) {
            printHelp(program);
        } else if (program.asked.version) {
            print("deuce " DEUCE_VERSION "\n");
        } else {
            program.loadReplay();
            exitCode = runProgram(program);
        }
        finishPrinting();
        return exitCode;
    } catch (...) {
        printError(programName(argc, arguments.data()), currentExceptionText());
    }
    return 1;
}

} // namespace

int run(const std::function<Scene()>& makeScene, int argc, const char* const* argv, const RunOptions& options) {
    const Program::MakeScene ignoringWords = [&](std::span<const std::string> /*words*/) { return makeScene(); };
    return runAndReport(makeScene ? ignoringWords : nullptr, false, argc, argv, options);
}

int run(const Program::MakeScene& makeScene, int argc, const char* const* argv, const RunOptions& options) {
    return runAndReport(makeScene, true, argc, argv, options);
}

} // namespace deuce
