#include "bounce_plot.hpp"

#include "workloads.hpp"

#include <deuce/core.hpp>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace deuce::bench {
namespace {

constexpr double dropHeight = 2;
constexpr double dropRestitution = 0.7;
constexpr double earthGravity = 9.81;
constexpr int plottedTicks = 240;

/// Of the ball's underside.
double trueHeight(double time) {
    double speed = std::sqrt(2 * earthGravity * dropHeight);
    for (time += speed / earthGravity; time > 2 * speed / earthGravity; speed *= dropRestitution) {
        time -= 2 * speed / earthGravity;
        if (speed < 1e-9) return 0;
    }
    return time * (speed - earthGravity * time / 2);
}

} // namespace

void plotBounce(const std::string& file) {
    Workload drop = floorWorkload(1);
    drop.balls.front().position = {0, dropHeight + ballRadius, 0};
    drop.restitution = dropRestitution;
    drop.peerIterations = 10;
    const auto bullet = startBullet(drop);
    const auto bounce = startDeuce(drop);

    // The tutorial's rule, with the same gravity and restitution and without its damping.
    Scene scene;
    const auto stepped = scene.root().add<Sphere>();
    stepped.setPosition({0, dropHeight * 100, 0});
    stepped.attach(StepBounce{-earthGravity * 100 / (tickRate * tickRate), 1, -dropRestitution, 0});

    std::ostringstream script;
    script << "$heights << END\n";
    glm::dvec3 worst(0);
    for (int tick = 0; tick <= plottedTicks; ++tick) {
        const double time = tick / tickRate;
        const glm::dvec3 heights(stepped.position().y / 100, bullet->ball(0).position.y - ballRadius,
                                 bounce->ball(0).position.y - ballRadius);
        worst = glm::max(worst, glm::abs(heights - trueHeight(time)));
        script << time << ' ' << trueHeight(time) << ' ' << heights.x << ' ' << heights.y << ' ' << heights.z << '\n';
        scene.advance(std::chrono::duration<double>(1 / tickRate));
        bullet->tick();
        bounce->tick();
    }
    script << R"gnuplot(END
set terminal pngcairo size 800,380 font "sans,10"
set output system('printf %s "$DEUCE_PLOT"')
set title "A ball dropped from 2 m with restitution 0.7, at 60 ticks a second"
set xlabel "time (s)"; set ylabel "height of its underside (m)"
set border 3; set tics nomirror; set xzeroaxis; set yrange [-0.15:2.1]
plot $heights using 1:2 with lines linewidth 7 linecolor "#d4d4d4" title "closed form", \
     '' using 1:3 with lines linewidth 1.5 linecolor "#e08a00" title "the tutorial's rule (StepBounce)", \
     '' using 1:4 with lines linewidth 1.5 linecolor "#c0306a" title "Bullet", \
     '' using 1:5 with lines linewidth 2 linecolor "#1060c0" title "Bounce"
)gnuplot";

    // The name travels in the environment, so that neither the shell nor gnuplot reads it as code.
    setenv("DEUCE_PLOT", std::filesystem::absolute(file).c_str(), 1);
    std::signal(SIGPIPE, SIG_IGN);
    std::FILE* gnuplot = popen("gnuplot", "w");
    if (gnuplot != nullptr) std::fputs(script.str().c_str(), gnuplot);
    if (gnuplot == nullptr || pclose(gnuplot) != 0) {
        throw std::runtime_error("gnuplot could not make " + file + "; is it installed, and does the folder exist?");
    }
    std::printf("worst error in height (m): StepBounce %.2g, Bullet %.2g, Bounce %.2g\n", worst.x, worst.y, worst.z);
}

} // namespace deuce::bench
