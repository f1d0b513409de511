#include "systems/diagrams/sample_table.hpp"

namespace deuce::detail {

void SampleTable::add(double time, const std::vector<double>& values) {
    if (roomInLastRow == 0) {
        if (times.size() == maxRows) mergePairs();
        times.emplace_back();
        for (auto& column : columns) column.emplace_back();
        roomInLastRow = ticksPerRow;
    }
    --roomInLastRow;
    times.back() = time;
    for (std::size_t column = 0; column < values.size(); ++column) {
        columns[column].back().value = values[column];
        columns[column].back().range.include(values[column]);
    }
}

void SampleTable::mergePairs() {
    const std::size_t rows = times.size() / 2;
    for (std::size_t row = 0; row < rows; ++row) {
        times[row] = times[2 * row + 1];
        for (auto& column : columns) {
            Cell merged = column[2 * row + 1];
            merged.range.include(column[2 * row].range);
            column[row] = merged;
        }
    }
    times.resize(rows);
    for (auto& column : columns) column.resize(rows);
    ticksPerRow *= 2;
}

void SampleTable::dropBefore(double time) {
    while (times.size() > 1 && times.front() < time) {
        times.pop_front();
        for (auto& column : columns) column.pop_front();
    }
}

void SampleTable::clear() {
    times.clear();
    for (auto& column : columns) column.clear();
    ticksPerRow = 1;
    roomInLastRow = 0;
}

} // namespace deuce::detail
