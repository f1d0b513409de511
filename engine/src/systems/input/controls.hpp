#pragma once

#include "scene/scene_state.hpp"

#include <deuce/input/slider.hpp>
#include <deuce/text/text.hpp>

#include <deque>

namespace deuce::detail {

/// The nearest value that is a whole number of steps above `min`.
double snappedToStep(const Slider& slider, double value);

/// A scene's sliders, buttons and plots. They work with no window, which only shows them.
class Controls : public System {
public:
    /// How many ticks a plot remembers.
    static constexpr std::size_t plotLength = 600;

    struct NamedSlider {
        std::string name;
        Slider slider;
        std::shared_ptr<std::function<void(double)>> onChange; ///< Shared, as it may replace the scene that holds it.
    };

    struct Button {
        std::string name;
        std::shared_ptr<std::function<void()>> onPress; ///< Shared, as it may replace the scene that holds it.
    };

    struct Extent {
        double least;
        double greatest;
    };

    struct Plot {
        std::string name;
        std::function<double()> sample;
        std::vector<float> values{}; ///< A ring, once it is full.
        std::size_t oldest = 0;

        /// The value `age` ticks before the latest.
        [[nodiscard]] float before(std::size_t age) const {
            return values[(oldest + values.size() - 1 - age) % values.size()];
        }
        /// Of the finite values, if there are any.
        [[nodiscard]] std::optional<Extent> extent() const;
    };

    explicit Controls(SceneState& /*state*/) {}

    void addSlider(std::string_view name, const Slider& slider, std::function<void(double)> onChange);
    /// Throws InvalidArgument for an unknown name or a value out of range.
    void checkSliderValue(std::string_view name, double value);
    void setSliderValue(std::string_view name, double value);
    /// Throws InvalidArgument if there is none of that name.
    NamedSlider& sliderNamed(std::string_view name);
    void addButton(std::string_view name, std::function<void()> onPress);
    /// Throws InvalidArgument if there is none of that name.
    void pressButton(std::string_view name);
    [[nodiscard]] bool hasButton(std::string_view name) const;
    void setPanel(TextAnchor anchor, bool folded);
    void addPlot(std::string_view name, std::function<double()> sample);
    void endTick(const Tick& tick) override;
    /// Null if there is none of that name.
    NamedSlider* findSlider(std::string_view name);

    [[nodiscard]] bool empty() const { return sliders.empty() && buttons.empty() && plots.empty(); }

    TextAnchor panelAnchor = TextAnchor::TopRight;
    bool panelFolded = false;
    // Deques stay put while a handler adds another control.
    std::deque<NamedSlider> sliders;
    std::deque<Button> buttons;
    std::deque<Plot> plots;
};

} // namespace deuce::detail
