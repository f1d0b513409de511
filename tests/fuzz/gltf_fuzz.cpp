#include "models/gltf/import.hpp"
#include "models/prepared.hpp"
#include "small_heap.hpp"

#include <deuce/animation.hpp>

#include <cctype>
#include <random>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

// Most changes to bytes only break the JSON. So half of the time this changes one digit, which keeps the JSON valid
// and a GLB's lengths right, and makes a wrong index, offset, count or type.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    for (int tries = random() % 2 == 0 && size > 1 ? 200 : 0; tries > 0; --tries) {
        const std::size_t at = random() % (size - 1);
        if (std::isdigit(data[at]) == 0 || std::isalpha(data[at + 1]) != 0) continue;
        data[at] = '0' + random() % 10;
        return size;
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}

// Reads a glTF file, and then adds, plays, bounds and picks it, since those steps trust what the reader let through.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace deuce;
    using namespace deuce::detail;
    const std::filesystem::path path = "build/fuzz/gltf/empty/model.glb";
    std::shared_ptr<const PreparedModel> prepared;
    try {
        // With a small budget, so that the time goes on many inputs and not on a few large ones.
        std::optional<ImportedModel> imported = importGltf(path, {data, size}, MemoryBudget(1U << 20U));
        if (!imported) return 0;
        // The pictures have a target of their own.
        for (ImportedTexture& texture : imported->textures) texture = {"", {90, 90, 255, 128}, {1, 1}, true};
        prepared = std::make_shared<const PreparedModel>(prepareModel(path, std::move(*imported)));
    } catch (const BadContent&) {
        return 0;
    } catch (const std::bad_alloc&) {
        return 0;
    }
    Scene scene;
    const Group model = addModel(scene.root(), "model", prepared);
    for (const std::string& clip : clipsOf(model)) model.attach(Animation{.clip = clip, .speed = 20});
    scene.advance(std::chrono::milliseconds(40));
    static_cast<void>(model.worldBounds());
    static_cast<void>(scene.pick({1, 1}, {2, 2}));
    return 0;
}
