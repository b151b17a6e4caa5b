#include "lifereel/player/player.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <libdeflate.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include "album.hpp"
#include "lifereel/base/base64.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/draw/paint.hpp"
#include "lifereel/web/template.hpp"

namespace lifereel {
namespace {

Error too_large(std::string_view what, int64_t limit) {
  return {Failure::limit,
          fmt::format("a player is limited to {} MiB{}, and this one would be larger", limit >> 20, what),
          "write a video, such as an .mp4; or show fewer generations or cells"};
}

struct PlayerMoment {
  Picture picture;
  std::optional<Picture> clear;  ///< Without what it is fading from, if anything.
  std::vector<Probe> probes;
  FrameState state;
};

PlayerMoment moment_of(const Plan& plan, int64_t index) {
  Frame frame = plan.frame(index);
  PlayerMoment moment{paint(frame), {}, probes_of(frame), plan.state(index)};
  if (!std::exchange(frame.overlays, {}).empty()) moment.clear = paint(frame);
  return moment;
}

/// What the step buttons go by: the cells, except while they are being drawn.
std::vector<std::pair<const Epoch*, int64_t>> cells_of(const FrameState& state) {
  std::vector<std::pair<const Epoch*, int64_t>> cells;
  for (const BoardInView& board : state.boards) {
    if (board.epoch->is_half_drawn) return {};
    cells.emplace_back(board.epoch.get(), board.step);
  }
  return cells;
}

/// The moments of one way of seeing the film.
class Reel {
 public:
  Reel(const Plan& plan, Album& album, Meter& meter) : plan_(plan), album_(album) {
    int64_t next = 0;
    const auto cut = [&](tbb::flow_control& flow) {
      if (next == plan.frames()) flow.stop();
      return next++;
    };
    const auto make = [&](int64_t index) {
      return meter.time(Stage::painting, [&] { return moment_of(plan, index); });
    };
    const auto keep = [&](const PlayerMoment& moment) {
      meter.time(Stage::encoding, [&] { add(moment); });
      if (album.bytes() > limits::kPlayerDataBytes)
        throw too_large(" before compression", limits::kPlayerDataBytes);
      if (plan.viewing() == Viewing{}) meter.count_frame();
    };
    tbb::parallel_pipeline(size_t{2} * tbb::this_task_arena::max_concurrency(),
                           tbb::make_filter<void, int64_t>(tbb::filter_mode::serial_in_order, cut) &
                               tbb::make_filter<int64_t, PlayerMoment>(tbb::filter_mode::parallel, make) &
                               tbb::make_filter<PlayerMoment, void>(tbb::filter_mode::serial_in_order, keep));
    stop_at_captions();
  }

  std::string to_json() const {
    const auto [dark, upright, other_preview] = plan_.viewing();
    std::string json = fmt::format(R"({{"dark":{},"upright":{},"otherPreview":{},"width":{},"height":{})",
                                   dark, upright, other_preview, plan_.size().width, plan_.size().height);
    for (const auto& [name, column] : columns_)
      json += fmt::format(R"(,"{}":[{}])", name, fmt::join(column, ","));
    return json + '}';
  }

 private:
  /// The step buttons also stop at a caption that is gone by the next generation, or they would skip it.
  void stop_at_captions() {
    const std::vector<int64_t> steps = columns_["steps"];
    const std::vector<int64_t>& captions = columns_["captions"];
    const int64_t none = album_.add_text("");
    for (size_t i = 1, added = 0; i < steps.size(); ++i) {
      const size_t next = std::ranges::upper_bound(steps, steps[i]) - steps.begin();
      if (steps[i] == steps[i - 1] && captions[i] != captions[i - 1] && captions[i] != none &&
          (next == steps.size() || captions[next] != captions[i]))
        ++added;
      columns_["steps"][i] += static_cast<int64_t>(added);
    }
  }

