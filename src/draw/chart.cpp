// The population chart. Its axes leave room for all of the step being played, so they hold still meanwhile.
#include <utility>

#include <numbers>
#include "figures.hpp"
#include "lifereel/base/repeatable.hpp"
#include "panel.hpp"

namespace lifereel {
namespace {

constexpr int64_t kFewestSteps = 20;

class ChartPainter {
 public:
  ChartPainter(Picture& picture, const Style& style, const BoardFrame& board, const Box& box, double unit,
               bool has_legend)
      : picture_(picture),
        style_(style),
        theme_(style.theme),
        chart_(*board.chart),
        unit_(unit),
        font_{20 * unit},
        has_legend_(has_legend),
        stands_alone_(board.is_chart),
        paper_(board.is_chart && board.style->theme.board.alpha == 255 ? style.theme.board
                                                                       : style.theme.background),
        log_(board.shows(setting::kLogPopulation)),

        steps_(std::max(chart_.end, kFewestSteps)) {
    const int64_t most = std::max<int64_t>(chart_.top, 4);
    if (log_) {
      while (ticks_.empty() || ticks_.back() < most)
        ticks_.push_back(ticks_.empty() ? 1 : ticks_.back() * 10);
      top_ = real(ticks_.back());
      while (ticks_.size() > 7) std::erase_if(ticks_, [odd = true](int64_t) mutable { return odd = !odd; });
      if (chart_.reaches_zero) ticks_.insert(ticks_.begin(), 0);
    } else {
      const int64_t interval = round_step(real(most) / 4);
      top_ = std::max(real(most) * 1.04, real(most / interval * interval));
      if (real(ceil_div(most, interval) * interval) < real(most) * 1.3)
        top_ = real(ceil_div(most, interval) * interval);
      for (int64_t tick = 0; real(tick) <= top_; tick += interval) ticks_.push_back(tick);
    }
    double widest = 0;
    for (const int64_t tick : ticks_) widest = std::max(widest, number(tick).width());
    box_ = box;
    if (has_legend) legend_ = arrange_legend();
    const double above =
        has_legend ? legend_.back().corner.y - box.y + (stands_alone_ ? 82 : 48) * unit : 66 * unit;
    plot_ = Box::between(std::round(box.x + widest + 12 * unit), std::round(box.y + above),
                         std::round(box.right() - 10 * unit),
                         std::round(box.bottom() - (board.is_chart ? 64 : 36) * unit));
  }

  void paint() {
    if (plot_.width < 8 || plot_.height < 8) return;
    const ChartLine& first = chart_.lines.front();
    const bool sampled =
        std::ranges::any_of(chart_.lines, [](const ChartLine& line) { return !line.series; });
    const bool by_state = first.color && first.name != style_.language.say("population") &&
                          style_.language.knows("chart.states");
    if (has_legend_) paint_legend();
    if (!has_legend_)
      picture_.add(label_at(style_.typesetter.set(style_.language.say(sampled    ? "chart.sampled"
                                                                      : by_state ? "chart.states"
                                                                                 : "population"),
                                                  {23 * unit_, Weight::medium}),
                            box_.corner(), {}, theme_.muted));
    if (stands_alone_) paint_axis_titles(sampled);
    paint_axes();
    for (const ChartLine& line : chart_.lines) {
      const Color color = color_of(line);
      if (!line.series) paint_samples(line, color);
      if (!line.series) continue;
      const Curve solid{curve(line), plot_.bottom(), color, color.faded(line.color ? 0 : 0.14),
                        std::max(1.0, 2.2 * unit_)};
      const Shape dashed = has_legend_ ? with_dashes(solid.shapes(0, solid.points.size())[1]) : Shape{};
      dashed.gap > 0 ? picture_.add(dashed) : picture_.add(solid);
    }
    const Box verdict = paint_verdict();
    if (first.series && !first.color) paint_peak(*first.series, verdict);
    for (const ChartLine& line : chart_.lines) {
      if (line.name.empty()) continue;
      const Vec now = point(line, line.last, line.now);
      picture_.add(filled(Path().circle(now, 7.5 * unit_), paper_));
      picture_.add(filled(Path().circle(now, 5.5 * unit_), color_of(line)));
    }
  }

