#include "app/offscreen/headless.hpp"
#include "pictures.hpp"
#include "support/heap.hpp"
#include "tennis_court/scene.hpp"

#include <glad/gl.h>

#include <atomic>
#include <cstdlib>
#include <thread>

namespace {
std::atomic<long> allocations = 0;
}

// Counts every allocation that C++ code makes.
void* operator new(std::size_t bytes) {
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(Offscreens, TwoShareASceneAndOneOutlivesTheOther) {
    const Scene scene = tennisCourt();
    std::optional<Offscreen> first(view);
    Offscreen second(view);
    const Bitmap picture = first->capture(scene);
    EXPECT_EQ(second.capture(scene), picture);
    first.reset();
    EXPECT_EQ(second.capture(scene), picture);
    Offscreen moved = std::move(second);
    std::thread([&] { EXPECT_EQ(moved.capture(scene), picture); }).join();
}

TEST(Offscreens, OneDrawsSeveralScenesInTurn) {
    Offscreen offscreen(view);
    for (const Color color : {red, green, blue}) {
        const Scene scene;
        scene.root().add<Box>({.material = unlit(color)});
        EXPECT_TRUE(shows(offscreen.capture(scene).pixel(100, 80), color));
    }
}

TEST(Offscreens, BadSizesAreRefusedWithTheLimit) {
    EXPECT_TRUE(refuses<GraphicsError>(
        [] {
            return Offscreen({100'000, 100'000});
        },
        {"100000x100000", "limit of 16384"}));
    EXPECT_TRUE(refuses<InvalidArgument>([] { return Offscreen({0, 5}); }, {"0x5"}));
    EXPECT_TRUE(refuses<InvalidArgument>([] { return Offscreen(view, {.samples = 0}); }, {"samples"}));
}

TEST(Offscreens, ADeviceThatFailsIsPassedOverAndGpusGoFirst) {
    std::string tried;
    const auto broken = [&](const char* name, bool software) {
        return detail::EglRoute{name, software, [&tried, name]() -> void* {
                                    tried += name;
                                    return nullptr;
                                }};
    };
    const detail::EglRoute working{"working", true, detail::eglRoutes().back().display};
    EXPECT_EQ(detail::EglContext({broken("software", true), working, broken("gpu,", false)}).route(), "working");
    EXPECT_EQ(tried, "gpu,software");
    EXPECT_TRUE(refuses<GraphicsError>([&] { detail::EglContext({broken("gpu", false)}); }, {"OpenGL 3.3", "gpu"}));
}

/// A renderer that a test can question.
struct TestRenderer {
    detail::Headless headless{view, 1};
    detail::EglContext::Current current{headless.context};
    detail::Renderer& renderer = *headless.renderer;
};

TEST(Renderer, TenThousandColoursAndSizesAreOneDrawOnEveryTick) {
    Scene scene;
    for (int index = 0; index < 10'000; ++index) {
        scene.root().add<Box>({1e-6 * (index + 1), 0.01, 0.01}).attach([index](Node box, const Tick& tick) {
            box.as<Box>().setColor({index / 1e4F, tick.index / 9.0F, 0});
        });
    }
    const TestRenderer gl;
    for (int frame = 0; frame < 2; ++frame) {
        scene.advance(1.0s / 60);
        gl.renderer.draw(scene, view);
        EXPECT_EQ(gl.renderer.stats().drawCalls, 1);
        EXPECT_EQ(gl.renderer.stats().shapesDrawn, 10'000);
    }
    gl.renderer.draw(scene, view);
    EXPECT_EQ(gl.renderer.stats().bytesWritten, 0);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Renderer, AFrameThatAddsNothingAllocatesNothing) {
    Scene scene = tennisCourt();
    for (int index = 0; index < 40'000; ++index) {
        scene.root().add<Sphere>().attach([index](Node ball, const Tick& tick) {
            ball.setPosition({index % 200 - 100, 30 + std::sin(tick.time + index), index / 200.0});
        });
    }
    Offscreen offscreen(view, {1});
    long before = 0;
    for (int frame = 0; frame < 6; ++frame) {
        if (frame == 2) before = allocations;
        scene.advance(1.0s / 60);
        offscreen.draw(scene);
        offscreen.finish();
    }
    EXPECT_EQ(allocations - before, 0);
}

TEST(Renderer, TexturesAndMemoryLevelOffAsBitmapsComeAndGo) {
    const Scene scene;
    const TestRenderer gl;
    std::vector<std::uint8_t> rgba(std::size_t{4} * 256 * 256, 255);
    std::size_t early = 0;
    for (int round = 0; round < 10'000; ++round) {
        rgba[0] = round % 256;
        rgba[1] = round / 256;
        const Box box = scene.root().add<Box>({.material = {Bitmap({256, 256}, rgba)}});
        gl.renderer.draw(scene, {8, 8});
        box.remove();
        if (round % 1000 == 999) glFinish();
        if (round == 999) early = heapInUse();
    }
    EXPECT_EQ(gl.renderer.stats().textures, 1);
    EXPECT_EQ(gl.renderer.stats().meshes, 1);
    EXPECT_LT(heapInUse(), early + 4'000'000);
}

TEST(Renderer, BlendsMotionAndLeavesTheSceneAtItsTick) {
    Scene scene;
    const Sphere ball = scene.root().add<Sphere>({.radius = 0.2, .material = unlit(red)});
    ball.attach([](Node node, const Tick&) { node.setPosition({2, 0, 0}); });
    scene.advance(1.0s / 60);
    const TestRenderer gl;
    for (const double blend : {0.5, 0.25, 1.0}) {
        gl.renderer.draw(scene, view, blend);
        EXPECT_TRUE(shows(pixelAt(gl.renderer.readPicture(), scene, {2 * blend, 0, 0}), red)) << blend;
        EXPECT_EQ(ball.worldPosition().x, 2);
    }
}

} // namespace
} // namespace deuce::test
