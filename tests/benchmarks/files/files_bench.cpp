// Times the loading of pictures and models at two sizes, ten times apart. `files_bench pictures|models` runs one half.

#include "support/gltf_builder.hpp"
#include "support/sample_files.hpp"

#include <deuce/models.hpp>

#include <cmath>
#include <cstdio>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::test::files {
namespace {

struct Cost {
    double seconds = 0;   ///< Of processor time, which other programs disturb less than the clock.
    double megabytes = 0; ///< The peak of the largest process.
};

/// Does the work in a new process, so that each peak of memory is its own.
Cost costOf(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw Error("a measurement failed");
    return {usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
            usage.ru_maxrss / 1024.0};
}

/// Gradients with some grain, which compress about as a photograph does.
Bitmap photograph(Size size) {
    std::vector<std::uint8_t> rgba(std::size_t{4} * size.width * size.height, 255);
    std::uint32_t random = 1;
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const std::size_t x = at / 4 % size.width;
        const std::size_t y = at / 4 / size.width;
        random = random * 1664525 + 1013904223;
        const std::uint32_t grain = random >> 30U;
        rgba[at] = x / 16 % 240 + grain;
        rgba[at + 1] = y / 16 % 240 + grain;
        rgba[at + 2] = (x + y) / 32 % 240 + grain;
    }
    return {size, rgba};
}

/// Rolling ground, `side` squares each way, in the format that the name's extension says.
void writeGround(const fs::path& path, int side) {
    const int count = (side + 1) * (side + 1);
    const int triangles = 2 * side * side;
    const auto point = [&](int index) {
        const glm::ivec2 cell(index % (side + 1), index / (side + 1));
        return glm::vec3(cell.x, 9 * std::sin(cell.x / 20.0) * std::cos(cell.y / 30.0), cell.y);
    };
    const auto pointBytes = [&](int index) { return floats({point(index).x, point(index).y, point(index).z}); };
    const auto face = [&](int triangle) {
        const int first = triangle / 2 + triangle / 2 / side;
        return triangle % 2 == 0 ? glm::ivec3(first, first + side + 1, first + 1)
                                 : glm::ivec3(first + 1, first + side + 1, first + side + 2);
    };
    std::ofstream file(path, std::ios::binary);
    if (path.extension() == ".obj") {
        for (int at = 0; at < count; ++at)
            file << "v " << point(at).x << ' ' << point(at).y << ' ' << point(at).z << '\n';
        for (int at = 0; at < triangles; ++at) {
            file << "f " << face(at).x + 1 << ' ' << face(at).y + 1 << ' ' << face(at).z + 1 << '\n';
        }
    } else if (path.extension() == ".glb") {
        std::vector<double> points;
        std::vector<double> corners;
        corners.reserve(std::size_t{3} * triangles);
        for (int at = 0; at < count; ++at) points.insert(points.end(), {point(at).x, point(at).y, point(at).z});
        for (int at = 0; at < 3 * triangles; ++at) corners.push_back(face(at / 3)[at % 3]);
        GltfBuilder gltf;
        gltf.json["nodes"][0]["mesh"] = 0;
        gltf.primitive()["attributes"]["POSITION"] = gltf.accessor(3, points);
        gltf.primitive()["indices"] = gltf.accessor(1, corners, GltfBuilder::UnsignedInt);
        file << gltf.glb();
    } else if (path.extension() == ".stl") {
        file << std::string(80, ' ') << little(4, {triangles});
        for (int at = 0; at < triangles; ++at) {
            file << floats({0, 0, 0}) << pointBytes(face(at).x) << pointBytes(face(at).y) << pointBytes(face(at).z)
                 << little(2, {0});
        }
    } else {
        file << "ply\nformat binary_little_endian 1.0\nelement vertex " << count
             << "\nproperty float x\nproperty float y\nproperty float z\nelement face " << triangles
             << "\nproperty list uchar int vertex_indices\nend_header\n";
        for (int at = 0; at < count; ++at) file << pointBytes(at);
        for (int at = 0; at < triangles; ++at) file << '\3' << little(4, {face(at).x, face(at).y, face(at).z});
    }
}

void report(const char* name, Cost small, Cost large) {
    std::printf("| %s | %.2f s | %.2f s | %.1fx | %.0f MB | %.0f MB | %.1fx |\n", name, small.seconds, large.seconds,
                large.seconds / small.seconds, small.megabytes, large.megabytes, large.megabytes / small.megabytes);
}

void measurePictures(const Folder& folder) {
    std::puts("| picture | 12 MP | 120 MP | ratio | peak, 12 MP | peak, 120 MP | ratio |");
    for (const char* name : {"photo.jpg", "photo.png"}) {
        const auto load = [&](Size size) {
            costOf([&] { photograph(size).save(folder.path / name); });
            return costOf([&] {
                if (Bitmap::load(folder.path / name).height() != size.height) throw Error("the size is wrong");
            });
        };
        report(name, load({4000, 3000}), load({12000, 10000}));
    }
}

void measureModels(const Folder& folder) {
    std::puts("| model | 0.1M triangles | 1M | ratio | peak, 0.1M | peak, 1M | ratio |");
    for (const char* name : {"ground.glb", "ground.obj", "ground.ply", "ground.stl"}) {
        const auto load = [&](int side) {
            costOf([&] { writeGround(folder.path / name, side); });
            return costOf([&] {
                const Scene scene;
                const Group ground = loadModel(scene.root(), folder.path / name);
                if (ground.triangleCount() != 2U * side * side || ground.worldBounds().max.x != side)
                    throw Error("the model is wrong");
            });
        };
        report(name, load(224), load(708));
    }
    const Cost copies = costOf([] {
        const Scene scene;
        for (int copy = 0; copy < 1000; ++copy) loadModel(scene.root(), sample("models/glb_textured.glb"));
    });
    std::printf("1,000 loads of one small GLB: %.0f ms\n", copies.seconds * 1000);
}

} // namespace
} // namespace deuce::test::files

int main(int argc, char** argv) {
    using namespace deuce::test::files;
    try {
        const std::string half = argc > 1 ? argv[1] : "";
        const Folder folder;
        if (half != "models") measurePictures(folder);
        if (half != "pictures") measureModels(folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
