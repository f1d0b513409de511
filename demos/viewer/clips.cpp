#include "clips.hpp"

#include <deuce/animation.hpp>

#include <algorithm>
#include <memory>

using namespace deuce;

namespace {

/// The clips of all the models, by name.
struct Playlist {
    std::vector<std::string> names;
    std::vector<Attached<Animation>> animations;
    std::size_t current = 0;
    Text text;

    void play(std::size_t index) {
        current = index % names.size();
        for (const Attached<Animation>& animation : animations) {
            const std::vector<std::string> own = clipsOf(animation.node());
            if (std::find(own.begin(), own.end(), names[current]) != own.end()) animation->clip = names[current];
        }
        constexpr std::size_t page = 12;
        const std::size_t first = current / page * page;
        std::string list = names.size() > 1 ? "Clips (Space for the next)" : "Clip";
        for (std::size_t at = first; at < std::min(first + page, names.size()); ++at)
            list.append(at == current ? "\n▶ " : "\n    ").append(names[at], 0, 60);
        text.setText(first + page < names.size() ? list + "\n    …" : list);
    }
};

} // namespace

void markPoses(Node model, Node marks) {
    if (clipsOf(model).empty()) return;
    constexpr int samples = 12;
    const auto first = model.attach(Animation{});
    const double duration = first->duration();
    first.detach();
    std::vector<glm::vec3> extremes;
    for (int sample = 0; sample <= samples; ++sample) {
        model.attach(Animation{.loop = false, .time = duration * sample / samples}).detach();
        const Bounds bounds = model.worldBounds();
        const glm::vec3 centre = (bounds.min + bounds.max) / 2.0F;
        for (int face = 0; face < 6; ++face) {
            extremes.push_back(centre);
            extremes.back()[face / 2] = (face % 2 == 0 ? bounds.min : bounds.max)[face / 2];
        }
    }
    marks.add<Line3D>({.points = extremes});
}

void playClips(Scene& scene, const std::vector<Node>& models) {
    const auto list = std::make_shared<Playlist>();
    for (const Node model : models) {
        const std::vector<std::string> clips = clipsOf(model);
        if (!clips.empty()) list->animations.push_back(model.attach(Animation{}));
        for (const std::string& clip : clips) {
            if (std::find(list->names.begin(), list->names.end(), clip) == list->names.end())
                list->names.push_back(clip);
        }
    }
    if (list->names.empty()) return;
    list->text = scene.root().add<Text>("clips", {.size = 15, .color = {0.9, 0.92, 0.95}});
    list->play(0);

    scene.onKey(Key::Space, "play the next clip", [list] { list->play(list->current + 1); });
    scene.slider("Speed", {.min = -1, .max = 3, .value = 1}, [list](double speed) {
        for (const Attached<Animation>& animation : list->animations) animation->speed = speed;
    });
    constexpr std::size_t maxButtons = 24;
    for (std::size_t index = 0; index < std::min(list->names.size(), maxButtons); ++index)
        scene.button("Play " + list->names[index], [list, index] { list->play(index); });
}
