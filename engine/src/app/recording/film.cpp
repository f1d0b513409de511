#include "app/recording/film.hpp"

#include "app/audio_output/soundtrack.hpp"
#include "app/offscreen/headless.hpp"
#include "app/recording/frame_names.hpp"
#include "app/recording/progress_bar.hpp"
#include "app/recording/video_file.hpp"
#include "base/message.hpp"
#include "platform/interruption.hpp"
#include "render/gl/desktop/frame_reader.hpp"
#include "scene/check.hpp"

#include <deuce/app/offscreen.hpp>

#include <algorithm>
#include <cmath>
#include <future>
#include <thread>

namespace deuce::detail {
namespace {

constexpr double defaultFps = 60;
/// A GIF counts in hundredths of a second, and browsers slow down any frame shorter than two.
constexpr double maxGifFps = 50;

/// Runs jobs while the next frames are drawn. Few may be unfinished at once, so memory stays flat.
class BackgroundJobs {
public:
    explicit BackgroundJobs(std::size_t maxRunning) : maxRunning(maxRunning) {}

    /// Throws what an earlier job threw.
    void add(std::function<void()> job) {
        waitUntil(maxRunning - 1);
        running.push_back(std::async(std::launch::async, std::move(job)));
    }
    void finish() { waitUntil(0); }

private:
    void waitUntil(std::size_t left) {
        for (; running.size() > left; running.pop_front()) running.front().get();
    }

    std::size_t maxRunning;
    std::deque<std::future<void>> running;
};

/// Draws a film's frames in turn.
class FilmRenderer {
public:
    /// Runs the scene up to the first frame, without drawing.
    FilmRenderer(Playback& playback, const CommandLine& asked, Size size, double fps)
        : playback(playback), fps(fps), frames(asked.frames ? *asked.frames : allFrames(*asked.seconds)),
          headless(checked(size), Offscreen::Options{}.samples), current(headless.context) {
        playback.runTo(timeOf(frames.first));
    }

    /// Calls `take` after drawing each frame, until the last or an Interruption.
    Recorded drawFrames(const std::function<void(std::int64_t frame, Renderer&)>& take) {
        const std::int64_t total = frames.end - frames.first;
        ProgressBar progress(total);
        std::int64_t done = 0;
        do {
            const std::int64_t frame = frames.first + done;
            const double blend = playback.runThrough(timeOf(frame));
            headless.renderer->draw(playback.scene(), headless.size, blend);
            take(frame, *headless.renderer);
            progress.show(++done);
        } while (done < total && Interruption::signal() == 0);
        return {done, done < total ? Interruption::signal() : 0};
    }

private:
    static Size checked(Size size) {
        Check("run").size("the size", size);
        return size;
    }
    [[nodiscard]] double timeOf(std::int64_t frame) const { return static_cast<double>(frame) / fps; }
    [[nodiscard]] FrameRange allFrames(double seconds) const {
        return {0, std::max<std::int64_t>(1, std::llround(std::ceil(seconds * fps - 1e-6)))};
    }

    Playback& playback;
    double fps;
    FrameRange frames;
    Headless headless;
    OffscreenContext::Current current;
};

double videoFps(const CommandLine& asked, VideoFormat format) {
    if (format != VideoFormat::Gif) return asked.fps.value_or(defaultFps);
    if (asked.fps > maxGifFps) warn(message("a GIF plays ", maxGifFps, " frames a second at most, so it gets that"));
    return std::min(asked.fps.value_or(maxGifFps), maxGifFps);
}

} // namespace

Recorded saveFrames(Playback& playback, const CommandLine& asked, Size size) {
    const FrameNames names(*asked.png);
    FilmRenderer film(playback, asked, size, asked.fps.value_or(defaultFps));
    const Interruption interruption;
    BackgroundJobs saving(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
    const Recorded recorded = film.drawFrames([&](std::int64_t frame, Renderer& renderer) {
        saving.add([picture = renderer.readPicture(), name = names.of(frame)] { picture.save(name); });
    });
    saving.finish();
    return recorded;
}

Recorded recordVideo(Playback& playback, const CommandLine& asked, Size size, const VideoEncoding& encoding) {
    const double fps = videoFps(asked, encoding.format);
    size = videoSize(encoding.format, size);
    const double start = asked.frames ? static_cast<double>(asked.frames->first) / fps : 0;
    std::optional<Soundtrack> soundtrack;
    if (encoding.format != VideoFormat::Gif) {
        soundtrack.emplace(*asked.video + ".wav", start).collect(playback.scene(), playback.time());
    }
    FilmRenderer film(playback, asked, size, fps);
    const Interruption interruption;
    VideoFile video(*asked.video, encoding, size, fps);
    FrameReader reader(size);
    BackgroundJobs feeding(1);
    const auto encodeOldest = [&] { feeding.add([&video, frame = reader.take()] { video.add(frame); }); };
    const Recorded recorded = film.drawFrames([&](std::int64_t /*frame*/, Renderer& renderer) {
        renderer.bindPicture();
        reader.start();
        if (reader.waiting() > 1) encodeOldest();
        if (soundtrack) soundtrack->collect(playback.scene(), playback.time());
    });
    encodeOldest();
    feeding.finish();
    if (!soundtrack || !soundtrack->hasSound()) {
        video.commit(nullptr);
        return recorded;
    }
    // The last frame stays on the screen for a while, and has sounds too.
    const double end = start + static_cast<double>(recorded.frames) / fps;
    playback.runThrough(end);
    soundtrack->collect(playback.scene(), playback.time());
    video.commit(&soundtrack->finish(end));
    return recorded;
}

Recorded saveAudio(Playback& playback, const CommandLine& asked) {
    const double fps = asked.fps.value_or(defaultFps);
    const double start = asked.frames ? static_cast<double>(asked.frames->first) / fps : 0;
    const double end = asked.frames ? static_cast<double>(asked.frames->end) / fps : *asked.seconds;
    Soundtrack::checkLength(*asked.audio, end - start);
    Soundtrack soundtrack(*asked.audio, start);
    soundtrack.collect(playback.scene(), playback.time());
    const Interruption interruption;
    for (; playback.time() < end && Interruption::signal() == 0;
         soundtrack.collect(playback.scene(), playback.time())) {
        playback.tick();
    }
    const double reached = std::clamp(playback.time(), start, end);
    soundtrack.finish(reached).commit();
    return {std::llround((reached - start) * fps), reached < end ? Interruption::signal() : 0};
}

} // namespace deuce::detail
