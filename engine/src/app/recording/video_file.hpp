#pragma once

#include "app/recording/ffmpeg.hpp"
#include "platform/atomic_file.hpp"

#include <deuce/base/values.hpp>

#include <optional>

namespace deuce::detail {

enum class VideoFormat : std::uint8_t { Mp4, Webm, Gif };

struct VideoEncoding {
    VideoFormat format = VideoFormat::Mp4;
    std::string encoder; ///< ffmpeg's name for it, and its options.
};

/// Chooses by the name's extension and by what ffmpeg offers. Throws if the film could not be recorded under that name.
VideoEncoding chooseVideoEncoding(const std::string& file);
/// The size to draw at: MP4 and WebM keep one colour for each 2x2 pixels, so an odd side grows by one.
Size videoSize(VideoFormat format, Size asked);

/// A film that appears under its name whole, or not at all.
class VideoFile {
public:
    /// `size` comes from videoSize(). Throws FileError.
    VideoFile(std::string name, const VideoEncoding& encoding, Size size, double fps);

    /// Four bytes a pixel, bottom row first, as OpenGL gives them.
    void add(std::span<const std::uint8_t> frame) { encoder->feed(frame); }
    /// `soundtrack` is a WAV file of the same length, or null for a silent film.
    void commit(const AtomicFile* soundtrack);

private:
    void makeGif() const;
    /// False, after a warning, if ffmpeg could not add the sound.
    [[nodiscard]] bool commitWithSound(const AtomicFile& soundtrack) const;

    std::string name;
    VideoFormat format;
    AtomicFile file;
    std::optional<AtomicFile> lossless; ///< A GIF's frames wait on disk until its palette is known. Never committed.
    std::optional<Ffmpeg> encoder;
};

} // namespace deuce::detail
