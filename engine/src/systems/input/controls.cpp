#include "systems/input/controls.hpp"

#include "scene/node_access.hpp"
#include "systems/input/sampling.hpp"

#include <algorithm>
#include <cmath>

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

template <class List>
[[noreturn]] void failUnknownControl(std::string_view kind, const List& list, std::string_view name) {
    std::string known;
    for (const auto& control : list) known += (known.empty() ? "; it has " : ", ") + inQuotes(control.name);
    throw InvalidArgument(message("the scene has no ", kind, " named ", inQuotes(name), known));
}

} // namespace

double snappedToStep(const Slider& slider, double value) {
    if (slider.step == 0) return value;
    const double lastStep = std::floor((slider.max - slider.min) / slider.step + 1e-9);
    const double snapped =
        slider.min + std::min(std::round((value - slider.min) / slider.step), lastStep) * slider.step;
    // Three steps of 0.1 are 0.3, and not 0.30000000000000004.
    const double decimal = std::round(snapped * 1e9) / 1e9;
    const bool differsByRounding = std::abs(decimal - snapped) <= 1e-15 * (std::abs(snapped) + std::abs(slider.min));
    return std::clamp(differsByRounding ? decimal : snapped, slider.min, slider.max);
}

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
        const auto value = static_cast<float>(sampleNamed("plot", plot.name, plot.sample));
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
    check.range("step", slider.step, 0, slider.max - slider.min);
    const auto handler = onChange ? std::make_shared<decltype(onChange)>(std::move(onChange)) : nullptr;
    sliders.push_back({std::string(name), slider, handler});
    if (handler) (*handler)(slider.value);
}

Controls::NamedSlider& Controls::sliderNamed(std::string_view name) {
    if (NamedSlider* found = findSlider(name)) return *found;
    failUnknownControl("slider", sliders, name);
}

void Controls::checkSliderValue(std::string_view name, double value) {
    const Slider& slider = sliderNamed(name).slider;
    Check("slider " + inQuotes(name)).range("the value", value, slider.min, slider.max);
}

void Controls::setSliderValue(std::string_view name, double value) {
    checkSliderValue(name, value);
    NamedSlider& found = sliderNamed(name);
    if (value != found.slider.value) value = snappedToStep(found.slider, value);
    if (value == found.slider.value) return;
    found.slider.value = value;
    if (const auto onChange = found.onChange) (*onChange)(value);
}

void Controls::addButton(std::string_view name, std::function<void()> onPress) {
    const std::string call = "button " + inQuotes(name);
    const Check check(call);
    checkNewControl(check, buttons, name);
    if (!onPress) check.fail("the handler is empty");
    buttons.push_back({std::string(name), std::make_shared<decltype(onPress)>(std::move(onPress))});
}

void Controls::pressButton(std::string_view name) {
    const auto found = findControl(buttons, name);
    if (found == buttons.end()) failUnknownControl("button", buttons, name);
    const auto onPress = found->onPress;
    (*onPress)();
}

bool Controls::hasButton(std::string_view name) const { return findControl(buttons, name) != buttons.end(); }

void Controls::setPanel(TextAnchor anchor, bool folded) {
    Check("setPanel").range("anchor", static_cast<int>(anchor), 0, static_cast<int>(TextAnchor::BottomRight));
    panelAnchor = anchor;
    panelFolded = folded;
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
