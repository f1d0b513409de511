#include "app/panel/panel.hpp"

#include "scene/node_access.hpp"

#include <imgui.h>
// Packages differ in where they put the back ends.
#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdio>

#include <deuce/scene/scene.hpp>

#include <glm/common.hpp>

extern "C" const unsigned char* deuceFontFile();

namespace deuce::detail {
namespace {

/// In ems.
constexpr float controlWidth = 13;
constexpr float margin = 0.6F;

/// Dear ImGui has one current context for the process, and the user's program may have its own.
class CurrentImGui {
public:
    explicit CurrentImGui(ImGuiContext* context) { ImGui::SetCurrentContext(context); }
    CurrentImGui(const CurrentImGui&) = delete;
    CurrentImGui& operator=(const CurrentImGui&) = delete;
    ~CurrentImGui() { ImGui::SetCurrentContext(former); }

private:
    ImGuiContext* former = ImGui::GetCurrentContext();
};

void addFont(ImFontAtlas& fonts, float scale) {
    // Latin, Greek and Cyrillic; then punctuation, arrows and mathematics.
    static constexpr auto ranges = std::to_array<ImWchar>({0x20, 0x4ff, 0x2010, 0x22ff, 0});
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    fonts.AddFontFromMemoryTTF(const_cast<unsigned char*>(deuceFontFile()), DEUCE_FONT_BYTES, std::round(15 * scale),
                               &config, ranges.data());
}

/// One point for each tick, newest at the right.
void addGraph(const Controls::Plot& plot, const std::optional<Controls::Extent>& extent) {
    const float em = ImGui::GetFontSize();
    ImGui::Dummy({controlWidth * em, 4 * em});
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(from, to, ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
    if (!extent) return;

    // A least span keeps rounding noise in a constant from looking like a signal.
    const double middle = (extent->least + extent->greatest) / 2;
    const double span = 1.15 * std::max({extent->greatest - extent->least, 0.01 * std::abs(middle), 1e-30});
    const auto pointAt = [&](std::size_t age, double value) {
        return ImVec2(std::lerp(to.x - 2, from.x + 1, static_cast<float>(age) / (Controls::plotLength - 1)),
                      std::lerp(to.y, from.y, static_cast<float>(0.5 + (value - middle) / span)));
    };
    if (extent->least <= 0 && extent->greatest >= 0) {
        canvas.AddLine(pointAt(0, 0), pointAt(Controls::plotLength - 1, 0), IM_COL32(150, 160, 175, 255));
    }
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_PlotLines);
    const auto isKnown = [&](std::size_t age) { return age < plot.values.size() && std::isfinite(plot.before(age)); };
    for (std::size_t age = 0; age < plot.values.size(); ++age) {
        if (!isKnown(age)) continue;
        const ImVec2 point = pointAt(age, plot.before(age));
        canvas.AddRectFilled(point, {point.x + 1, point.y + 1}, ink); // A value between two gaps has no line.
        if (isKnown(age + 1)) canvas.AddLine(point, pointAt(age + 1, plot.before(age + 1)), ink);
    }
}

void addPlot(const Controls::Plot& plot) {
    ImGui::TextUnformatted(plot.name.c_str());
    if (plot.values.empty()) return;
    ImGui::SameLine();
    ImGui::TextDisabled("%.4g", plot.before(0));
    const auto extent = plot.extent();
    addGraph(plot, extent);
    if (extent) {
        ImGui::Text("%.4g to %.4g", extent->least, extent->greatest);
    } else {
        ImGui::TextUnformatted("no finite value");
    }
}

void addStatus(const PanelFrame& frame, bool atRight) {
    const float em = ImGui::GetFontSize();
    // Left alone, ImGui fits the box to the last frame's text, and cuts off text that has grown.
    std::string keys;
    std::string descriptions;
    for (const KeyHelp& row : frame.keys) {
        keys += row.keys + std::string(1 + std::count(row.description.begin(), row.description.end(), '\n'), '\n');
        descriptions += row.description + '\n';
    }
    const auto sizeOf = [](const std::string& text) {
        return text.empty() ? ImVec2() : ImGui::CalcTextSize(text.c_str());
    };
    const float spacing = keys.empty() || frame.status.empty() ? 0 : ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetNextWindowContentSize({std::max(sizeOf(frame.status).x, sizeOf(keys).x + em + sizeOf(descriptions).x),
                                     sizeOf(keys).y + spacing + sizeOf(frame.status).y});
    const glm::vec2 corner = glm::vec2(frame.size.width, frame.size.height) - margin * em;
    ImGui::SetNextWindowPos({atRight ? corner.x : margin * em, corner.y}, ImGuiCond_Always, {atRight ? 1.0F : 0.0F, 1});
    ImGui::Begin("Status", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
    if (!keys.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
        ImGui::TextUnformatted(keys.c_str());
        ImGui::PopStyleColor();
        ImGui::SameLine(0, em);
        ImGui::TextUnformatted(descriptions.c_str());
    }
    if (!frame.status.empty()) ImGui::TextUnformatted(frame.status.c_str());
    ImGui::End();
}

/// As ImGui::Button, but the whole label shows, even after a "##".
bool addPlainButton(const std::string& label, ImVec2 padding) {
    const ImVec2 text = ImGui::CalcTextSize(label.c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding);
    const bool pressed = ImGui::Button("##button", {text.x + 2 * padding.x, text.y + 2 * padding.y});
    ImGui::PopStyleVar();
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                                        label.c_str());
    return pressed;
}

} // namespace

Panel::Panel(double pixelRatio) : scale(static_cast<float>(pixelRatio)), context(nullptr, ImGui::DestroyContext) {
    const CurrentImGui none(nullptr);
    context.reset(ImGui::CreateContext());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    addFont(*io.Fonts, scale);
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) throw GraphicsError("Dear ImGui could not load OpenGL");

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = style.Colors[ImGuiCol_TitleBgCollapsed] = {0.08F, 0.09F, 0.11F, 0.88F};
    style.Colors[ImGuiCol_TextDisabled] = style.Colors[ImGuiCol_PlotLines] = {0.87F, 0.95F, 0.35F, 1};
    style.ScaleAllSizes(scale);
}