 private:
  SetText number(int64_t value) const { return style_.typesetter.set(style_.language.compact(value), font_); }
  double x_of(int64_t step) const {
    if (chart_.log_time)
      return plot_.x + plot_.width * repeatable::log2(1 + real(step)) / repeatable::log2(1 + real(steps_));
    return plot_.x + plot_.width * real(step) / real(steps_);
  }
  /// A pale state is easy to see as a cell, but not as a thin line.
  Color color_of(const ChartLine& line) const {
    const Color color = line.color.value_or(theme_.chart);
    const double contrast = std::abs(color.brightness() - theme_.board.brightness());
    return line.color && contrast < 0.25 && theme_.board.alpha == 255 ? mix(color, theme_.text, 0.25) : color;
  }

  /// Greys are hard to tell apart, so each but the first has dashes of its own.
  Shape with_dashes(Shape line) const {
    constexpr std::array<Vec, 5> kDashes{{{0, 0}, {9, 7}, {0, 5.5}, {20, 7}, {3, 10}}};
    std::vector<Color> greys;
    for (const ChartLine& each : chart_.lines) {
      const Color color = color_of(each);
      if (color.red == color.green && color.green == color.blue && std::ranges::count(greys, color) == 0)
        greys.push_back(color);
    }
    const auto own = std::ranges::find(greys, line.stroke);
    const Vec dashes = own == greys.end() ? Vec{} : kDashes[(own - greys.begin()) % kDashes.size()] * unit_;
    std::tie(line.dash, line.gap) = std::pair(dashes.x, dashes.y);
    return line;
  }

  /// In rows, which wrap. There is at least one.
  std::vector<Label> arrange_legend() const {
    const double dash = 44 * unit_;
    std::vector<Label> entries;
    Vec at = box_.corner();
    for (const ChartLine& line : chart_.lines) {
      if (line.name.empty()) continue;
      const SetText text = style_.typesetter.fit_line(line.name, {21 * unit_, Weight::medium},
                                                      std::max(1.0, box_.width - dash));
      if (at.x > box_.x && at.x + dash + text.width() > box_.right()) at = {box_.x, at.y + 30 * unit_};
      entries.push_back(label_at(text, at + Vec{dash, 0}, {}, color_of(line)));
      at.x += dash + text.width() + 26 * unit_;
    }
    return entries;
  }

  void paint_axis_titles(bool sampled) {
    const auto title = [&](const std::string& words) {
      return style_.typesetter.fit_line(words, {font_.size, Weight::medium}, plot_.width);
    };
    picture_.add(label_at(title(style_.language.say("generation")), {plot_.center().x, box_.bottom()},
                          {0.5, 1}, theme_.muted));
    picture_.add(label_at(title(style_.language.say(sampled ? "chart.sampled" : "chart.cells")),
                          {box_.x, plot_.y - 16 * unit_}, {0, 1}, theme_.muted));
  }

  void paint_legend() {
    for (Label label : legend_) {
      const Vec end = label.corner + Vec{-10 * unit_, label.text.height() / 2};
      Shape sample = with_dashes(stroked(Path().segment(end - Vec{32 * unit_, 0}, end),
                                         std::exchange(label.color, theme_.text), 4.5 * unit_));
      if (sample.gap > 0) sample.width = 2.5 * unit_;
      picture_.add(std::move(sample));
      picture_.add(label);
    }
  }

  Vec point(const ChartLine& line, int64_t step, int64_t count) const {
    return point(line.first + step, real(count) / real(line.runs));
  }
  Vec point(int64_t step, double population) const {
    // A logarithmic axis has no place for 0, so a short linear stretch below 1 is added for it.
    const double foot = chart_.reaches_zero ? 0.12 : 0;
    const double height = !log_ ? population / top_
                          : population < 1
                              ? foot * population
                              : foot + (1 - foot) * repeatable::log2(population) / repeatable::log2(top_);
    // A generation between two samples may pass them all.
    return {x_of(step), plot_.bottom() - plot_.height * std::min(height, 1.1)};
  }

