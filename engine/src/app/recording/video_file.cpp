#include "app/recording/video_file.hpp"

#include "base/message.hpp"

#include <algorithm>
#include <sstream>

namespace deuce::detail {
namespace {

/// Splits fixed text at its spaces, and puts the name of each of `files` in turn for the word FILE.
std::vector<std::string> ffmpegArguments(const std::string& fixedText, std::initializer_list<const AtomicFile*> files) {
    std::vector<std::string> words;
    const auto* file = files.begin();
    std::istringstream text(fixedText);
    for (std::string word; text >> word;) {
        words.push_back(word == "FILE" ? "file:" + (*file++)->temporaryPath().string() : word);
    }
    return words;
}

std::string encoding(VideoFormat format) {
    // Players guess the colours of an untagged film, and ffmpeg would convert with another matrix than they guess.
    const std::string tagged = "-vf vflip,scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,"
                               "format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
                               "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ";
    if (format == VideoFormat::Mp4) return tagged + "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4";
    if (format == VideoFormat::Gif) return "-vf vflip -c:v ffv1 -level 3 -f nut";
    return tagged + "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 24 -b:v 0 -f webm";
}

} // namespace

VideoFormat videoFormatOf(const std::string& file) {
    std::string name = file;
    std::transform(name.begin(), name.end(), name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (name.ends_with(".mp4")) return VideoFormat::Mp4;
    if (name.ends_with(".webm")) return VideoFormat::Webm;
    if (name.ends_with(".gif")) return VideoFormat::Gif;
    throw InvalidArgument(message("--video: the name must end in .mp4, .webm or .gif, got ", inQuotes(file)));
}

Size videoSize(VideoFormat format, Size asked) {
    if (format == VideoFormat::Gif) return asked;
    return {asked.width + asked.width % 2, asked.height + asked.height % 2};
}

VideoFile::VideoFile(std::string name, Size size, double fps) : name(std::move(name)), file(this->name) {
    const VideoFormat format = videoFormatOf(this->name);
    if (format == VideoFormat::Gif) lossless.emplace(this->name + ".nut");
    const std::string text = message("-f rawvideo -pixel_format rgb0 -video_size ", size, " -framerate ", fps,
                                     " -i pipe:0 ", encoding(format), " FILE");
    encoder.emplace(this->name, ffmpegArguments(text, {lossless ? &*lossless : &file}));
}

void VideoFile::commit() {
    encoder->finish();
    if (lossless) makeGif();
    file.commit();
}

/// In two passes, as ffmpeg would hold every frame in memory to do it in one.
void VideoFile::makeGif() const {
    const AtomicFile palette(name + ".nut");
    Ffmpeg(name, ffmpegArguments("-f nut -i FILE -vf palettegen -c:v png -f nut FILE", {&*lossless, &palette}))
        .finish();
    Ffmpeg(name, ffmpegArguments("-f nut -i FILE -f nut -i FILE -filter_complex "
                                 "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle -f gif FILE",
                                 {&*lossless, &palette, &file}))
        .finish();
}

} // namespace deuce::detail
