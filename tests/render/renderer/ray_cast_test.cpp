// Spheres against a ray cast on the CPU, in double precision, that shares no code with the renderer.

#include "pictures.hpp"

#include <glm/matrix.hpp>

#include <numbers>

namespace deuce::test {
namespace {

/// Four colours round the equator, and darker below it.
Color patchAt(double u, double v) {
    const Color color = std::array{red, green, blue, Color{1, 1, 0}}[static_cast<int>(u * 4) % 4];
    const float shade = v < 0.5 ? 1 : 0.4F;
    return {color.r * shade, color.g * shade, color.b * shade};
}

Material patchwork() {
    return {drawn({512, 256}, [](int x, int y) { return patchAt((x + 0.5) / 512, (y + 0.5) / 256); }), white, false};
}

/// Traces the root's spheres and XY planes, which are 2 by 2.
class Tracer {
public:
    explicit Tracer(const Scene& scene) : camera(scene.camera().worldTransform()), lens(scene.camera().lens()) {
        for (std::vector<Node> left{scene.root()}; !left.empty();) {
            const Node node = left.back();
            left.pop_back();
            for (const Node child : node.children()) left.push_back(child);
            if (!node.is<Shape>()) continue;
            const Material material = node.as<Shape>().material();
            shapes.push_back({glm::inverse(glm::dmat4(node.worldTransform())),
                              node.is<Sphere>() ? node.as<Sphere>().radius() : 0, material.color,
                              !material.bitmap.empty()});
        }
    }

    [[nodiscard]] Color colorAt(double x, double y) const {
        const glm::dvec2 offset = glm::dvec2(x - view.width / 2.0, view.height / 2.0 - y) / double{view.height};
        const bool flat = lens.orthographicHeight > 0;
        const glm::dvec4 from = camera * glm::dvec4(offset * lens.orthographicHeight, 0, 1);
        const glm::dvec4 along =
            camera * glm::dvec4(offset * (flat ? 0 : 2 * std::tan(glm::radians(lens.fieldOfView / 2))), 1, 0);
        double nearest = INFINITY;
        Color seen = black;
        for (const Traced& shape : shapes) {
            const glm::dvec3 origin = shape.toLocal * from;
            const glm::dvec3 direction = shape.toLocal * along;
            const double depth = depthOf(shape, origin, direction);
            if (!(depth > 0 && depth < nearest)) continue;
            nearest = depth;
            const glm::dvec3 point = glm::normalize(origin + depth * direction);
            const double u = std::atan2(point.z, point.x) / (2 * std::numbers::pi) + 1;
            seen = shape.patched ? patchAt(u, std::acos(point.y) / std::numbers::pi) : shape.color;
        }
        return seen;
    }

    /// The pixels that are wrong although the true picture is one colour within `slack` pixels of their centre.
    [[nodiscard]] int countWrong(const Bitmap& picture, double slack, double tolerance = 1) const {
        return countPixels(picture, [&](int x, int y, glm::u8vec4 pixel) {
            const Color expected = colorAt(x + 0.5, y + 0.5);
            if (shows(pixel, expected, tolerance)) return false;
            for (int step = 0; step < 16; ++step) {
                const double angle = step * std::numbers::pi / 8;
                if (colorAt(x + 0.5 + slack * std::cos(angle), y + 0.5 + slack * std::sin(angle)) != expected)
                    return false;
            }
            return true;
        });
    }

private:
    struct Traced {
        glm::dmat4 toLocal;
        double radius;
        Color color;
        bool patched;
    };

    static double depthOf(const Traced& shape, glm::dvec3 origin, glm::dvec3 direction) {
        if (shape.radius == 0) {
            const double depth = -origin.z / direction.z;
            const glm::dvec3 point = glm::abs(origin + depth * direction);
            return std::max(point.x, point.y) <= 1 ? depth : -1;
        }
        const double a = glm::dot(direction, direction);
        const double b = glm::dot(origin, direction);
        return (-b - std::sqrt(b * b - a * (glm::dot(origin, origin) - shape.radius * shape.radius))) / a;
    }