  void paint_axes() {
    const int thickness = std::max(1, round_to_int(unit_));
    double last_y = INFINITY;
    for (const int64_t tick : ticks_) {
      const double y = point(0, real(tick)).y;
      // A low chart has no room for every number.
      if (last_y - y < 0.8 * number(tick).height()) continue;
      last_y = y;
      picture_.add(Fill{
          {round_to_int(plot_.x), round_to_int(y - thickness / 2.0), round_to_int(plot_.width), thickness},
          theme_.muted.faded(tick == ticks_.front() ? 0.45 : 0.18)});
      picture_.add(label_at(number(tick), {plot_.x - 12 * unit_, y}, {1, 0.5}, theme_.muted));
    }
    for (const int64_t tick : chart_.log_time ? powers_of_ten() : even_generations()) {
      const double x = x_of(tick - chart_.first_generation);
      picture_.add(label_at(number(tick), {inside(x, number(tick).width()), plot_.bottom() + 11 * unit_},
                            {0.5, 0}, theme_.muted));
    }
  }

  std::vector<int64_t> powers_of_ten() const {
    const int64_t first = chart_.first_generation;
    for (const int64_t ratio : {10, 100, 1000, 1'000'000}) {
      std::vector<int64_t> ticks;
      bool crowded = false;
      for (int64_t tick = 1; tick <= first + steps_; tick *= ratio) {
        if (tick >= first && !ticks.empty()) {
          crowded = crowded || x_of(tick - first) - x_of(ticks.back() - first) <
                                   (number(tick).width() + number(ticks.back()).width()) / 2 + 14 * unit_;
        }
        if (tick >= first) ticks.push_back(tick);
        if (tick > INT64_MAX / ratio) break;
      }
      if (!crowded && ticks.size() > 1) return ticks;
    }
    return {first, first + steps_};
  }

  std::vector<int64_t> even_generations() const {
    const int64_t first = chart_.first_generation;
    int64_t interval = round_step(real(steps_) / 6);
    const auto crowded = [&] {
      const int64_t last = floor_div(first + steps_, interval) * interval;
      double widest = 0;
      for (int64_t tick = last; tick >= first; tick -= interval)
        widest = std::max(widest, number(tick).width());
      return widest + 20 * unit_ > x_of(interval) - plot_.x;
    };
    while (interval < std::min(steps_, limits::kLeap) && crowded())
      interval = round_step(real(interval) * 1.5);
    std::vector<int64_t> ticks;
    for (int64_t tick = ceil_div(first, interval) * interval; tick <= first + steps_; tick += interval)
      ticks.push_back(tick);
    return ticks;
  }

  /// Dots, since nothing is known of what lies between them.
  void paint_samples(const ChartLine& line, Color color) {
    Path dots;
    Path thread;
    for (const auto& [step, population] : line.samples) {
      const Vec at = point(line, step, population);
      if (step == 0) thread.move(at);
      thread.line(at);
      dots.circle(at, std::max(1.0, 2.6 * unit_));
    }
    picture_.add(stroked(std::move(thread), color.faded(0.25), std::max(1.0, 1.5 * unit_)));
    picture_.add(filled(std::move(dots), color));
  }

  /// The centre nearest to `x` at which a text stays in the chart.
  double inside(double x, double width) const {
    return std::max(std::min(x, box_.right() + 12 * unit_ - width / 2), box_.x + width / 2);
  }

  /// With more generations than pixels, each column keeps its least and greatest population.
  std::vector<Vec> curve(const ChartLine& line) const {
    const PopulationSeries& series = *line.series;
    const int64_t stride = ceil_div(steps_, static_cast<int64_t>(plot_.width));
    std::vector<Vec> points;
    if (stride <= 2) {
      for (int64_t step = 0; step <= line.last; ++step) points.push_back(point(line, step, series[step]));
      return points;
    }
    points.push_back(point(line, 0, series[0]));
    const auto stride_at = [&](int64_t step) {
      return chart_.log_time ? 1 + static_cast<int64_t>(real(step) * repeatable::log2(1 + real(steps_)) *
                                                        std::numbers::ln2 / plot_.width)
                             : stride;
    };
    for (int64_t first = 1; first <= line.last; first += stride_at(first)) {
      const int64_t last = std::min(first + stride_at(first) - 1, line.last);
      const Extremes extremes = series.extremes(first, last);
      const bool falls = 2 * extremes.most_at <= first + last;
      points.push_back(point(line, falls ? extremes.most_at : first, falls ? extremes.most : extremes.least));
      points.push_back(point(line, falls ? last : extremes.most_at, falls ? extremes.least : extremes.most));
    }
    points.push_back(point(line, line.last, line.now));
    return points;
  }

