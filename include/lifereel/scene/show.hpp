#pragma once

#include <map>
#include <variant>

#include "lifereel/base/color.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/life/lattice.hpp"

namespace lifereel {

class Show;
struct Annotation;

/// One value under `show`, and what it is until a scene sets it.
template <class T>
struct Setting {
  std::string_view name;
  T otherwise{};

  /// So that it can store a key's value.
  void operator()(Show& show, T value) const;
};

/// The settings of a board's annotations. Each annotation declares its own, so this knows none of them.
class Show {
 public:
  template <class T>
  const T& operator[](const Setting<T>& setting) const {
    const auto found = values_.find(setting.name);
    return found == values_.end() ? setting.otherwise : std::get<T>(found->second);
  }
  template <class T>
  void set(const Setting<T>& setting, T value) {
    values_.erase(setting.name);
    if (digest_of_value(value) != digest_of_value(setting.otherwise))
      values_.emplace(setting.name, std::move(value));
  }
  uint64_t digest() const;
  std::vector<Color> colors() const;
  /// The name and the value of each setting that is not at its default.
  std::map<std::string_view, std::string> in_words() const;

  std::vector<const Annotation*> annotations;  ///< Those whose keys the scene gives.
  Location where;                              ///< Of the last map that changed it.

 private:
  using Value = std::variant<bool, std::optional<bool>, int64_t, Located<int64_t>, std::vector<Coordinates>,
                             std::vector<Located<std::string>>, std::optional<Color>>;
  static uint64_t digest_of_value(const Value& value);

  std::map<std::string_view, Value> values_;
};

template <class T>
void Setting<T>::operator()(Show& show, T value) const {
  show.set(*this, std::move(value));
}

/// The settings for which the planner must simulate, prove or make room, or that it keeps on a blank board.
/// The others belong to their painters alone.
namespace setting {
inline const Setting<bool> kChevrons{"chevrons", true};
inline const Setting<bool> kBirths{"births"};
inline const Setting<bool> kDeaths{"deaths"};
inline const Setting<bool> kPreviewsHighlighted{"previews highlighted"};  ///< Only the cells in kNeighbours.
inline const Setting<bool> kNewborn{"newborn"};
inline const Setting<std::vector<Coordinates>> kNeighbours{"neighbours"};
inline const Setting<bool> kCounts{"counts"};
inline const Setting<bool> kPanel{"panel"};
inline const Setting<Located<int64_t>> kPanelBoard{"panel board"};  ///< From 1; 0 leaves it open.
inline const Setting<std::optional<bool>> kChart{"chart"};
inline const Setting<bool> kLogPopulation{"log population"};
inline const Setting<std::optional<bool>> kLogTime{"log time"};
inline const Setting<std::optional<bool>> kSampledChart{"sampled chart"};
inline const Setting<std::optional<bool>> kChartByState{"chart by state"};
/// None stands for all.
inline const Setting<std::vector<Located<std::string>>> kChartedStates{"charted states"};
inline const Setting<bool> kChartByPart{"chart by part", true};
inline const Setting<bool> kRuleDiagram{"rule"};
inline const Setting<bool> kObjects{"objects"};
inline const Setting<bool> kPeriods{"periods"};
inline const Setting<int64_t> kTrail{"trail"};  ///< Generations.
/// The generations over which its colour changes; 0 for none.
inline const Setting<int64_t> kHistory{"history"};
inline const Setting<int64_t> kAge{"age"};                         ///< Likewise.
inline const Setting<Located<int64_t>> kDifference{"difference"};  ///< A board, from 1.
inline const Setting<bool> kPartColors{"parts", true};
inline const Setting<std::optional<bool>> kGrid{"grid"};
inline const Setting<bool> kAxes{"axes"};
inline const Setting<bool> kFade{"fade"};
}  // namespace setting

/// Of births or deaths, all over the board.
inline bool has_preview(const Show& show) { return show[setting::kBirths] || show[setting::kDeaths]; }

/// The cells whose neighbourhoods are shown.
std::vector<Point> highlighted_cells(const Show& show);

}  // namespace lifereel
