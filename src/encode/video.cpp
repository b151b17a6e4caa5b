#include "lifereel/encode/video.hpp"

#include <fmt/core.h>

#include "h264_level.hpp"
#include "lifereel/base/staging.hpp"
#include "segment_source.hpp"
#include "segments.hpp"
#include "side_stream.hpp"

namespace lifereel {
namespace {

using ffmpeg::check;
using ffmpeg::lib;

/// The context frees them.
void add_chapters(AVFormatContext& context, const std::vector<TimedText>& chapters) {
  if (chapters.empty()) return;
  context.chapters = ffmpeg::allocate<AVChapter*>(chapters.size());
  for (const auto& [name, start, end] : chapters) {
    AVChapter& chapter = *(context.chapters[context.nb_chapters] = ffmpeg::allocate<AVChapter>(1));
    chapter = {++context.nb_chapters, {1, 1000}, round_down(start * 1000), round_down(end * 1000)};
    lib().av_dict_set(&chapter.metadata, "title", name.c_str(), 0);
  }
}

class Muxer {
 public:
  Muxer(const Clip& clip, const VideoOptions& options, PacketStore* store, const fs::path& file,
        const fs::path& target)
      : file_(file),
        level_(clip.fps),
        rate_(frame_rate_of(clip)),
        clip_(clip),
        options_(options),
        store_(store),
        codec_(options.codec),
        action_(fmt::format("write '{}'", target.string())) {
    // The prefix keeps a name with a colon from being read as a URL.
    const std::string url = "file:" + file.string();
    AVFormatContext* allocated = nullptr;
    check(lib().avformat_alloc_output_context2(&allocated, nullptr, codec_.container, url.c_str()), action_);
    context_ = ffmpeg::own(allocated);
    context_->flags |= AVFMT_FLAG_BITEXACT;
    add_chapters(*context_, options.chapters);
    check(lib().avio_open(&context_->pb, url.c_str(), AVIO_FLAG_WRITE), action_);
  }

  void write(const SegmentSource::Segment& segment) {
    if (stream_ == nullptr) start(*segment.parameters);
    segment.for_each_packet([&](AVPacket& packet) {
      packet.pts += frames_;
      packet.dts = frames_++ - segment.parameters->video_delay;
      // Without its duration, the last frame would be cut from the video's length.
      packet.duration = 1;
      level_.add_frame(packet.size);
      lib().av_packet_rescale_ts(&packet, av_inv_q(rate_), stream_->time_base);
      write(packet);
      for (const auto& side : side_streams_)
        side->write_until(frames_ / clip_.fps, [&](AVPacket& own) { write(own); });
    });
  }

  void finish() {
    check(lib().av_write_trailer(context_.get()), action_);
    check(lib().avio_closep(&context_->pb), action_);
    if (codec_.has_h264_level && !level_.raise_in(file_)) check(AVERROR(EIO), action_);
  }

 private:
  void write(AVPacket& packet) { check(lib().av_write_frame(context_.get(), &packet), action_); }

  AVStream& add_stream() {
    AVStream* stream = lib().avformat_new_stream(context_.get(), nullptr);
    if (stream == nullptr) throw std::bad_alloc();
    if (stream->index > 0 && !options_.language.empty())
      lib().av_dict_set(&stream->metadata, "language", options_.language.c_str(), 0);
    return *stream;
  }

  void start(const AVCodecParameters& parameters) {
    stream_ = &add_stream();
    if (!options_.soundtrack.empty())
      side_streams_.push_back(sound_stream(add_stream(), options_, clip_.frames / clip_.fps, store_));
    if (!options_.subtitles.empty()) side_streams_.push_back(subtitle_stream(add_stream(), options_));
    check(lib().avcodec_parameters_copy(stream_->codecpar, &parameters), action_);
    stream_->time_base = av_inv_q(rate_);
    stream_->avg_frame_rate = rate_;
    stream_->sample_aspect_ratio = parameters.sample_aspect_ratio;
    const auto options =
        codec_.movflags != nullptr ? ffmpeg::Options{{"movflags", codec_.movflags}} : ffmpeg::Options{};
    ffmpeg::with_options(options, action_, [&](AVDictionary** dictionary) {
      return lib().avformat_write_header(context_.get(), dictionary);
    });
  }

  fs::path file_;
  H264Level level_;
  AVRational rate_;
  const Clip& clip_;
  const VideoOptions& options_;
  PacketStore* store_;
  const Codec& codec_;
  std::string action_;
  ffmpeg::Owned<AVFormatContext> context_;
  AVStream* stream_ = nullptr;
  std::vector<std::unique_ptr<SideStream>> side_streams_;
  int64_t frames_ = 0;
};

}  // namespace

std::string encoder_libraries() {
  return "libavcodec " AV_STRINGIFY(LIBAVCODEC_VERSION) ", " + x264_version();
}

void write_video(const Clip& clip, const VideoOptions& options, Staging& staging, const fs::path& target) {
  // A short video is encoded all at once, and one of key frames alone is too large to keep.
  std::optional<PacketStore> kept;
  if (options.cache && clip.frames > 2 * kLongestSegment && !options.codec.has_only_key_frames)
    kept.emplace(*options.cache);
  PacketStore* store = kept ? &*kept : nullptr;
  Muxer muxer(clip, options, store, staging.stage(target), target);
  const SegmentSource source(clip, options, store, staging, target);
  for_each_stretch(
      clip,
      options.codec.is_one_segment ? std::vector{clip.frames} : segment_ends(clip.frames, options.breaks),
      [&](FrameReader& reader, int64_t first, int64_t end) -> Delivery {
        return [&muxer, segment = source.segment(reader, first, end)] { muxer.write(segment); };
      });
  muxer.finish();
  if (kept) kept->trim();
}

}  // namespace lifereel
