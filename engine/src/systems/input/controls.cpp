#include "systems/input/controls.hpp"

#include "scene/node_access.hpp"

#include <algorithm>
#include <cmath>
#include <exception>

namespace deuce::detail {
namespace {

template <class List>
auto findControl(List& list, std::string_view name) {
    return std::find_if(list.begin(), list.end(), [name](const auto& control) { return control.name == name; });
}

template <class List>
void checkNewControl(const Check& check, const List& list, std::string_view name) {
    if (name.empty()) check.fail("the name is empty");
    if (findControl(list, name) != list.end()) check.fail("the scene already has one of that name");
}

/// Puts the plot's name in any error. The engine's errors keep their type, and others are nested in an Error.
double sampleOf(const Controls::Plot& plot) {
    const auto named = [&](const std::exception& error) {
        return message("plot ", inQuotes(plot.name), ": ", error.what());
    };
    try {
        return plot.sample();
    } catch (const StaleHandle& error) {
        throw StaleHandle(named(error));
    } catch (const InvalidArgument& error) {
        throw InvalidArgument(named(error));
    } catch (const FileError& error) {
        throw FileError(named(error));
    } catch (const GraphicsError& error) {
        throw GraphicsError(named(error));
    } catch (const std::exception& error) {
        std::throw_with_nested(Error(named(error)));
    }
}

} // namespace

std::optional<Controls::Extent> Controls::Plot::extent() const {
    std::optional<Extent> found;
    for (const double value : values) {
        if (!std::isfinite(value)) continue;
        const Extent known = found.value_or(Extent{value, value});
        found = Extent{std::min(known.least, value), std::max(known.greatest, value)};
    }
    return found;
}

Controls::NamedSlider* Controls::findSlider(std::string_view name) {
    const auto found = findControl(sliders, name);
    return found == sliders.end() ? nullptr : &*found;
}

void Controls::endTick(const Tick& /*tick*/) {
    // NOLINTNEXTLINE(modernize-loop-convert): a sample may add a plot, which would spoil an iterator.
    for (std::size_t place = 0, count = plots.size(); place < count; ++place) {
        Plot& plot = plots[place];
        const auto value = static_cast<float>(sampleOf(plot));
        if (plot.values.size() < plotLength) {
            plot.values.push_back(value);
        } else {
            plot.values[plot.oldest] = value;
            plot.oldest = (plot.oldest + 1) % plotLength;
        }
    }
}

void Controls::addSlider(std::string_view name, const Slider& slider, std::function<void(double)> onChange) {
    const std::string call = "slider " + inQuotes(name);
    const Check check(call);
    checkNewControl(check, sliders, name);
    check.finite("min", slider.min);
    check.finite("max", slider.max);
    if (slider.max <= slider.min) check.fail(message("max must be above min, got ", slider.min, " to ", slider.max));
    if (std::isnan(slider.value) || slider.value < slider.min || slider.value > slider.max) {
        check.fail(message("value is the starting value, and must be set from ", slider.min, " to ", slider.max,
                           ", got ", slider.value));
    }
    const auto handler = onChange ? std::make_shared<decltype(onChange)>(std::move(onChange)) : nullptr;
    sliders.push_back({std::string(name), slider, handler});
    if (handler) (*handler)(slider.value);
}

Controls::NamedSlider& Controls::sliderNamed(std::string_view name) {
    if (NamedSlider* found = findSlider(name)) return *found;
    std::string known;
    for (const auto& slider : sliders) known += (known.empty() ? "; it has " : ", ") + inQuotes(slider.name);
    throw InvalidArgument(message("the scene has no slider named ", inQuotes(name), known));
}

void Controls::setSliderValue(std::string_view name, double value) {
    NamedSlider& found = sliderNamed(name);
    Check("slider " + inQuotes(name)).range("the value", value, found.slider.min, found.slider.max);
    if (value == found.slider.value) return;
    found.slider.value = value;
    if (const auto onChange = found.onChange) (*onChange)(value);
}

void Controls::addPlot(std::string_view name, std::function<double()> sample) {
    const std::string call = "plot " + inQuotes(name);
    const Check check(call);
    checkNewControl(check, plots, name);
    if (!sample) check.fail("the function to sample is empty");
    plots.push_back({std::string(name), std::move(sample)});
    plots.back().values.reserve(Controls::plotLength);
}

} // namespace deuce::detail
