#pragma once

#include <deuce/text/text.hpp>

#include <filesystem>
#include <optional>

namespace deuce {

/// A live graph at a fixed place on the screen. Its series are sampled at the end of each tick.
///
/// It keeps 8,192 rows at most. Past that, it keeps every second tick, then every fourth, and so on; a graph against
/// time still shows the peaks in between. A value that is not finite leaves a gap.
class Plot : public Node {
public:
    /// Its place, labels and ranges.
    struct Options {
        TextAnchor anchor = TextAnchor::BottomRight; ///< Where in the view it is placed.
        Size size{380, 220};                         ///< In pixels, with its labels.
        std::string title{};                         ///< None by default.
        std::string xLabel{};                        ///< Under the x axis. Against time, the default is "time (s)".
        std::string yLabel{};                        ///< Beside the y axis.
        std::string xUnit{};          ///< Shown in brackets after `xLabel`, and in the CSV file's headings.
        std::string yUnit{};          ///< The same for `yLabel`.
        double seconds = 0;           ///< If above 0, only the latest so many seconds are kept, and the graph scrolls.
        std::optional<double> xMin{}; ///< The left end of the x axis. If empty, it fits the data.
        std::optional<double> xMax{}; ///< The right end of the x axis.
        std::optional<double> yMin{}; ///< The bottom of the y axis.
        std::optional<double> yMax{}; ///< The top of the y axis.
        bool equalScales = false;     ///< Whether one axis is widened so that a circle looks round.
        double textSize = 13;         ///< The font's size, from 1 to 256 pixels.
        Color color{0.13F, 0.15F, 0.19F}; ///< Of the text and axes.
        Color background{1, 1, 1, 0.92F}; ///< Of the panel behind it.
        glm::vec2 margin{12, 10};         ///< Distance in pixels from the edges that it is anchored to.
    };

    /// Adds a line of `sample` against time. Without a `color`, it gets the next one of a palette.
    /// Throws InvalidArgument for a name that is in use, or past 32 series.
    void series(std::string_view name, std::function<double()> sample, std::optional<Color> color = {}) const;
    /// Adds a curve through the x–y points that `sample` returns. One plot cannot have both kinds of series.
    void series(std::string_view name, std::function<glm::dvec2()> sample, std::optional<Color> color = {}) const;
    /// Forgets every sample, and keeps the series.
    void clear() const;
    /// Writes a row of headings, then the time and each series for every row kept. Throws FileError.
    void saveCsv(const std::filesystem::path& path) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Plot", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
