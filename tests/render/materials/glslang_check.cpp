// After the tests, passes every shader variant that they used through Khronos's reference compiler, in both dialects.

#include "render/gl/programs.hpp"
#include "support/program.hpp"
#include "support/sample_files.hpp"

#include <set>

namespace deuce::test {
namespace {

class GlslangCheck : public testing::Environment {
    static inline std::set<detail::Variant> variants;

    void SetUp() override {
        detail::observeLinkedVariants([](const detail::Variant& variant) { variants.insert(variant); });
    }

    void TearDown() override {
        const files::Folder folder;
        Words command{"glslangValidator", "-t"};
        for (const detail::Variant& variant : variants) {
            for (const bool es : {false, true}) {
                // Debian 12's glslang knows gl_SampleMask only from ES 3.10 on, so ES takes the path without it.
                const auto sources =
                    detail::shaderSources(variant, {.name = "", .es = es, .sampleMasks = !es, .textureBuffers = !es});
                const std::string name = std::to_string(command.size());
                command.push_back(folder.write(name + ".vert", sources.vertex));
                command.push_back(folder.write(name + ".frag", sources.fragment));
            }
        }
        if (variants.empty()) return;
        const Outcome outcome = execute(command);
        ASSERT_NE(outcome.exitCode, 127) << "glslangValidator is missing; on Debian, install glslang-tools";
        EXPECT_EQ(outcome.exitCode, 0) << outcome.out;
    }
};

[[maybe_unused]] const testing::Environment* const glslangCheck = testing::AddGlobalTestEnvironment(new GlslangCheck);

} // namespace
} // namespace deuce::test
