#pragma once

#include <deuce/text/text.hpp>

#include <filesystem>

namespace deuce {

/// A bar chart at a fixed place on the screen, which counts values in bins of equal width.
class Histogram : public Node {
public:
    /// Its place, labels and bins.
    struct Options {
        TextAnchor anchor = TextAnchor::BottomRight; ///< Where in the view it is placed.
        Size size{380, 220};                         ///< In pixels, with its labels.
        std::string title{};                         ///< None by default.
        std::string xLabel{};                        ///< Under the x axis.
        std::string yLabel = "count";                ///< Beside the y axis.
        std::string xUnit{};                ///< Shown in brackets after `xLabel`, and in the CSV file's headings.
        double min = 0;                     ///< Where the first bin starts.
        double max = 1;                     ///< Where the last bin ends. Only that bin includes its end.
        int bins = 10;                      ///< From 1 to 1,024.
        Color barColor{0.2F, 0.52F, 0.86F}; ///< Of the bars.
        double textSize = 13;               ///< The font's size, from 1 to 256 pixels.
        Color color{0.13F, 0.15F, 0.19F};   ///< Of the text and axes.
        Color background{1, 1, 1, 0.92F};   ///< Of the panel behind it.
        glm::vec2 margin{12, 10};           ///< Distance in pixels from the edges that it is anchored to.
    };

    /// Counts one value. Throws InvalidArgument if it is not finite.
    void record(double value) const;
    /// The count in each bin, from `min` to `max`.
    [[nodiscard]] std::vector<std::int64_t> counts() const;
    /// How many values were recorded, including those outside every bin.
    [[nodiscard]] std::int64_t total() const;
    /// Draws the counts that a theory expects over the bars. `probability` is called now with the centre of each bin,
    /// and returns the chance of that bin, from 0 to 1. A second call replaces the first.
    void compareWith(std::string_view name, const std::function<double(double)>& probability) const;
    /// Sets every count to 0.
    void clear() const;
    /// Writes a row of headings, then each bin's ends, its count and any expected count. Throws FileError.
    void saveCsv(const std::filesystem::path& path) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Histogram", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
