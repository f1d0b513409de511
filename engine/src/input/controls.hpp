#pragma once

#include "scene/scene_state.hpp"

#include <deque>

namespace deuce::detail {

/// A scene's sliders and plots. They work with no window, which only shows them.
class Controls : public Service {
public:
    /// How many ticks a plot remembers.
    static constexpr std::size_t plotLength = 600;

    struct NamedSlider {
        std::string name;
        Slider slider;
        std::function<void(double)> onChange;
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
    void endTick(const Tick& tick) override;
    /// Null if there is none of that name.
    NamedSlider* findSlider(std::string_view name);

    // Deques stay put while a handler adds another control.
    std::deque<NamedSlider> sliders;
    std::deque<Plot> plots;
};

} // namespace deuce::detail