Panel::~Panel() {
    const CurrentImGui current(context.get());
    ImGui_ImplOpenGL3_Shutdown();
}

void Panel::draw(const Controls& controls, const PanelFrame& frame) {
    const CurrentImGui current(context.get());
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(frame.size.width), static_cast<float>(frame.size.height)};
    io.DeltaTime = std::max(static_cast<float>(frame.seconds), 1e-4F);
    io.MousePos = {frame.pointer.x, frame.pointer.y};
    io.MouseDown[0] = frame.pressed;
    io.MouseWheel = static_cast<float>(frame.wheelSteps);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    if (controls.empty()) {
        bottomRight = topLeft;
        entry.cancel();
    } else {
        addControls(controls, frame.size);
    }
    if (!frame.status.empty() || !frame.keys.empty()) addStatus(frame, controls.panelAnchor == TextAnchor::BottomLeft);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Panel::placeWindow(const Controls& controls, Size size) {
    const int place = static_cast<int>(controls.panelAnchor);
    const glm::vec2 anchor = glm::vec2(glm::ivec2(place % 3, place / 3)) / 2.0F;
    const glm::vec2 view(size.width, size.height);
    const glm::vec2 home = anchor * view + (1.0F - 2.0F * anchor) * (margin * ImGui::GetFontSize());
    // However it was dragged or the window resized, it stays in view.
    const glm::vec2 panelSize = glm::min(bottomRight - topLeft, view);
    glm::vec2 position = home + dragged;
    if (dragged != glm::vec2(0))
        position = glm::clamp(position, anchor * panelSize, view - (1.0F - anchor) * panelSize);
    dragged = position - home;
    ImGui::SetNextWindowPos({position.x, position.y}, ImGuiCond_Always, {anchor.x, anchor.y});
    if (std::exchange(foldedByScene, controls.panelFolded) != controls.panelFolded)
        ImGui::SetNextWindowCollapsed(controls.panelFolded);
    ImGui::SetNextWindowSizeConstraints({6 * ImGui::GetFontSize(), 0}, {FLT_MAX, FLT_MAX});
}

void Panel::addControls(const Controls& controls, Size size) {
    placeWindow(controls, size);
    const bool unfolded =
        ImGui::Begin("Controls", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    const ImVec2 mouseStep = ImGui::GetIO().MouseDelta;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) dragged += glm::vec2(mouseStep.x, mouseStep.y);
    if (unfolded) {
        // Names are shown as plain text, since ImGui would hide what follows a "##" in a label.
        int id = 0;
        for (const Controls::NamedSlider& slider : controls.sliders) {
            ImGui::PushID(id++);
            addSlider(slider);
            ImGui::PopID();
        }
        addButtons(controls);
        for (const Controls::Plot& plot : controls.plots) {
            ImGui::PushID(id++);
            addPlot(plot);
            ImGui::PopID();
        }
    }
    topLeft = {ImGui::GetWindowPos().x, ImGui::GetWindowPos().y};
    bottomRight = topLeft + glm::vec2(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    ImGui::End();
}

void Panel::addSlider(const Controls::NamedSlider& named) {
    const Slider& slider = named.slider;
    double value = slider.value;
    const float width = controlWidth * ImGui::GetFontSize();
    const ImGuiStyle& style = ImGui::GetStyle();
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*g", slider.step > 0 ? 9 : 5, value);
    const bool isTyping = entry.sliderName() == named.name;
    const std::string shown = isTyping ? entry.text() + "_" : digits.data();

    // The name is at the left, and the value at the right, where a click starts the typing.
    ImGui::TextUnformatted(named.name.c_str());
    const float room =
        width - ImGui::GetItemRectSize().x - ImGui::CalcTextSize(shown.c_str()).x - 2 * style.FramePadding.x;
    ImGui::SameLine(0, std::max(room, style.ItemSpacing.x));
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(isTyping ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    if (addPlainButton(shown, {style.FramePadding.x, 0})) entry.begin(named.name);
    ImGui::PopStyleColor();

    ImGui::SetNextItemWidth(width);
    if (ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &slider.min, &slider.max, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        changes.emplace_back(SliderChange{named.name, value});
    }
}

void Panel::addButtons(const Controls& controls) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 padding(2 * style.FramePadding.x, style.FramePadding.y);
    float roomInRow = 0;
    for (const Controls::Button& button : controls.buttons) {
        const float width = ImGui::CalcTextSize(button.name.c_str()).x + 2 * padding.x;
        if (width <= roomInRow) {
            ImGui::SameLine();
        } else {
            roomInRow = controlWidth * ImGui::GetFontSize();
        }
        roomInRow -= width + style.ItemSpacing.x;
        ImGui::PushID(&button);
        if (addPlainButton(button.name, padding)) changes.emplace_back(ButtonPress{button.name});
        ImGui::PopID();
    }
}

bool Panel::covers(glm::vec2 pixel) const {
    return pixel.x >= topLeft.x && pixel.y >= topLeft.y && pixel.x < bottomRight.x && pixel.y < bottomRight.y;
}

} // namespace deuce::detail
