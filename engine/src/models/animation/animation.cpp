#include "models/animation/pose_mixer.hpp"
#include "models/prepared.hpp"
#include "models/text/excerpt.hpp"
#include "scene/node_access.hpp"

#include <deuce/animation.hpp>

#include <algorithm>
#include <cmath>

namespace deuce {

using namespace detail;

/// The clips that an Animation is playing: the current one last, after any that are fading out.
struct detail::ClipPlayer {
    struct Layer {
        const AnimationClip* clip = nullptr;
        double time = 0;
        double speed = 1;
        bool loop = true;
        double weight = 1;

        /// Returns whether it looped.
        bool advance(double seconds) {
            const double unwrapped = time + speed * seconds;
            const double period = clip->period;
            if (!loop || period <= 0) {
                time = std::clamp<double>(unwrapped, 0, clip->duration);
                return false;
            }
            time = std::fmod(unwrapped, period) + (unwrapped < 0 ? period : 0);
            return time != unwrapped;
        }
    };

    std::shared_ptr<const PreparedModel> model;
    std::vector<Layer> layers;
    PoseMixer mixer;
};

namespace {

const AnimationClip& findClip(const Check& check, const std::vector<AnimationClip>& clips, const std::string& name) {
    if (clips.empty()) check.fail("the model has no clips");
    for (const AnimationClip& clip : clips) {
        if (name.empty() || clip.name == name) return clip;
    }
    std::string names;
    for (const AnimationClip& clip : clips) names += message(names.empty() ? "" : ", ", excerpt(clip.name));
    check.fail(message("there is no clip ", excerpt(name), "; the model has ", names));
}

/// Follows any change of `clip`, and copies the other fields to the current layer.
void followAnimationFields(Animation& animation, Node node) {
    const Check check(node, "Animation");
    check.range("speed", animation.speed, -1e6, 1e6);
    check.length("fade", animation.fade);
    check.finite("time", animation.time);
    std::vector<ClipPlayer::Layer>& layers = animation.player->layers;
    if (layers.empty() || layers.back().clip->name != animation.clip) {
        const AnimationClip& clip = findClip(check, animation.player->model->animations.clips, animation.clip);
        animation.clip = clip.name;
        // A time that was set along with the clip is where the new clip starts.
        if (!layers.empty() && animation.time == layers.back().time) animation.time = 0;
        if (animation.time == 0 && animation.speed < 0) animation.time = clip.duration;
        layers.push_back({.clip = &clip, .weight = layers.empty() ? 1.0 : 0.0});
    }
    layers.back() = {layers.back().clip, animation.time, animation.speed, animation.loop, layers.back().weight};
}

void advanceAnimation(Animation& animation, NodeRef node, double seconds) {
    ClipPlayer& player = *animation.player;
    const double before = player.layers.back().weight;
    const double after = animation.fade > 0 ? std::min(1.0, before + seconds / animation.fade) : 1;
    const ClipSet& set = player.model->animations;
    for (ClipPlayer::Layer& layer : player.layers) {
        // A layer is mixed once more with no weight, which returns to rest what only that layer moved.
        layer.weight = &layer == &player.layers.back() ? after : layer.weight * (1 - after) / (1 - before);
        const bool wrapped = layer.advance(seconds);
        player.mixer.add(set, *layer.clip, static_cast<float>(layer.time), static_cast<float>(layer.weight), wrapped);
    }
    player.mixer.apply(set, node.component<ModelInstance>().nodes, seconds > 0);
    animation.time = player.layers.back().time;
    const auto faded = [](const ClipPlayer::Layer& layer) { return layer.weight < 1e-9; };
    player.layers.erase(std::remove_if(player.layers.begin(), player.layers.end() - 1, faded), player.layers.end() - 1);
}

} // namespace

std::vector<std::string> clipsOf(Node model) {
    const NodeRef node = resolve(model, "clipsOf");
    std::vector<std::string> names;
    if (const auto* instance = node.store().findComponent<ModelInstance>(node.index)) {
        for (const AnimationClip& clip : instance->model->animations.clips) names.push_back(clip.name);
    }
    return names;
}

double Animation::duration() const { return player ? player->layers.back().clip->duration : 0; }

bool Animation::done() const {
    return player && !loop && player->layers.back().clip->name == clip && (speed < 0 ? time <= 0 : time >= duration());
}

void Animation::onAttach(Node model) {
    const NodeRef node = resolve(model, "Animation");
    const auto* instance = node.store().findComponent<ModelInstance>(node.index);
    if (instance == nullptr) Check(model, "Animation").fail("attach it to the group that loadModel returned");
    player = std::make_shared<ClipPlayer>();
    player->model = instance->model;
    followAnimationFields(*this, model);
    advanceAnimation(*this, node, 0);
}

void Animation::update(Node model, const Tick& tick) {
    if (!player) onAttach(model); // The whole behaviour was assigned through its handle.
    followAnimationFields(*this, model);
    advanceAnimation(*this, resolve(model, "Animation"), tick.dt);
}

} // namespace deuce