  void add(const PlayerMoment& moment) {
    const auto& [picture, clear, probes, state] = moment;
    const Language& language = state.style->language;
    const BoardInView& subject = state.boards[state.subject];
    if (const auto cells = cells_of(state); !cells.empty() && std::exchange(cells_, cells) != cells) ++step_;
    const bool has_number = !subject.card && !state.is_filmstrip;
    const auto put = [&](std::string_view name, int64_t value) { columns_[name].push_back(value); };
    put("microseconds", round_down(plan_.time_of(index_) * 1'000'000));
    put("steps", step_);
    put("pictures", album_.add(picture));
    put("stills", clear ? album_.add(*clear) : columns_["pictures"].back());
    put("probes", album_.add(probes, language));
    put("labels",
        album_.add_text(
            has_number ? language.say("generation_n", {{"n", language.number(subject.generation())}}) : ""));
    put("captions", album_.add_text(plan_.caption(index_++)));
    put("previews",
        std::ranges::any_of(state.boards, [](const BoardInView& board) { return has_preview(*board.show); })
            ? 1
            : 0);
  }

  const Plan& plan_;
  Album& album_;
  std::map<std::string_view, std::vector<int64_t>> columns_;
  std::vector<std::pair<const Epoch*, int64_t>> cells_;
  int64_t step_ = 0;
  int64_t index_ = 0;
};

bool tells_of_states(const Plan& plan) {
  for (const int64_t index : plan.key_frames()) {
    for (const BoardInView& board : plan.state(index).boards) {
      if (board.rule().states.has_meanings()) return true;
    }
  }
  return false;
}

std::string gzipped(std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(7), &libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(
      libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

}  // namespace

std::string player_data(const Plan& plan, Meter& meter) {
  Album album;
  std::vector<std::string> reels{Reel(plan, album, meter).to_json()};
  for (const Plan& other : plan.other_viewings()) reels.push_back(Reel(other, album, meter).to_json());
  std::vector<std::string> chapters;
  for (const auto& [name, start, duration] : plan.chapters()) {
    if (!name.empty())
      chapters.push_back(fmt::format("[{},{}]", round_down(start * 1'000'000), album.add_text(name)));
  }
  std::string json = fmt::format(R"({{"microseconds":{},"loops":{},"chapters":[{}],"reels":[{}])",
                                 round_up(plan.duration() * 1'000'000), plan.loops(),
                                 fmt::join(chapters, ","), fmt::join(reels, ","));
  album.append_to(json);
  return std::move(json) + '}';
}

std::string to_player(const Plan& plan, Meter& meter) {
  const std::string data = player_data(plan, meter);
  const Language& language = plan.style().language;
  const std::string alt = plan.alt();
  const std::string title = plan.title();
  const Theme& theme = plan.style().theme;
  const bool follows =
      std::ranges::any_of(plan.other_viewings(), [](const Plan& other) { return other.viewing().dark; });
  std::vector<Filling> fillings{
      {"language", language.code()},
      {"title", title.empty() ? alt : title},
      {"alt", alt},
      {"scheme", follows                         ? "auto"
                 : theme.text.brightness() > 0.5 ? "dark"
                                                 : "light"},
      {"style", web_file("player.css")},
      {"script", web_file("player.js")},
      {"data", Html{to_base64(meter.time(Stage::encoding, [&] { return gzipped(data); }))}}};
  for (const char* word : {"play", "pause", "back", "forward", "time", "chapter", "hint", "keys", "failed"})
    fillings.emplace_back(word, language.say_or_english(std::string("player.") + word));
  fillings.emplace_back(
      "preview", language.say_or_english(tells_of_states(plan) ? "player.next_states" : "player.preview"));
  std::string page = Template("player.html")("page", fillings).markup + '\n';
  if (std::ssize(page) > limits::kPlayerBytes) throw too_large("", limits::kPlayerBytes);
  return page;
}

}  // namespace lifereel
