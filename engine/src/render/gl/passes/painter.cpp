#include "render/gl/passes/painter.hpp"

#include "render/extract/look_traits.hpp"

namespace deuce::detail {

constexpr Index shapesWorthFlush = 1000;

Resources::Resources(Driver loaded) : driver(std::move(loaded)), textures(driver) {
    Geometry geometry;
    addRectangle(geometry, {}, {1, 0, 0}, {0, 1, 0});
    rectangle = internGeometry(std::move(geometry));
}

Painter::Painter(Resources& resources, const StreamedList& records, const BatchKeyTable& looks, const Setting& setting)
    : resources(resources), records(records), looks(looks), setting(setting) {
    records.bindShapes();
}

void Painter::paint(const Batch& batch, Faces faces, Cover cover) {
    const BatchKey& look = looks[batch.look];
    const Coat coat = coatOf(look, batch.route, faces, cover, setting);
    const Program& program = resources.programs.use(coat.variant);
    glUniform4fv(program.material, static_cast<GLsizei>(coat.material.size()), &coat.material[0].x);
    if (coat.bitmap != nullptr) resources.textures.bind(*coat.bitmap, look.material.filter, coat.repeats);

    const bool isMesh = coat.variant.stage == Stage::Mesh;
    (isMesh && faces != Faces::Both ? glEnable : glDisable)(GL_CULL_FACE);
    glCullFace(faces == Faces::Front ? GL_BACK : GL_FRONT);
    glFrontFace(batch.route == Route::Mirrored ? GL_CW : GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, isMesh && look.material.wireframe ? GL_LINE : GL_FILL);

    ++calls;
    if (isPoint(batch.route)) {
        records.bindDots();
        glDrawArrays(GL_POINTS, static_cast<GLint>(batch.first), static_cast<GLsizei>(batch.count));
    } else {
        drawRecords(batch, program, isRayCast(look) ? resources.rectangle : look.geometry,
                    isMesh && faces == Faces::Outline);
    }
    // A software driver starts to rasterise only at a flush, and then does so while the next batch is transformed.
    unflushed += batch.count;
    if (resources.driver.software && unflushed >= shapesWorthFlush) {
        glFlush();
        unflushed = 0;
    }
}

void Painter::drawRecords(const Batch& batch, const Program& program, const SharedGeometry& geometry, bool asHull) {
    const GpuMesh& mesh = resources.meshes.bind(geometry, batch.count, asHull);
    const std::size_t rows = (batch.count + mesh.copies - 1) / mesh.copies;
    const std::size_t inRow = (batch.count + rows - 1) / rows;
    glUniform3i(program.batch, static_cast<GLint>(batch.first), static_cast<GLint>(batch.count),
                static_cast<GLint>(inRow));
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(inRow * mesh.indicesPerCopy), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(rows));
}

void Painter::paintFaces(const Batch& batch, Cover cover) {
    const BatchKey& look = looks[batch.look];
    const bool hasFaces = look.geometry->hasWinding();
    const bool hasOtherSide = hasFaces && look.material.back;
    paint(batch, look.material.twoSided && !hasOtherSide ? Faces::Both : Faces::Front, cover);
    if (hasOtherSide) paint(batch, Faces::Back, cover);
}

} // namespace deuce::detail
