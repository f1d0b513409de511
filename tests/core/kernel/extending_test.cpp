// The code of docs/extending.md, and the rules for node types.

#include "support/expect.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/core.hpp>

namespace deuce {

class Pennant : public Shape {
public:
    struct Options {
        double length = 1;   ///< Along x, in scene units.
        Material material{}; ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Pennant", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

Node Pennant::create(Node parent, std::string_view name, const Options& options) {
    const detail::Check check(parent, nodeType, name);
    const float length = check.length("length", options.length);
    const auto geometry = detail::cachedGeometry({nodeType.name}, [] {
        const glm::vec3 front(0, 0, -1);
        return detail::Geometry{.vertices = {{{0, 0.5, 0}, front}, {{0, -0.5, 0}, front}, {{1, 0, 0}, front}},
                                .indices = {0, 1, 2}};
    });
    return detail::addShape(check, geometry, {length, 1, 1}, options.material);
}

namespace detail {

/// The component: the scene time at which a node is removed.
struct Expiry {
    double time = 0;
};

class ExpirySystem final : public System {
public:
    explicit ExpirySystem(SceneState& state) : state(state) {}

    void endTick(const Tick& tick) override {
        std::vector<Node> expired;
        for (const auto& [generation, entry] : state.store.components<Expiry>()) {
            if (entry.value.time <= tick.time) expired.push_back(NodeAccess::handle(state, entry.node));
        }
        for (const Node node : expired) {
            if (node.alive()) node.remove();
        }
    }

private:
    SceneState& state;
};

void removeAt(Node handle, double time) {
    const NodeRef node = resolve(handle, "removeAt");
    node.component<Expiry>().time = time;
    node.state.system<ExpirySystem>(); // The first use plugs it into the scene.
}

} // namespace detail

namespace test {
namespace {

using namespace std::chrono_literals;

struct Lollipop : Group {
    struct Options {
        double height = 2;
        Color color{1, 0, 0};
    };

    static void build(Group self, const Options& options) {
        self.add<Cylinder>({.radius = 0.05, .height = options.height}).setPosition({0, options.height / 2, 0});
        self.add<Sphere>({.radius = 0.4, .material = {.color = options.color}}).setPosition({0, options.height, 0});
    }

    [[nodiscard]] Sphere sweet() const { return children().back().as<Sphere>(); }
};

struct WrappedLollipop : Lollipop {
    static void build(Group self, const Options& options) {
        self.add<Box>();
        Lollipop::build(self, options);
    }
};

struct Empty : Group {
    static void build(Group /*self*/, const Options& /*options*/) {}
};

TEST(NodeTypes, AUsersTypeIsAddedAndFoundAsABuiltInOneIs) {
    Scene scene;
    scene.root().add<Lollipop>("treat", {.height = 3});
    const Lollipop treat = scene.get("treat").as<Lollipop>();
    treat.sweet().setColor({0, 1, 0});

    EXPECT_EQ(treat.children().back().as<Sphere>().color(), (Color{0, 1, 0}));
    EXPECT_FLOAT_EQ(treat.worldBounds().max.y, 3.4F);
    EXPECT_TRUE(treat.is<Group>() && treat.is<Node>());
    EXPECT_FALSE(treat.is<Shape>() || treat.is<Empty>() || treat.is<WrappedLollipop>());
    EXPECT_FALSE(scene.root().is<Lollipop>());
    EXPECT_TRUE(refuses([&] { (void)treat.as<Empty>(); }, {"\"/treat\"", "this Lollipop is no Empty"}));
}

TEST(NodeTypes, OneUsersTypeCanDeriveFromAnother) {
    Scene scene;
    const Node wrapped = scene.root().add<WrappedLollipop>();
    EXPECT_TRUE(wrapped.is<WrappedLollipop>() && wrapped.is<Lollipop>() && wrapped.is<Group>());
    EXPECT_FALSE(wrapped.is<Empty>());
    EXPECT_EQ(wrapped.as<Lollipop>().sweet().position().y, 2);
}

TEST(NodeTypes, ABuildThatThrowsLeavesNothingBehind) {
    Scene scene;
    EXPECT_TRUE(refuses([&] { scene.root().add<WrappedLollipop>({.height = -1}); }, {"/(WrappedLollipop)", "height"}));
    EXPECT_TRUE(scene.root().children().empty());
}

TEST(NodeTypes, ANewShapeNeedsNoEditToTheKernel) {
    Scene scene;
    const Pennant pennant = scene.root().add<Pennant>({.length = 3});
    EXPECT_TRUE(pennant.is<Shape>());
    EXPECT_EQ(pennant.worldBounds().max.x, 3);
    EXPECT_EQ(scene.pick({60, 50}, {100, 100}).value().node, pennant);
    EXPECT_TRUE(refuses([&] { scene.root().add<Pennant>({.length = -1}); }, {"Pennant under", "length"}));
}

TEST(Systems, ANewSystemNeedsNoEditToTheKernel) {
    Scene scene;
    const Box spark = scene.root().add<Box>();
    detail::removeAt(spark, 1);
    scene.advance(0.9s);
    EXPECT_TRUE(spark.alive());
    scene.advance(0.2s);
    EXPECT_FALSE(spark.alive());
    EXPECT_TRUE(detail::stateOf(scene).store.components<detail::Expiry>().empty());
}

} // namespace
} // namespace test
} // namespace deuce
