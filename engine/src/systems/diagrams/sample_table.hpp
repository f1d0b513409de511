#pragma once

#include "systems/diagrams/axis_scale.hpp"

#include <cstdint>
#include <deque>

namespace deuce::detail {

/// A plot's samples, in bounded memory. When it is full, each row comes to stand for twice as many ticks.
class SampleTable {
public:
    static constexpr std::size_t maxRows = 8192;

    struct Cell {
        double value = std::numeric_limits<double>::quiet_NaN(); ///< At the row's time.
        Interval range{};                                        ///< Over all the ticks that the row stands for.
    };

    /// Its cells in the rows so far are NaN.
    void addColumn() { columns.emplace_back(times.size()); }
    /// One value for each column; those left out are NaN.
    void add(double time, const std::vector<double>& values);
    void dropBefore(double time);
    void clear();

    std::deque<double> times; ///< Of the last tick of each row.
    std::vector<std::deque<Cell>> columns;

private:
    void mergePairs();

    std::int64_t ticksPerRow = 1;
    std::int64_t roomInLastRow = 0;
};

} // namespace deuce::detail
