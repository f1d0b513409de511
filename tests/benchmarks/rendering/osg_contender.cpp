// OpenSceneGraph as its users write it: a MatrixTransform a node over shared geometry. Modes: "plain" and "lod".

#include "pbuffer.hpp"
#include "workload.hpp"

#include <osg/Geometry>
#include <osg/LOD>
#include <osg/Material>
#include <osg/MatrixTransform>
#include <osg/Texture2D>
#include <osgViewer/Viewer>

#include <algorithm>
#include <cfloat>
#include <numbers>

namespace bench {
namespace {

osg::Vec3 rightHanded(glm::vec3 point) { return {point.x, point.y, -point.z}; }

osg::ref_ptr<osg::Geometry> gridGeometry(bool ball, int across, int down) {
    const osg::ref_ptr positions = new osg::Vec3Array;
    const osg::ref_ptr normals = new osg::Vec3Array;
    const osg::ref_ptr uvs = new osg::Vec2Array;
    const osg::ref_ptr triangles = new osg::DrawElementsUShort(GL_TRIANGLES);
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column <= across; ++column) {
            const float u = static_cast<float>(column) / static_cast<float>(across);
            const float v = static_cast<float>(row) / static_cast<float>(down);
            const float round = 2 * std::numbers::pi_v<float> * u;
            const float fromTop = std::numbers::pi_v<float> * v;
            const glm::vec3 outward(std::sin(fromTop) * std::cos(round), std::cos(fromTop),
                                    std::sin(fromTop) * std::sin(round));
            positions->push_back(rightHanded(ball ? outward * 0.5F : glm::vec3(u - 0.5F, 0, 0.5F - v)));
            normals->push_back(rightHanded(ball ? outward : glm::vec3(0, 1, 0)));
            uvs->push_back({u, v});
            if (row == down || column == across) continue;
            const int top = row * (across + 1) + column;
            const int bottom = top + across + 1;
            if (!ball || row > 0) {
                for (const int corner : {top, bottom, top + 1}) triangles->push_back(corner);
            }
            if (!ball || row < down - 1) {
                for (const int corner : {top + 1, bottom, bottom + 1}) triangles->push_back(corner);
            }
        }
    }
    osg::ref_ptr geometry = new osg::Geometry;
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    geometry->setVertexArray(positions);
    geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
    geometry->setTexCoordArray(0, uvs);
    geometry->addPrimitiveSet(triangles);
    return geometry;
}

/// Nine levels. Each serves for as long as its outline is within half a pixel of the true sphere's.
osg::ref_ptr<osg::Node> ballWithLevels() {
    const osg::ref_ptr levels = new osg::LOD;
    const double focalLength = pictureHeight / 2.0 / std::tan(std::numbers::pi / 8);
    float farthest = FLT_MAX;
    for (const int across : {3, 4, 5, 6, 8, 10, 12, 16, 20}) {
        const double error = 0.5 * (1 - std::cos(std::numbers::pi / across));
        const float nearest = across == 20 ? 0 : static_cast<float>(error * focalLength / 0.5);
        levels->addChild(gridGeometry(true, across, across == 20 ? 20 : (across + 1) / 2), nearest, farthest);
        farthest = nearest;
    }
    return levels;
}

osg::ref_ptr<osg::StateSet> texturedState(int which) {
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(bitmapWidth, bitmapWidth, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    const auto rgba = checkerboard(which);
    std::copy(rgba.begin(), rgba.end(), image->data());
    const osg::ref_ptr texture = new osg::Texture2D(image);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    osg::ref_ptr state = new osg::StateSet;
    state->setTextureAttributeAndModes(0, texture);
    return state;
}

} // namespace

Contender makeContender(const Workload& workload, const std::string& mode) {
    const std::string device = openPbuffer(false);
    osg::ref_ptr<osg::Node> shape = workload.balls ? gridGeometry(true, 20, 20) : gridGeometry(false, 1, 1);
    if (mode == "lod") shape = ballWithLevels();
    std::array<osg::ref_ptr<osg::StateSet>, bitmapCount> states;
    for (int which = 0; which < bitmapCount; ++which) states[which] = texturedState(which);

    const osg::ref_ptr root = new osg::Group;
    root->getOrCreateStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    std::vector<osg::ref_ptr<osg::MatrixTransform>> nodes;
    for (int node = 0; node < workload.count; ++node) {
        nodes.emplace_back(new osg::MatrixTransform);
        nodes.back()->setStateSet(states[node % bitmapCount]);
        nodes.back()->addChild(shape);
        root->addChild(nodes.back());
    }

    const osg::ref_ptr viewer = new osgViewer::Viewer;
    viewer->setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer->setUpViewerAsEmbeddedInWindow(0, 0, pictureWidth, pictureHeight);
    viewer->setLightingMode(osg::View::SKY_LIGHT);
    viewer->getLight()->setPosition({rightHanded(-sunlight), 0});
    viewer->getLight()->setAmbient({1, 1, 1, 1});
    viewer->setSceneData(root);
    osg::Camera* camera = viewer->getCamera();
    camera->setClearColor({backgroundGrey, backgroundGrey, backgroundGrey, 1});
    camera->setProjectionMatrixAsPerspective(45, static_cast<double>(pictureWidth) / pictureHeight, 1, 1e4);
    camera->setViewMatrixAsLookAt(rightHanded(workload.eye()), {0, 0, 0}, {0, 1, 0});
    camera->setCullingMode(camera->getCullingMode() & ~osg::CullSettings::SMALL_FEATURE_CULLING);
    viewer->realize();
    return {[=](int frame) {
                workload.forEach(frame, [&](int node, glm::vec3 position) {
                    nodes[node]->setMatrix(osg::Matrix::translate(rightHanded(position)));
                });
                viewer->frame();
                glFinish();
            },
            savePbuffer, device};
}

} // namespace bench
