// The engine's own work, with no GL. Every time is for one node, except a pick's.

#include "deuce_scene.hpp"
#include "render/extract/draw_list.hpp"
#include "scene/node_access.hpp"
#include "support/heap.hpp"
#include "systems/cameras/cameras.hpp"

#include <benchmark/benchmark.h>
#include <oneapi/tbb/global_control.h>

namespace bench {
namespace {

using namespace deuce;
using benchmark::Counter;

void reportPerNode(benchmark::State& state) {
    state.counters["per node"] = {static_cast<double>(state.range(0)),
                                  Counter::kIsIterationInvariantRate | Counter::kInvert};
}

double heapBytes() { return static_cast<double>(deuce::test::heapInUse()); }

/// A frame up to the point where the driver takes over. The arrays stand in for its buffers.
struct Packer {
    void frame(const Scene& scene) {
        detail::SceneState& state = detail::stateOf(scene);
        list.update(state, {.view = detail::viewOf(scene.camera(), {pictureWidth, pictureHeight})});
        if (list.pointCount() > points.size() || list.shapeCount() > shapes.size()) {
            points = std::vector<detail::PointRecord>(list.pointCount() * 17 / 16);
            shapes = std::vector<detail::ShapeRecord>(list.shapeCount() * 17 / 16 + 1024);
            list.forgetRecords();
        }
        list.pack(state.store, points.data(), shapes.data());
        benchmark::ClobberMemory();
    }
    [[nodiscard]] std::size_t bytes() const {
        return points.size() * sizeof(points[0]) + shapes.size() * sizeof(shapes[0]);
    }

    detail::DrawList list;
    std::vector<detail::PointRecord> points;
    std::vector<detail::ShapeRecord> shapes;
};

enum class Doing : std::uint8_t { Nothing, Moving, MovingAtAnAngle };

void frame(benchmark::State& state, bool balls, Doing doing) {
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, state.range(1));
    const Workload workload(balls, static_cast<int>(state.range(0)));
    const double before = heapBytes();
    const DeuceScene grid(workload);
    if (doing == Doing::MovingAtAnAngle) {
        for (const Node node : grid.nodes) node.rotateY(30);
    }
    Packer packer;
    int index = 0;
    grid.move(workload, index);
    packer.frame(grid.scene);
    for ([[maybe_unused]] auto iteration : state) {
        if (doing != Doing::Nothing) grid.move(workload, ++index);
        packer.frame(grid.scene);
    }
    reportPerNode(state);
    const double handlesAndBitmaps =
        workload.count * double{sizeof(Node)} + 4.0 * bitmapCount * bitmapWidth * bitmapWidth;
    const auto buffers = static_cast<double>(packer.bytes());
    state.counters["bytes"] = (heapBytes() - before - handlesAndBitmaps - buffers) / workload.count;
    state.counters["GL bytes"] = buffers / workload.count;
}

/// Each node has `children`: 1 is a chain, and 0 puts all under the root.
std::vector<Node> grow(const Scene& scene, const std::vector<std::string>& names, std::size_t children) {
    std::vector<Node> nodes;
    nodes.reserve(names.size());
    for (const std::string& name : names) {
        const Node parent = children == 0 || nodes.empty() ? scene.root() : nodes[(nodes.size() - 1) / children];
        nodes.push_back(parent.add<Sphere>(name));
    }
    return nodes;
}

std::vector<std::string> namesFor(const benchmark::State& state, bool named) {
    std::vector<std::string> names(state.range(0));
    for (std::size_t node = 0; named && node < names.size(); ++node) names[node] = 'n' + std::to_string(node);
    return names;
}

void edit(benchmark::State& state, bool named, bool timeRemoval) {
    const auto names = namesFor(state, named);
    for ([[maybe_unused]] auto iteration : state) {
        const Scene scene;
        const auto start = std::chrono::steady_clock::now();
        const std::vector<Node> nodes = grow(scene, names, state.range(1));
        const auto made = std::chrono::steady_clock::now();
        std::for_each(nodes.rbegin(), nodes.rend(), [](Node node) { node.remove(); });
        const std::chrono::duration<double> taken =
            timeRemoval ? std::chrono::steady_clock::now() - made : made - start;
        state.SetIterationTime(taken.count());
    }
    reportPerNode(state);
}

void find(benchmark::State& state) {
    const auto names = namesFor(state, true);
    const Scene scene;
    grow(scene, names, state.range(1));
    for ([[maybe_unused]] auto iteration : state) {
        for (const std::string& name : names) benchmark::DoNotOptimize(scene.find(name));
    }
    reportPerNode(state);
}

void pick(benchmark::State& state, bool afterMoves) {
    const Workload workload(true, static_cast<int>(state.range(0)));
    const DeuceScene grid(workload);
    int index = 0;
    grid.move(workload, index);
    for ([[maybe_unused]] auto iteration : state) {
        ++index;
        if (afterMoves) grid.move(workload, index);
        const glm::vec2 pixel(400 + index * 37 % 480, 250 + index * 11 % 300);
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(grid.scene.pick(pixel, {pictureWidth, pictureHeight}));
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

void byThreads(benchmark::internal::Benchmark* run) {
    run->ArgNames({"nodes", "threads"})->ArgsProduct({{100'000, 1'000'000}, {1, 2}})->UseRealTime();
    run->Unit(benchmark::kMillisecond);
}

void byShape(benchmark::internal::Benchmark* run) {
    run->ArgNames({"nodes", "children"})->ArgsProduct({{100'000, 1'000'000}, {0, 8, 1}})->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frame, movingBalls, true, Doing::Moving)->Apply(byThreads);
BENCHMARK_CAPTURE(frame, movingTiles, false, Doing::Moving)->Apply(byThreads);
BENCHMARK_CAPTURE(frame, movingTurnedTiles, false, Doing::MovingAtAnAngle)->Apply(byThreads);
BENCHMARK_CAPTURE(frame, stillBalls, true, Doing::Nothing)->Apply(byThreads);
BENCHMARK_CAPTURE(edit, add, false, false)->Apply(byShape)->UseManualTime()->Iterations(5);
BENCHMARK_CAPTURE(edit, remove, false, true)->Apply(byShape)->UseManualTime()->Iterations(5);
BENCHMARK_CAPTURE(edit, addNamed, true, false)->Apply(byShape)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(edit, removeNamed, true, true)->Apply(byShape)->UseManualTime()->Iterations(3);
BENCHMARK(find)->Apply(byShape)->Iterations(3);
BENCHMARK_CAPTURE(pick, still, false)->Arg(100'000)->UseManualTime()->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pick, allMoved, true)->Arg(100'000)->UseManualTime()->Iterations(500)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bench
