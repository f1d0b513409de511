#include "models/loading/model_checks.hpp"

#include <deuce/animation.hpp>

namespace deuce::test::files {
namespace {

void expectBoundsOfRow(Node model, const Row& row) {
    const auto corner = [&](const std::string& end) {
        return glm::dvec3(std::stod(row.at(end + "_x")), std::stod(row.at(end + "_y")), std::stod(row.at(end + "_z")));
    };
    const double tolerance = 0.003 * glm::distance(corner("min"), corner("max"));
    EXPECT_TRUE(near(model.worldBounds().min, corner("min"), tolerance));
    EXPECT_TRUE(near(model.worldBounds().max, corner("max"), tolerance));
}

TEST_F(Models, KhronosSamplesHaveTheTrianglesAndBoundsThatThreeJsGives) {
    const fs::path samples = fs::path(DEUCE_TEST_DATA).parent_path().parent_path().parent_path() / "shared/gltf";
    if (!fs::exists(samples / "expected.tsv")) GTEST_SKIP() << "there is no " << samples;
    const std::vector<Row> rows = tableOf(samples / "expected.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("file") + " clip " + row.at("clip"));
        warnings.all.clear();
        const Group model = loadModel(scene.root(), samples / row.at("file"));
        if (!row.at("clip").empty()) {
            model.attach(Animation{.clip = clipsOf(model).at(std::stoul(row.at("clip")))});
            scene.advance(std::chrono::duration<double>(std::stod(row.at("time")) / 60)); // Such as "93/60".
        }
        EXPECT_EQ(model.triangleCount(), std::stoul(row.at("triangles")));
        expectBoundsOfRow(model, row);
        // The set may lack one of a model's pictures, and then a warning is right.
        const fs::path beside = (samples / row.at("file")).parent_path();
        std::erase_if(warnings.all, [&](const std::string& warning) {
            const std::size_t label = warning.find("cannot load its texture \"");
            if (label == std::string::npos) return false;
            const std::size_t name = warning.find('"', label) + 1;
            const fs::path picture = warning.substr(name, warning.find('"', name) - name);
            return picture.has_extension() && !fs::exists(beside / picture);
        });
        if (row.at("expect") == "warn") {
            EXPECT_THAT(warnings.all, testing::ElementsAre(testing::HasSubstr(row.at("names"))));
        } else {
            EXPECT_THAT(warnings.all, testing::IsEmpty());
        }
        model.remove();
    }
}

} // namespace
} // namespace deuce::test::files
