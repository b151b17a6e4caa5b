#include "survey.hpp"

#include "lifereel/plan/series.hpp"

#include "lifereel/base/digest.hpp"

namespace lifereel {
namespace {

uint64_t hash_of(const Position& p, uint64_t seed) {
  return digest_of(seed, p.cell.x, p.cell.y, p.offset.x, p.offset.y);
}

uint64_t layout_hash(const BoardFrame& board, uint64_t hash) {
  const Show& show = *board.show;
  // The last bits of a glide's scale depend on the maths library.
  const Vec corner = board.camera.to_pixel({board.camera.center.cell});
  hash = digest_of(hash, board.camera.center.cell.x, board.camera.center.cell.y, std::llround(corner.x),
                   std::llround(corner.y), std::llround(std::log2(board.camera.scale) * 1000));
  hash =
      digest_of(hash, board.generation(), board.chart_end, show.grid.has_value(), show.grid.value_or(false),
                show.chevrons, show.births, show.deaths, show.previews_highlighted, show.newborn, show.counts,
                show.chart.value_or(show.panel), show.log_chart, show.objects, show.trail, show.axes,
                std::llround(board.fade * 1000), board.settlement() != nullptr);
  hash = digest(board.rule().name,
                digest(board.title, digest(board.caption, digest<Point>(show.neighbours, hash))));
  // Later annotations count only where they are used, so that stored hashes stay true.
  if (has_log_time(board) || show.sampled_chart)
    hash = digest_of(hash, has_log_time(board), show.sampled_chart.value_or(false));
  if (const auto& space = board.camera.space) {
    const Cuboid box = space->cut.value_or(space->cells());
    hash = digest<int64_t>(
        box.low, digest<int64_t>(box.high, digest_of(hash, space->slices, std::llround(space->turn * 100),
                                                     std::llround(space->tilt * 100))));
  }
  if (board.explanation)
    hash = digest_of(hash, board.explanation->cell.x, board.explanation->cell.y, board.explanation->stage);
  for (size_t i = 0; i < board.marks->size(); ++i) {
    const Mark& mark = (*board.marks)[i];
    hash = hash_of(mark.box.first, digest_of(hash, board.shows(mark), mark.kind, mark.generation.value_or(0),
                                             mark.box.size.x, mark.box.size.y));
    for (const Position& point : mark.points) hash = hash_of(point, hash);
    hash = digest(board.mark_words[i].caption, digest(board.mark_words[i].label, hash));
  }
  return hash;
}

/// Hashes the frames of one stretch, reusing what did not change.
class Hasher {
 public:
  FrameHashes without_pixels(const Frame& frame) {
    FrameHashes hashes{frame.boards[frame.subject].generation(), 0,
                       digest(frame.title, digest(frame.caption, frame.panel.value_or(SIZE_MAX)))};
    boards_.resize(frame.boards.size());
    for (size_t i = 0; i < boards_.size(); ++i) {
      if (SnapshotPtr cells = frame.boards[i].cells(); cells != boards_[i].first)
        boards_[i] = {cells, cells->fingerprint()};
      hashes.cells = digest_of(hashes.cells, boards_[i].second);
      hashes.layout = layout_hash(frame.boards[i], hashes.layout);
    }
    return hashes;
  }

  uint64_t pixels(const Image& image, const Damage& damage) {
    std::vector<bool> stale(image.size.height, rows_.empty());
    rows_.resize(image.size.height);
    for (const PixelRect& rect : damage) std::fill_n(stale.begin() + rect.y, rect.height, true);
    for (int y = 0; y < image.size.height; ++y) {
      if (stale[y]) rows_[y] = digest(std::span(image.row(y), image.size.width));
    }
    return digest<uint64_t>(rows_);
  }

 private:
  std::vector<std::pair<SnapshotPtr, uint64_t>> boards_;
  std::vector<uint64_t> rows_;
};

}  // namespace

Baseline survey(const Plan& plan, Format format, Meter& meter) {
  Baseline now{.size = is_data(format) ? Size{} : plan.size(),
               .fps = is_moving(format) ? plan.fps().get_str() : "",
               .libraries = drawing_libraries()};
  if (is_data(format)) {
    now.frames = {Hasher().without_pixels(plan.frame(0))};
    now.frames[0].layout = 0;
    now.frames[0].pixels = digest(data_of(plan, format));
    meter.count_frame();
    return now;
  }
  now.frames.resize(plan.frames());
  for_each_stretch(clip_of(plan, meter), std::clamp<int64_t>(plan.frames() / 4, 8, 150),
                   [&](FrameReader& reader, int64_t first, int64_t end) -> Delivery {
                     Hasher hasher;
                     for (int64_t i = first; i < end; ++i) {
                       const Damage damage = reader.seek(i);
                       now.frames[i] = hasher.without_pixels(plan.frame(i));
                       now.frames[i].pixels = hasher.pixels(reader.image(), damage);
                     }
                     return [] {};
                   });
  return now;
}

Image image_of(const Plan& plan, int64_t frame) {
  Meter unused;
  const auto reader = clip_of(plan, unused).open();
  reader->seek(frame);
  return reader->image();
}

}  // namespace lifereel
