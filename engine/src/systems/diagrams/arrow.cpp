#include "systems/behaviours/world_position.hpp"

#include <deuce/behaviours/attached.hpp>
#include <deuce/diagrams/arrow.hpp>
#include <deuce/shapes/cone.hpp>
#include <deuce/shapes/cylinder.hpp>
#include <deuce/text/label.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

struct ArrowParts {
    glm::vec3 vector{};
    double width = 0;
    Node shaft;
    Node head;
    Node label;
};

void poseArrow(const ArrowParts& parts) {
    constexpr double headLengthInWidths = 4;
    const glm::dvec3 vector(parts.vector);
    const double length = glm::length(vector);
    // A short arrow shrinks as a whole, so that its head never takes more than half of it.
    const double width = parts.width > 0 ? std::min(parts.width, length / 2 / headLengthInWidths) : length / 20;
    const double headLength = headLengthInWidths * width;
    const glm::dvec3 direction = length > 0 ? vector / length : glm::dvec3(0);
    const glm::dmat3 ahead = lookAtBasis(direction, {0, 1, 0});
    const glm::quat rotation = rotationOf(glm::mat3(ahead[0], ahead[2], -ahead[1]));
    const auto place = [&](Node part, double from, double partLength, double radius) {
        if (!part.alive()) return;
        part.setPosition(direction * (from + partLength / 2));
        part.setScale({radius, partLength, radius});
        if (length > 0) part.setRotation(rotation);
    };
    place(parts.shaft, 0, length - headLength, width / 2);
    place(parts.head, length - headLength, headLength, 1.4 * width);
    if (!parts.label.alive()) return;
    parts.label.setPosition(direction * (length + 0.6 * headLength));
    parts.label.setVisible(length > 0);
}

struct ArrowTracker {
    Node tracked;
    std::function<glm::dvec3()> sample;

    void follow(Arrow arrow) const {
        const glm::dvec3 vector = sample();
        if (!arrow.alive() || !tracked.alive()) return;
        Check(arrow, "track").finite("the sampled vector", vector);
        setWorldPosition(arrow, tracked.worldPosition());
        const glm::dmat3 axes(arrow.worldTransform());
        if (std::isnormal(glm::determinant(axes))) arrow.setVector(glm::inverse(axes) * vector);
    }
    void lateUpdate(Node arrow, const Tick& /*tick*/) const {
        if (tracked.alive()) {
            follow(arrow.as<Arrow>());
        } else {
            arrow.remove();
        }
    }
};

} // namespace

void Arrow::build(Group self, const Options& options) {
    const Check check(self, "Arrow");
    check.finite("vector", options.vector);
    check.color("color", options.color);
    check.length("width", options.width);
    const Material paint{.color = options.color, .castsShadow = false};
    ArrowParts parts{.vector = options.vector,
                     .width = options.width,
                     .shaft = self.add<Cylinder>({.segmentsW = 16, .material = paint}),
                     .head = self.add<Cone>({.segmentsW = 24, .material = paint}),
                     .label = {}};
    if (!options.label.empty()) parts.label = self.add<Label>({.text = options.label, .color = options.color});
    poseArrow(resolve(self, "add").component<ArrowParts>() = parts);
}

glm::vec3 Arrow::vector() const { return resolve(*this, "vector").component<ArrowParts>().vector; }

void Arrow::setVector(glm::vec3 vector) const {
    auto& parts = resolve(*this, "setVector").component<ArrowParts>();
    const Check check(*this, "setVector");
    check.finite("the vector", vector);
    check.range("the vector's length", glm::length(glm::dvec3(vector)), 0, maxLength / 2);
    parts.vector = vector;
    poseArrow(parts);
}

void Arrow::track(Node node, std::function<glm::dvec3()> sample) const {
    const SceneState& state = resolve(*this, "track").state;
    const Check check(*this, "track");
    if (NodeAccess::state(node) != &state) check.fail("the node must be a living one of the same scene");
    if (!sample) check.fail("the function to sample is empty");
    ArrowTracker tracker{node, std::move(sample)};
    tracker.follow(*this);
    if (const auto earlier = behaviour<ArrowTracker>()) earlier->detach();
    attach(std::move(tracker));
}

} // namespace deuce
