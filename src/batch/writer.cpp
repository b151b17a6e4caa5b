#include "lifereel/batch/writer.hpp"

#include <fmt/core.h>

#include "lifereel/base/staging.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/canvas/raster.hpp"
#include "lifereel/canvas/vector.hpp"
#include "lifereel/draw/paint.hpp"
#include "lifereel/encode/animation.hpp"
#include "lifereel/encode/png.hpp"
#include "lifereel/encode/video.hpp"
#include "lifereel/plan/data.hpp"

namespace lifereel {
namespace {

class PlanReader final : public FrameReader {
 public:
  PlanReader(const Plan& plan, Meter& meter) : plan_(plan), meter_(meter) {}

  Damage seek(int64_t frame) override {
    Picture picture = meter_.time(Stage::painting, [&] { return paint(plan_.frame(frame)); });
    return meter_.time(Stage::rasterising, [&] { return raster_.draw(std::move(picture)); });
  }
  const Image& image() const override { return raster_.image(); }

 private:
  const Plan& plan_;
  Meter& meter_;
  Raster raster_;
};

std::string still_of(const Plan& plan, Format format, Meter& meter) {
  if (is_data(format)) return data_of(plan, format);
  if (format == Format::png) {
    PlanReader reader(plan, meter);
    reader.seek(0);
    return meter.time(Stage::encoding, [&] { return encode_png(reader.image()); });
  }
  return vector_file_of(plan, paint(plan.frame(0)), format);
}

Metadata metadata_of(const Plan& plan) {
  const std::string title = plan.frame(0).title;
  const std::string alt = plan.alt();
  return {title.empty() ? alt : title, alt, plan.style().language.code()};
}

bool has_alpha(const Plan& plan) { return plan.style().theme.background.alpha < 255; }

void write_frames(const Clip& clip, Staging& staging, const fs::path& pattern) {
  constexpr int64_t kStretch = 8;
  for_each_stretch(clip, kStretch, [&](FrameReader& reader, int64_t first, int64_t end) -> Delivery {
    std::string bytes;
    for (int64_t i = first; i < end; ++i) {
      if (!reader.seek(i).empty() || i == first)
        bytes = clip.meter.time(Stage::encoding, [&] { return encode_png(reader.image()); });
      staging.write(pattern.parent_path() / replace_all(pattern.filename().string(), kFramePlaceholder,
                                                        fmt::format("{:0{}}", i, kFrameDigits)),
                    bytes);
    }
    return [] {};
  });
}

void write_animation(const Clip& clip, Format format, Staging& staging, const fs::path& target) {
  FileWriter file(staging, target);
  (format == Format::gif ? write_gif : format == Format::apng ? write_apng : write_webp)(clip, file);
  file.close();
}

}  // namespace

Clip clip_of(const Plan& plan, Meter& meter) {
  return {plan.size(),   plan.fps(),
          plan.frames(), has_alpha(plan),
          plan.colors(), [&] { return std::make_unique<PlanReader>(plan, meter); },
          meter};
}

std::string data_of(const Plan& plan, Format format) {
  if (format == Format::json) return to_json(plan);
  if (format == Format::vtt) return to_subtitles(plan);
  const Frame frame = plan.frame(0);
  const BoardFrame& board = frame.boards[frame.subject];
  if (format == Format::rle) return to_rle(*board.cells(), board.rule(), board.generation());
  return to_csv(board);
}

std::string vector_file_of(const Plan& plan, const Picture& picture, Format format) {
  return (format == Format::svg ? to_svg : to_pdf)(picture, metadata_of(plan));
}

Image image_of(const Plan& plan, int64_t frame) {
  Raster raster;
  raster.draw(paint(plan.frame(frame)));
  return raster.image();
}

std::map<std::string, std::string> settings_of(const Plan& plan, const Output& output) {
  const Format format = output.format;
  std::map<std::string, std::string> settings;
  if (is_vector(format)) settings["alt text"] = plan.alt();
  if (is_lossy(format)) settings["quality"] = kQualityNames[static_cast<size_t>(output.scene.quality)];
  // WebP alone looks at the pixels to decide whether it has an alpha channel.
  if (is_video(format) || format == Format::gif || format == Format::apng)
    settings["background"] = has_alpha(plan) ? "transparent" : "opaque";
  return settings;
}

std::vector<WrittenFile> write_output(const Plan& plan, const Output& output, const fs::path& target,
                                      Meter& meter) {
  if (!is_moving(output.format)) {
    const WrittenFile file = write_file(target, still_of(plan, output.format, meter));
    meter.count_frame();
    return {file};
  }
  const Clip clip = clip_of(plan, meter);
  const fs::path real_target = followed(target);
  Staging staging(real_target.parent_path());
  if (output.format == Format::frames) {
    write_frames(clip, staging, target);
  } else if (is_video(output.format)) {
    const VideoCodec codec = output.format == Format::mp4    ? VideoCodec::h264
                             : output.format == Format::webm ? VideoCodec::vp9
                                                             : VideoCodec::ffv1;
    write_video(clip, {codec, static_cast<int>(output.scene.quality)}, staging, real_target);
  } else {
    write_animation(clip, output.format, staging, real_target);
  }
  std::vector<WrittenFile> files = staging.commit();
  std::ranges::sort(files, {}, &WrittenFile::path);
  return files;
}

void rehearse(const Plan& plan, Format format) {
  plan.alt();
  plan.description();
  if (is_data(format)) {
    data_of(plan, format);
  } else {
    for (const int64_t index : plan.ends_of_steps()) paint(plan.frame(index));
  }
}

}  // namespace lifereel