  /// Returns where its line and label are.
  Box paint_verdict() {
    if (!chart_.settled_at) return {};
    const int64_t step = *chart_.settled_at;
    const double x = std::round(x_of(step));
    picture_.add(Shape{Path().segment({x, plot_.bottom()}, {x, plot_.y - 8 * unit_}),
                       {},
                       theme_.proof,
                       2.6 * unit_,
                       0,
                       7 * unit_});
    const SetText text = style_.typesetter.set(style_.language.number(chart_.first_generation + step),
                                               {font_.size, Weight::semibold});
    const Label label = label_at(
        text,
        {inside(std::max(x, plot_.x + text.width() / 2 + 4 * unit_), text.width()), plot_.y - 12 * unit_},
        {0.5, 1}, theme_.proof);
    picture_.add(label);
    verdict_x_ = x;
    return {label.corner.x, label.corner.y, text.width(), text.height()};
  }

  void paint_peak(const PopulationSeries& series, const Box& verdict) {
    const Extremes extremes = series.extremes(0, chart_.step);
    // At a peak, the panel's own counter already says it.
    if (extremes.most == extremes.least || extremes.most_at == chart_.step) return;
    const Vec peak = point(extremes.most_at, real(extremes.most));
    const SetText text = style_.typesetter.set(style_.language.count("peak", extremes.most), font_);
    const double room = text.width() / 2 + 10 * unit_;
    const Box verdict_line =
        verdict.empty() ? Box{} : Box{verdict_x_ - 4 * unit_, verdict.bottom(), 8 * unit_, plot_.height};
    Box chosen;
    for (const double x : {peak.x, peak.x - room, peak.x + room, verdict.x - room, verdict.right() + room}) {
      const double left =
          std::clamp(x - text.width() / 2, plot_.x, std::max(plot_.x, box_.right() - text.width()));
      chosen = {left, peak.y - 5 * unit_ - text.height(), text.width(), text.height()};
      if (!chosen.grown(3 * unit_).overlaps(verdict) && !chosen.overlaps(verdict_line)) break;
    }
    picture_.add(filled(Path().rectangle(chosen.grown(unit_) & Box{chosen.x - 4 * unit_, chosen.y,
                                                                   chosen.width + 8 * unit_, chosen.height}),
                        paper_));
    picture_.add(filled(Path().circle(peak, 3.2 * unit_), theme_.chart));
    picture_.add(label_at(text, chosen.corner(), {}, theme_.muted));
  }

  Picture& picture_;
  const Style& style_;
  const Theme& theme_;
  const Chart& chart_;
  double unit_;
  Font font_;
  bool has_legend_;
  bool stands_alone_;
  Color paper_;
  bool log_;

  int64_t steps_;
  std::vector<int64_t> ticks_;
  double top_ = 1;
  double verdict_x_ = 0;
  Box box_;
  Box plot_;
  std::vector<Label> legend_;  ///< Each in the colour of its curve.
};

}  // namespace

void paint_chart(Picture& picture, const Style& style, const BoardFrame& board, const Box& box, double unit) {
  // The panel has a legend of its own.
  ChartPainter(picture, style, board, box, unit, !board.panel && board.chart->lines.size() > 1).paint();
}

void paint_chart_board(Picture& picture, const Frame& frame, const BoardFrame& board) {
  const Box box = to_box(board.camera.viewport);
  const double unit = std::min({box.width / 520, box.height / 330, std::max(frame.layout->unit, 0.7) * 1.25});
  const Theme& theme = frame.style->theme;
  picture.add(frame.layout->bare ? filled(Path().rectangle(box), theme.board)
                                 : Shape{Path().rectangle(box.grown(-0.5)), theme.board, theme.grid, 1});
  ChartPainter(picture, *frame.style, board, box.grown(-22 * unit), unit, true).paint();
}

}  // namespace lifereel
