#pragma once

#include <deuce/behaviours/attached.hpp>
#include <deuce/input/keys.hpp>
#include <deuce/input/mouse.hpp>
#include <deuce/input/pointer.hpp>
#include <deuce/input/slider.hpp>
#include <deuce/lights/fog.hpp>
#include <deuce/scene/camera3d.hpp>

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

    /// Puts a slider in the window. `onChange` is called at once with the starting value, and after each change.
    void slider(std::string_view name, const Slider& slider, std::function<void(double)> onChange = {});
    /// A slider's value. Throws InvalidArgument if there is none of that name.
    [[nodiscard]] double sliderValue(std::string_view name) const;
    /// Sets a slider as the user would. Throws InvalidArgument for an unknown name or a value out of its range.
    void setSliderValue(std::string_view name, double value);
    /// Puts a live graph in the window. `sample` is called after each tick for the next value.
    void plot(std::string_view name, std::function<double()> sample);

    /// The colour where nothing is drawn; white until set.
    void setBackground(Color color);
    /// The ambient light, which reaches every surface equally; {0.6, 0.6, 0.6} until set.
    void setAmbient(Color color);
    /// Fades distant surfaces; `std::nullopt`, the default, turns fog off.
    void setFog(const std::optional<Fog>& fog);
    /// Whether the sun casts shadows; true until set. The sun is the first DirectionalLight, or the default light.
    void setShadows(bool enabled);

private:
    friend struct detail::NodeAccess;
    std::unique_ptr<detail::SceneState> state;
};

} // namespace deuce
