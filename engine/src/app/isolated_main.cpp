// deuce_isolated.exe: the child process that reads a model file on Windows.

#include "models/assimp/isolation.hpp"
#include "platform/isolation.hpp"

int main(int argc, char** argv) { return deuce::detail::serveIsolatedWork(deuce::detail::importAndReport, argc, argv); }
