#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/text/overlay_layout.hpp"

#include <deuce/core.hpp>

#include <glm/common.hpp>

namespace deuce::test {
namespace {

using detail::OverlayQuad;
using detail::typeset;

struct Lettering : testing::Test {
    std::vector<OverlayQuad> quads(float pixelRatio = 1) {
        const Size size{static_cast<int>(400 * pixelRatio), static_cast<int>(300 * pixelRatio)};
        return layout.layOut(detail::stateOf(scene), detail::viewOf(scene.camera(), size), pixelRatio).quads;
    }
    /// The left, top, right and bottom of all that is drawn.
    glm::vec4 extent(float pixelRatio = 1) {
        glm::vec2 least(1e9F);
        glm::vec2 most(-1e9F);
        for (const OverlayQuad& quad : quads(pixelRatio)) {
            least = glm::min(least, quad.corner);
            most = glm::max(most, quad.corner + quad.size);
        }
        return {least, most};
    }

    Scene scene;
    Group root = scene.root();
    detail::OverlayLayout layout;
};

TEST(Typeset, EachUtf8CharacterIsOneGlyphOfItsOwn) {
    const auto glyphs = typeset("aöπЖ€→").glyphs;
    ASSERT_EQ(glyphs.size(), 6);
    for (const auto& glyph : glyphs) EXPECT_NE(glyph.id, 0);
}

TEST(Typeset, BadBytesShowAsAMarkAndUnknownCharactersAsABox) {
    const int mark = typeset("\uFFFD").glyphs.at(0).id;
    for (const char* bad : {"a\xFF", "a\xE2\x82", "a\xC0\x80", "a\xED\xA0\x80", "a\xF7\xBF\xBF\xBF"}) {
        EXPECT_EQ(typeset(bad).glyphs.at(1).id, mark);
    }
    EXPECT_EQ(typeset("\xE2z").glyphs.at(1).id, typeset("z").glyphs.at(0).id);
    EXPECT_EQ(typeset("写").glyphs.at(0).id, 0);
}

TEST(Typeset, LinesBreakTabsAlignAndPairsAreKerned) {
    EXPECT_EQ(typeset("a\r\nb").lineWidths, (std::vector{typeset("a").width, typeset("b").width}));
    EXPECT_EQ(typeset("i\tx").width, typeset("W\tx").width);
    EXPECT_LT(typeset("AV").width, typeset("A").width + typeset("V").width);
}

TEST_F(Lettering, AnyBytesAreKeptAndLaidOutInsideTheAtlas) {
    const Text text = root.add<Text>();
    EXPECT_TRUE(holds(200, [&](const std::string& bytes) {
        text.setText(bytes);
        RC_ASSERT(text.text() == bytes);
        for (const OverlayQuad& quad : quads()) RC_ASSERT(quad.texel.y + quad.size.y <= detail::GlyphAtlas::side);
    }));
}

TEST_F(Lettering, TextKeepsItsMarginFromItsCornerAtAnyPixelRatio) {
    const Text first = root.add<Text>({.text = "Hello", .background = {1, 1, 1}});
    EXPECT_EQ(glm::vec2(extent()), glm::vec2(12, 10));
    first.remove();
    root.add<Text>({.text = "Hello\nyou", .anchor = TextAnchor::BottomRight, .background = {1, 1, 1}});
    EXPECT_EQ(glm::vec2(extent().z, extent().w), glm::vec2(388, 290));
    EXPECT_LT(glm::distance(extent(2), 2.0F * extent()), 4);
}

TEST_F(Lettering, ALabelIsCentredOnItsNodeUnlessThatIsHiddenOrBehindTheCamera) {
    const Sphere planet = root.add<Sphere>();
    planet.add<Label>({.text = "Mars", .background = {1, 1, 1}});
    planet.setPosition({1, 0.5, 0});
    const glm::vec2 centre = (glm::vec2(extent()) + glm::vec2(extent().z, extent().w)) / 2.0F;
    EXPECT_LT(glm::distance(centre, *scene.camera().project(planet.position(), {400, 300})), 0.71);
    planet.setVisible(false);
    EXPECT_TRUE(quads().empty());
    planet.setVisible(true);
    planet.setPosition({0, 0, -9});
    EXPECT_TRUE(quads().empty());
}

TEST_F(Lettering, NearerLabelsAreDrawnLaterAndTextLast) {
    root.add<Text>({.text = "c", .color = {0, 0, 1}});
    root.add<Label>({.text = "b", .color = {0, 1, 0}});
    root.add<Label>({.text = "a", .color = {1, 0, 0}}).setPosition({0, 0, 5});
    for (int place = 0; place < 3; ++place) EXPECT_FLOAT_EQ(quads().at(place).color[place], 1);
}

TEST_F(Lettering, ChangingTextDrawsNoGlyphTwice) {
    const Text counter = root.add<Text>();
    const auto countTo = [&](int last) {
        for (int number = 0; number <= last; ++number) {
            counter.setText(std::to_string(number));
            quads();
        }
        return layout.canvas.atlas.takeChangedRows();
    };
    EXPECT_LT(countTo(999).second, 20);
    const auto [first, end] = countTo(999);
    EXPECT_EQ(first, end);
}

TEST_F(Lettering, AFullAtlasMakesRoom) {
    for (int step = 0; step < 150; ++step) {
        const Text text = root.add<Text>({.text = "WM", .size = 256 - step * 0.1});
        ASSERT_EQ(quads().size(), 2);
        text.remove();
    }
    EXPECT_EQ(layout.canvas.atlas.coverage().size(), 2048 * 2048);
}

TEST_F(Lettering, BadOptionsAreRefused) {
    EXPECT_TRUE(refuses([&] { root.add<Text>({.size = 0}); }, {"Text", "size"}));
    EXPECT_TRUE(refuses([&] { root.add<Label>({.offset = {NAN, 0}}); }, {"Label", "offset"}));
    const Label label = root.add<Label>("sign", {.text = "kept"});
    EXPECT_TRUE(refuses([&] { label.setText(std::string(100001, 'x')); }, {"/sign", "length"}));
    EXPECT_EQ(label.text(), "kept");
}

} // namespace
} // namespace deuce::test
