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
#include <cmath>

#include <deuce/scene/scene.hpp>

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

void addStatus(const std::string& status, Size size) {
    const float gap = margin * ImGui::GetFontSize();
    ImGui::SetNextWindowPos({gap, static_cast<float>(size.height) - gap}, ImGuiCond_Always, {0, 1});
    // Left alone, ImGui fits the box to the last frame's text, and cuts off text that has grown.
    ImGui::SetNextWindowContentSize(ImGui::CalcTextSize(status.c_str()));
    ImGui::Begin("Status", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::TextUnformatted(status.c_str());
    ImGui::End();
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
    style.Colors[ImGuiCol_WindowBg] = {0.08F, 0.09F, 0.11F, 0.88F};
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
    bottomRight = topLeft;
    if (!controls.sliders.empty() || !controls.plots.empty()) addControls(controls, frame.size);
    if (!frame.status.empty()) addStatus(frame.status, frame.size);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Panel::addControls(const Controls& controls, Size size) {
    const float gap = margin * ImGui::GetFontSize();
    ImGui::SetNextWindowPos({static_cast<float>(size.width) - gap, gap}, ImGuiCond_Always, {1, 0});
    if (ImGui::Begin("Controls", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        // Names are shown as plain text, since ImGui would hide what follows a "##" in a label.
        int id = 0;
        for (const Controls::NamedSlider& slider : controls.sliders) {
            ImGui::PushID(id++);
            addSlider(slider);
            ImGui::PopID();
        }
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
    ImGui::TextUnformatted(named.name.c_str());
    ImGui::SetNextItemWidth(controlWidth * ImGui::GetFontSize());
    if (ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &slider.min, &slider.max, "%.4g",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        moved[named.name] = value;
    }
}

bool Panel::covers(glm::vec2 pixel) const {
    return pixel.x >= topLeft.x && pixel.y >= topLeft.y && pixel.x < bottomRight.x && pixel.y < bottomRight.y;
}

} // namespace deuce::detail
