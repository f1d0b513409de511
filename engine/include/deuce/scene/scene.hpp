#pragma once

#include <deuce/behaviours/attached.hpp>
#include <deuce/input/keys.hpp>
#include <deuce/input/mouse.hpp>
#include <deuce/input/pointer.hpp>
#include <deuce/input/slider.hpp>
#include <deuce/lights/fog.hpp>
#include <deuce/materials/bitmap.hpp>
#include <deuce/scene/camera3d.hpp>
#include <deuce/text/text.hpp>

#include <chrono>
#include <memory>
#include <optional>

namespace deuce {

struct Physics;

namespace detail {
struct SceneState;
}

/// Owns a tree of nodes, their behaviours and a clock. Handles stay valid when a Scene is moved.
///
/// A tick handles posted events, then runs every `update`, then physics, then every `lateUpdate`.
/// Use a scene from one thread at a time.
class Scene {
public:
    /// The state of the mouse.
    struct Pointer {
        glm::vec2 pixel{};                      ///< From the view's top left. It may be outside the view.
        Size size{};                            ///< The view's size, in the same pixels.
        Camera3D::Ray ray{};                    ///< From the active camera through `pixel`.
        MouseButton button = MouseButton::Left; ///< The button that was pressed or released last.
    };

    /// How a window first shows its panel of sliders, buttons and plots. The user can fold and unfold it.
    struct PanelOptions {
        TextAnchor anchor = TextAnchor::TopRight; ///< The corner or edge of the window where it sits.
        bool folded = false;                      ///< Whether only its title shows.
    };

    /// An empty root, and a camera at {0, 0, -5} that looks along +z.
    Scene();
    /// Takes over the contents of `from`. Any later call on `from` throws StaleHandle.
    Scene(Scene&& from) noexcept;
    /// Destroys this scene's nodes and takes over `from`.
    Scene& operator=(Scene&& from) noexcept;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    /// The top of the tree. It cannot be removed.
    [[nodiscard]] Group root() const;
    /// The active camera. If it is removed, a new default camera replaces it.
    [[nodiscard]] Camera3D camera() const;
    /// Makes another camera of this scene the active one.
    void setCamera(Camera3D camera);
    /// The first node added with that name. Unless a node has the name "camera", that name finds camera().
    [[nodiscard]] std::optional<Node> find(std::string_view name) const;
    /// As find(), but throws InvalidArgument if there is none.
    [[nodiscard]] Node get(std::string_view name) const;
    /// The nearest visible surface at `pixel`, from the top left of a view of `size`.
    [[nodiscard]] std::optional<Hit> pick(glm::vec2 pixel, Size size) const;

    /// Runs the whole ticks that fit in `elapsed`, and keeps the remainder for the next call.
    /// Throws InvalidArgument if it is negative or over a billion ticks, or if a tick is running.
    void advance(std::chrono::duration<double> elapsed);
    /// Scene time at the end of the latest tick.
    [[nodiscard]] std::chrono::duration<double> time() const;
    /// Ticks per second; 60 until set.
    [[nodiscard]] double tickRate() const;
    /// Sets tickRate(), from 0.001 to 100,000.
    void setTickRate(double hertz);
    /// Sets gravity, air and wind for every Bounce.
    void attach(const Physics& physics);

    /// Queues a press for the start of the next tick.
    void post(KeyDown event);
    /// Queues a release for the start of the next tick.
    void post(KeyUp event);
    /// Queues a move of the pointer for the start of the next tick.
    void post(MouseMove event);
    /// Queues a press of a button for the start of the next tick.
    void post(MouseDown event);
    /// Queues a release of a button for the start of the next tick.
    void post(MouseUp event);
    /// Queues a turn of the wheel for the start of the next tick.
    void post(MouseWheel event);
    /// Calls `handler` once for each press of `key`.
    void onKey(Key key, std::function<void()> handler);
    /// The same, with a `description` for `--help`.
    void onKey(Key key, std::string_view description, std::function<void()> handler);
    /// Calls `handler` for each press, and 30 times a second once `key` has been held for half a second.
    void onKeyRepeat(Key key, std::function<void()> handler);
    /// The same, with a `description` for `--help`.
    void onKeyRepeat(Key key, std::string_view description, std::function<void()> handler);
    /// Whether `key` is held, as of the latest tick.
    [[nodiscard]] bool isDown(Key key) const;
    /// Whether `button` is held, as of the latest tick.
    [[nodiscard]] bool isDown(MouseButton button) const;
    /// The mouse as of the latest tick, with a ray from where the camera is now. Empty before the first mouse event.
    [[nodiscard]] std::optional<Pointer> pointer() const;
    /// Calls `handler` for each move of the pointer, whatever is under it.
    void onMouseMove(std::function<void(const Pointer&)> handler);
    /// Calls `handler` for each press of any button, whatever is under the pointer.
    void onMouseDown(std::function<void(const Pointer&)> handler);
    /// Calls `handler` for each release of any button, whatever is under the pointer.
    void onMouseUp(std::function<void(const Pointer&)> handler);

    /// Puts a slider in the window. `onChange` is called at once with the starting value, and after each change.
    void slider(std::string_view name, const Slider& slider, std::function<void(double)> onChange = {});
    /// A slider's value. Throws InvalidArgument if there is none of that name.
    [[nodiscard]] double sliderValue(std::string_view name) const;
    /// Sets a slider as the user would. Throws InvalidArgument for an unknown name or a value out of its range.
    void setSliderValue(std::string_view name, double value);
    /// Puts a button beside the sliders. `onPress` is called for each press.
    void button(std::string_view name, std::function<void()> onPress);
    /// Presses a button as the user would: its handler runs at once. Throws InvalidArgument for an unknown name.
    void pressButton(std::string_view name);
    /// Puts a live graph in the window. `sample` is called after each tick for the next value.
    void plot(std::string_view name, std::function<double()> sample);
    /// Places or folds the panel that holds the sliders, buttons and plots.
    void setPanel(const PanelOptions& panel);
    /// Makes every size in pixels, as of text, overlays and lines, scale with the view. Sizes are as given in a view
    /// that is `pixels` high, and double in one twice as high. 0, the default, turns this off.
    void setReferenceHeight(double pixels);

    /// The colour where nothing is drawn; white until set.
    void setBackground(Color color);
    /// The ambient light, which reaches every surface equally; {0.6, 0.6, 0.6} until set.
    void setAmbient(Color color);
    /// Fades distant surfaces; `std::nullopt`, the default, turns fog off.
    void setFog(const std::optional<Fog>& fog);
    /// Whether the sun casts shadows; true until set. The sun is the first DirectionalLight, or the default light.
    void setShadows(bool enabled);
    /// Sets the surroundings that light physically based materials and are reflected in them. They are not drawn.
    /// The picture runs by longitude and latitude, with its middle at +z. With an empty one, as at first, the SkyBox
    /// serves, or else a studio that is as bright as the ambient light.
    void setEnvironment(const Bitmap& panorama);
    /// The same from a file, which is found as by Bitmap::load and may be a Radiance `.hdr`. Throws FileError.
    void setEnvironment(const std::filesystem::path& panorama);
    /// Whether bright light rolls off to white, by the Khronos PBR Neutral curve, or is clipped; false until set.
    void setToneMapping(bool enabled);
    /// Multiplies the light from every surface and the sky, before tone mapping: from 0 to a million, and 1 until set.
    void setExposure(double factor);

private:
    friend struct detail::NodeAccess;
    std::unique_ptr<detail::SceneState> state;
};

} // namespace deuce