    glm::dmat4 camera;
    Camera3D::Options lens;
    std::vector<Traced> shapes;
};

Scene darkScene() {
    Scene scene;
    scene.setBackground(black);
    return scene;
}

Sphere addBall(Node parent, glm::vec3 place, double radius, const Material& material) {
    const Sphere ball = parent.add<Sphere>({.radius = radius, .material = material});
    ball.setPosition(place);
    return ball;
}

TEST(RayCast, OutlinesAndCutsAreWithinATenthOfAPixel) {
    const Scene scene = darkScene();
    addBall(scene.root(), {0, 0, 0}, 1, unlit(red));
    addBall(scene.root(), {0.9, 0.3, -0.4}, 0.6, unlit(green));
    addBall(scene.root(), {-2.7, 1.5, 0}, 0.7, unlit(blue));
    addBall(scene.root(), {3e4, -3e4, 1e5}, 4e3, unlit(blue));
    const Sphere egg = addBall(scene.root(), {-1, -0.8, -0.3}, 0.4, unlit({1, 1, 0}));
    egg.setScale({-3, 1, 0.5});
    egg.roll(30);
    const Plane3D plane = scene.root().add<Plane3D>({.width = 2, .height = 2, .material = unlit(white)});
    plane.setPosition({0, 0.8, -0.5});
    plane.tilt(35);
    for (const Camera3D::Options& lens : {Camera3D::Options{}, {.fieldOfView = 110}, {.orthographicHeight = 4}}) {
        scene.camera().setLens(lens);
        EXPECT_EQ(Tracer(scene).countWrong(shot(scene), 0.1), 0) << lens.fieldOfView;
    }
}

TEST(RayCast, TheBitmapIsInPlaceOnTurnedAndScaledSpheres) {
    for (const glm::vec3 scale : {glm::vec3(0.8), glm::vec3(1.7), {1.6, 1, 1.2}, {-1, 1, 1}}) {
        const Scene scene = darkScene();
        const Group group = scene.root().add<Group>();
        group.rotateZ(25);
        group.setScale(scale);
        const Sphere ball = addBall(group, {0.1, 0, 0}, 1, patchwork());
        ball.rotateY(-110);
        ball.rotateX(-40);
        scene.camera().setPosition({1, 2, -5});
        scene.camera().lookAt({0, 0, 0});
        // Filtering blends a few pixels round each patch.
        EXPECT_EQ(Tracer(scene).countWrong(shot(scene), 3, 12), 0) << scale.x;
    }
}

TEST(RayCast, NothingPopsAsABallLeavesTheViewOrComesClose) {
    const Scene scene = darkScene();
    const Sphere ball = addBall(scene.root(), {0, 0, 0}, 0.5, unlit(red));
    Offscreen offscreen(view, {1});
    for (const glm::vec3 place : {glm::vec3(2.5, 0, 0),
                                  {2.65, 0, 0},
                                  {3.1, 0, 0},
                                  {0, -2.2, 0},
                                  {0, 0, -2.5},
                                  {0, 0, -3},
                                  {0, 0, -4},
                                  {0, 0, -4.49},
                                  {0.51, 0, -4.8},
                                  {0.3, 0.42, -5}}) {
        ball.setPosition(place);
        const Bitmap picture = offscreen.capture(scene);
        EXPECT_EQ(Tracer(scene).countWrong(picture, 0.1), 0) << place.x << ' ' << place.z;
        EXPECT_GT(countShowing(picture, red), 0) << place.x << ' ' << place.z;
    }
}

TEST(RayCast, ALitTexturedBallLooksTheSameByEitherRoute) {
    const Scene scene = darkScene();
    Material material = patchwork();
    material.lit = true;
    const Sphere ball = addBall(scene.root(), {0.3, 0.2, 0}, 1, material);
    ball.rotateY(70);
    const Bitmap asDot = shot(scene, 4);
    ball.setScale({1, 1, 1.00001});
    EXPECT_LE(countDifferent(asDot, shot(scene, 4), 3), 2);
}

TEST(RayCast, SamplesSmoothAnEdgeToItsTrueCoverage) {
    for (const double radius : {0.5, 1.6}) {
        const Scene scene = darkScene();
        addBall(scene.root(), {0.2, 0.1, 0}, radius, unlit(white));
        const Tracer tracer(scene);
        const Bitmap picture = shot(scene, 4);
        const int partial = view.width * view.height - countShowing(picture, black) - countShowing(picture, white);
        EXPECT_GT(partial, 150 * radius);
        EXPECT_EQ(tracer.countWrong(picture, 0.5), 0);
    }
}

TEST(RayCast, AFarFieldKeepsItsCoverage) {
    for (const double pixelsWide : {0.3, 0.9, 2.5}) {
        Scene scene = darkScene();
        const double depth = 1000;
        const double pixel = 2 * std::tan(std::numbers::pi / 8) * depth / view.height;
        const double radius = pixelsWide / 2 * pixel;
        double expected = 0;
        for (int row = -20; row < 20; ++row) {
            for (int column = -25; column < 25; ++column) {
                const glm::dvec2 place = glm::dvec2(column * 3.137 + row * 0.051, row * 3.291 + column * 0.037) * pixel;
                addBall(scene.root(), {place, depth - 5}, radius, unlit(white));
                expected +=
                    std::numbers::pi * pixelsWide * pixelsWide / 4 * glm::length(glm::dvec3(place, depth)) / depth;
            }
        }
        for (const int samples : {1, 4}) {
            double covered = 0;
            countPixels(shot(scene, samples),
                        [&](int, int, glm::u8vec4 seen) { return (covered += lightOf(seen.r)) > 0; });
            EXPECT_NEAR(covered / expected, 1, 0.05) << pixelsWide << " pixels wide, " << samples << " samples";
        }
    }
}

TEST(RayCast, ASpeckKeepsTheColourOfTheSideThatFacesTheCamera) {
    const Scene scene = darkScene();
    scene.camera().setLens({.orthographicHeight = view.height});
    const Bitmap halves = drawn({256, 128}, [](int, int y) { return y < 64 ? green : red; });
    const Sphere ball = addBall(scene.root(), {0.5, -0.5, 0}, 1, {halves, white, false});
    ball.rotateX(-90);
    for (const double radius : {1.3, 1.2}) {
        ball.setRadius(radius);
        EXPECT_TRUE(shows(shot(scene).pixel(100, 80), green)) << radius;
    }
}

TEST(RayCast, TheSeamLeavesNoLine) {
    const Scene scene = darkScene();
    const Bitmap ends = drawn({256, 128}, [](int x, int) { return x < 48 || x >= 208 ? red : blue; });
    const Sphere ball = addBall(scene.root(), {0, 0, 0}, 0.52, {ends, white, false});
    ball.rotateY(90);
    for (const float stretch : {1.0F, 1.01F}) {
        ball.setScale({1, stretch, 1});
        const Bitmap picture = shot(scene, 4);
        for (int x = 92; x < 108; ++x) EXPECT_TRUE(shows(picture.pixel(x, 80), red)) << x;
    }
}

TEST(RayCast, APoleShowsARoundCap) {
    const Scene scene = darkScene();
    addBall(scene.root(), {0, 0, 0}, 1,
            {drawn({256, 128}, [](int, int y) { return y < 16 ? green : red; }), white, false});
    scene.camera().setPosition({0, 5, 0});
    scene.camera().lookAt({0, 0, 0});
    const double cap =
        80 / std::tan(std::numbers::pi / 8) * std::sin(std::numbers::pi / 8) / (5 - std::cos(std::numbers::pi / 8));
    const int wrong = countPixels(shot(scene, 4), [&](int x, int y, glm::u8vec4 pixel) {
        const double out = std::hypot(x + 0.5 - 100, y + 0.5 - 80);
        return (out < cap - 2.5 && !shows(pixel, green)) || (out > cap + 2.5 && out < 36 && !shows(pixel, red));
    });
    EXPECT_EQ(wrong, 0);
}

} // namespace
} // namespace deuce::test
