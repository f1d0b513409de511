// Modes: "plain", "varied" (a colour and a size for each node), "shadows" and "glass" (an alpha of 0.5).

#include "deuce_scene.hpp"

#include <deuce/deuce.hpp>

#include <memory>

bench::Contender bench::makeContender(const Workload& workload, const std::string& mode) {
    const auto grid = std::make_shared<DeuceScene>(workload, mode == "varied");
    if (mode == "glass") {
        for (const deuce::Node node : grid->nodes) node.as<deuce::Shape>().setColor({1, 1, 1, 0.5F});
    }
    grid->scene.setShadows(mode == "shadows");
    const auto offscreen =
        std::make_shared<deuce::Offscreen>(deuce::Size{pictureWidth, pictureHeight}, deuce::Offscreen::Options{1});
    return {[=](int frame) {
                grid->move(workload, frame);
                offscreen->draw(grid->scene);
                offscreen->finish();
            },
            [=](const std::string& file) { offscreen->capture(grid->scene).save(file); }, offscreen->device()};
}
