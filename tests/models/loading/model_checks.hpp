#pragma once

#include "support/expect.hpp"
#include "support/sample_files.hpp"
#include "support/surface.hpp"

#include <deuce/models.hpp>

#include <gmock/gmock.h>

namespace deuce::test::files {

inline std::string modelFile(const std::string& name) { return contentOf(sample("models") / name); }

/// Writes models into a new folder and loads them into one scene.
class Models : public testing::Test {
protected:
    Group load(const fs::path& name, const std::string& content) {
        return loadModel(scene.root(), folder.write(name, content));
    }

    /// Whether it is refused by name, with nothing added.
    testing::AssertionResult refusesModel(const std::string& name, const std::string& content,
                                          const std::string& word) {
        const std::size_t before = scene.root().children().size();
        auto result = refuses<FileError>([&] { load(name, content); }, {name, word});
        if (result && scene.root().children().size() != before)
            return testing::AssertionFailure() << "the scene changed";
        return result;
    }

    static Material materialOf(Node model) { return shapesBelow(model).at(0).material(); }

    /// Whether it is the samples' crate, closed and the right way out.
    static testing::AssertionResult isCrate(Node model) {
        if (auto least = near(model.worldBounds().min, {0.5, 1, -4.5}, 1e-4); !least) return least;
        if (auto most = near(model.worldBounds().max, {1.5, 3, -1.5}, 1e-4); !most) return most;
        const Surface surface(model);
        return near({surface.volume, surface.area, model.triangleCount()}, {6, 22, 12}, 1e-3);
    }

    Folder folder;
    Warnings warnings;
    Scene scene;
    const std::string cardFile = modelFile("beside.png");
    const Bitmap card = Bitmap::load(sample("models/beside.png"));
};

} // namespace deuce::test::files
