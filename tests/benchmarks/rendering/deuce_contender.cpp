// Modes: "plain", "varied" (a colour and a size for each node) and "shadows".

#include "deuce_scene.hpp"

#include <deuce/deuce.hpp>

#include <memory>

bench::Contender bench::makeContender(const Workload& workload, const std::string& mode) {
    const auto grid = std::make_shared<DeuceScene>(workload, mode == "varied");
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
