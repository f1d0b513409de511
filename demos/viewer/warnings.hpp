#pragma once

#include <deuce/core.hpp>

/// Gathers the engine's warnings while it lives, and still prints them.
class WarningList {
public:
    WarningList();
    WarningList(const WarningList&) = delete;
    WarningList& operator=(const WarningList&) = delete;
    ~WarningList();

    /// Adds them to the bottom of the view, if there are any.
    void show(const deuce::Scene& scene) const;

private:
    std::vector<std::string> warnings;
};
