#include "app/recording/video_file.hpp"

#include "base/ascii.hpp"
#include "base/message.hpp"

#include <sstream>

namespace deuce::detail {
namespace {

/// Splits fixed text at its spaces, and replaces each word FILE with the next of `files`.
std::vector<std::string> ffmpegArguments(const std::string& fixedText, std::initializer_list<const AtomicFile*> files) {
    std::vector<std::string> words;
    const auto* file = files.begin();
    std::istringstream text(fixedText);
    for (std::string word; text >> word;) {
        words.push_back(word == "FILE" ? "file:" + (*file++)->temporaryPath().string() : word);
    }
    return words;
}

VideoFormat videoFormatOf(const std::string& file) {
    const std::string name = lowerCase(file);
    if (name.ends_with(".mp4")) return VideoFormat::Mp4;
    if (name.ends_with(".webm")) return VideoFormat::Webm;
    if (name.ends_with(".gif")) return VideoFormat::Gif;
    throw InvalidArgument(message("--video: the name must end in .mp4, .webm or .gif, got ", inQuotes(file)));
}

/// Best first. Some builds of ffmpeg leave out libx264 for its licence.
std::vector<std::string> encodersFor(VideoFormat format) {
    if (format == VideoFormat::Gif) return {"ffv1 -level 3"};
    if (format == VideoFormat::Webm) return {"libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 24 -b:v 0"};
    return {"libx264 -preset veryfast -crf 18", "libopenh264 -rc_mode quality -qmin 16 -qmax 20 -b:v 40M",
            "h264_videotoolbox -allow_sw 1 -b:v 12M", "h264_mf -b:v 12M"};
}

std::string inputOptions(Size size, double fps) {
    return message("-f rawvideo -pixel_format rgb0 -video_size ", size, " -framerate ", fps, " -i pipe:0 ");
}

std::string outputOptions(const VideoEncoding& encoding) {
    if (encoding.format == VideoFormat::Gif) return "-vf vflip -c:v " + encoding.encoder + " -f nut";
    // Players guess the colours of an untagged film, and ffmpeg would convert with another matrix than they guess.
    const std::string tagged = "-vf vflip,scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,"
                               "format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
                               "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv -c:v ";
    return tagged + encoding.encoder +
           (encoding.format == VideoFormat::Mp4 ? " -movflags +faststart -f mp4" : " -f webm");
}

/// Encodes one frame and keeps nothing. ffmpeg's list of encoders would not do, as it names some that cannot start.
bool encoderWorks(const std::string& film, const std::string& encoder) {
    constexpr Size size{64, 64};
    Ffmpeg trial(
        film, ffmpegArguments(inputOptions(size, 1) + "-pix_fmt yuv420p -c:v " + encoder + " -f null /dev/null", {}));
    try {
        trial.feed(std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height));
        trial.finish();
        return true;
    } catch (const FileError& error) {
        const std::string_view text = error.what();
        for (const char* sign : {"Unknown encoder", "opening encoder", "Unrecognized option", "Encoder not found"}) {
            if (text.find(sign) != std::string_view::npos) return false;
        }
        throw;
    }
}

} // namespace

VideoEncoding chooseVideoEncoding(const std::string& file) {
    const VideoFormat format = videoFormatOf(file);
    { const AtomicFile trial(file); }
    for (const std::string& encoder : encodersFor(format)) {
        if (encoderWorks(file, encoder)) return {format, encoder};
    }
    throw FileError(message("cannot record ", inQuotes(file), ": this ffmpeg has no ",
                            format == VideoFormat::Mp4    ? "H.264 encoder, such as libx264; record a .webm instead"
                            : format == VideoFormat::Webm ? "VP9 encoder (libvpx-vp9); record an .mp4 instead"
                                                          : "FFV1 encoder, which a GIF needs; record a .webm instead"));
}

Size videoSize(VideoFormat format, Size asked) {
    if (format == VideoFormat::Gif) return asked;
    return {asked.width + asked.width % 2, asked.height + asked.height % 2};
}

VideoFile::VideoFile(std::string name, const VideoEncoding& encoding, Size size, double fps)
    : name(std::move(name)), format(encoding.format), file(this->name) {
    if (encoding.format == VideoFormat::Gif) lossless.emplace(this->name + ".nut");
    const std::string text = inputOptions(size, fps) + outputOptions(encoding) + " FILE";
    encoder.emplace(this->name, ffmpegArguments(text, {lossless ? &*lossless : &file}));
}

void VideoFile::commit(const AtomicFile* soundtrack) {
    encoder->finish();
    if (lossless) makeGif();
    if (soundtrack == nullptr || !commitWithSound(*soundtrack)) file.commit();
}

/// A second pass, which copies the pictures. Only at the end is it known whether a film has any sound.
bool VideoFile::commitWithSound(const AtomicFile& soundtrack) const {
    const std::string container = format == VideoFormat::Mp4 ? "mp4" : "webm";
    const std::string audio = format == VideoFormat::Mp4 ? "aac -movflags +faststart" : "libopus";
    try {
        AtomicFile both(name);
        const std::string text = message("-f ", container, " -i FILE -f wav -i FILE -c:v copy -b:a 192k -c:a ", audio,
                                         " -f ", container, " FILE");
        Ffmpeg(name, ffmpegArguments(text, {&file, &soundtrack, &both})).finish();
        both.commit();
        return true;
    } catch (const FileError& error) {
        warn(message("the film is saved without its sound: ", error.what()));
        return false;
    }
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
