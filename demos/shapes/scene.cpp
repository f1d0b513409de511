#include "scene.hpp"
#include "exhibits.hpp"

using namespace deuce;
using namespace std::chrono_literals;

namespace {

/// Adds a slowly turning shape on a plinth, in the next free place of five across.
template <class T>
T exhibit(Group stands, const std::string& name, const std::string& finish, const typename T::Options& options) {
    const auto place = std::div(static_cast<int>(stands.children().size()), 5);
    const Group stand = stands.add<Group>();
    stand.setPosition({3 * (place.rem - 2), 0, 4.5 * (1 - place.quot)});
    const Cylinder plinth = stand.add<Cylinder>({.radius = 0.85, .height = 0.3});
    stand
        .add<Label>(
            {.text = name + "\n" + finish, .anchor = TextAnchor::Top, .size = 13, .color = {0.1F, 0.15F, 0.25F}})
        .setPosition({0, 0, -0.92});

    const T shape = stand.add<T>(name, options);
    shape.setPosition({0, 0.9, 0});
    shape.attach(Tween{}.turnBy(360, {0, 1, 0}, 16s).repeatForever());
    stand.onHover([plinth](const Hover& hover) {
        plinth.setColor(hover.over ? Color{1, 0.8F, 0.3F} : Color{1, 1, 1});
    });
    stand.onClick([shape](const Hit&) {
        shape.attach(Tween{}.moveTo({0, 2.2, 0}, 0.3s, Ease::OutQuad).moveTo({0, 0.9, 0}, 0.9s, Ease::OutBounce));
    });
    return shape;
}

void addExhibits(Group stands) {
    const Color coral{0.95F, 0.35F, 0.3F};
    const Color teal{0.1F, 0.7F, 0.68F};
    const Color gold{1, 0.75F, 0.2F};
    const Color blue{0.2F, 0.45F, 0.95F};
    exhibit<Sphere>(stands, "Sphere", "bitmap", {.radius = 0.72, .material = {.bitmap = beachBall(), .specular = 0.5}})
        .roll(30);
    exhibit<Box>(stands, "Box", "tiled, nearest",
                 {.width = 1.1,
                  .height = 1.1,
                  .depth = 1.1,
                  .material = {.bitmap = chequer(), .color = coral, .tiling = {2, 2}, .filter = Filter::Nearest}});
    exhibit<Cylinder>(stands, "Cylinder", "see-through",
                      {.radius = 0.5, .height = 1.3, .material = {.color = {0.1F, 0.6F, 0.9F, 0.5F}, .twoSided = true}})
        .roll(15);
    exhibit<Cone>(stands, "Cone", "cel, outline",
                  {.radius = 0.6, .height = 1.35, .material = {.color = gold, .shading = Shading::Cel, .outline = 2}});
    exhibit<Torus>(
        stands, "Torus", "glossy",
        {.radius = 0.5, .tubeRadius = 0.22, .material = {.color = {0.65F, 0.3F, 0.85F}, .specular = 1, .gloss = 80}})
        .tilt(-60);
    exhibit<GeodesicSphere>(stands, "GeodesicSphere", "flat",
                            {.radius = 0.7, .fractures = 3, .material = {.color = teal, .shading = Shading::Flat}});
    exhibit<Hedra>(stands, "Hedra", "emissive",
                   {.width = 1.2,
                    .height = 1.45,
                    .depth = 1.2,
                    .material = {.color = {0.8F, 0.6F, 0.1F}, .emissive = {0.9F, 0.2F, 0}}});
    exhibit<Sphere>(stands, "Sphere", "sky reflection",
                    {.radius = 0.72, .material = {.specular = 1, .gloss = 300, .reflection = 0.95}});
    exhibit<Lathe>(stands, "Lathe", "smooth",
                   {.profile = vaseProfile(), .material = {.color = blue, .twoSided = true, .specular = 0.7}});
    exhibit<Extrusion>(stands, "Extrusion", "shiny",
                       {.outline = starOutline(), .depth = 0.3, .material = {.color = gold, .specular = 1}});
    exhibit<Plane3D>(stands, "Plane3D", "another back",
                     {.width = 1.2,
                      .height = 1.2,
                      .material = {.color = teal, .back = BackFace{.bitmap = chequer(), .color = coral}}});
    exhibit<Line3D>(stands, "Line3D", "4 pixels wide", {.points = helix(), .width = 4, .material = {.color = coral}});
    exhibit<Sprite>(stands, "Sprite", "unlit, cut out",
                    {.width = 1.4, .height = 1.4, .material = {.bitmap = flower(), .lit = false, .alphaCutoff = 0.5}});
    exhibit<Sphere>(stands, "Sphere", "wireframe",
                    {.radius = 0.7,
                     .segmentsW = 12,
                     .segmentsH = 8,
                     .material = {.color = blue, .twoSided = true, .wireframe = true}});
    exhibit<Mesh>(stands, "Mesh", "vertex colours", rainbowTetrahedron());
}

} // namespace

Scene shapeGallery() {
    Scene scene;
    const Group root = scene.root();
    root.add<SkyBox>({.panorama = summerSky()});
    root.add<Cylinder>("floor",
                       {.radius = 9.3, .height = 0.3, .segmentsW = 128, .material = {.color = {0.84F, 0.87F, 0.92F}}})
        .setPosition({0, -0.3, 0});
    addExhibits(root.add<Group>());
    root.add<Text>({.text = "Click a shape, or drag to look round",
                    .anchor = TextAnchor::TopLeft,
                    .size = 16,
                    .color = {0.1F, 0.15F, 0.25F}});
    scene.camera().setLens({.fieldOfView = 25});
    scene.camera().setPosition({0, 14.5, -19});
    scene.camera().attach(Orbit{.target = {0, 0.2, -0.4}, .minDistance = 3, .maxDistance = 60});
    return scene;
}
