#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

namespace lifereel {

/// Told of each amount of work as it is finished, from any thread. It may be empty.
using Progress = std::function<void(std::int64_t amount)>;

enum class Stage { painting, rasterising, converting, encoding };
inline constexpr std::array<std::string_view, 4> kStageNames{"painting", "rasterising", "converting",
                                                             "encoding"};

/// Follows the work on one output. Threads may share it.
class Meter {
 public:
  explicit Meter(Progress progress = {}) : progress_(std::move(progress)) {}

  void count_frame() const {
    if (progress_) progress_(1);
  }

  /// Runs `work`, and adds its time to a stage's.
  template <class Work>
  auto time(Stage stage, Work&& work) {
    struct Lap {
      std::atomic<std::int64_t>& total;
      std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
      ~Lap() { total += (std::chrono::steady_clock::now() - start) / std::chrono::nanoseconds(1); }
    };
    const Lap lap{nanoseconds_[static_cast<std::size_t>(stage)]};
    return work();
  }

  /// By stage, summed over threads.
  std::array<double, kStageNames.size()> seconds() const {
    std::array<double, kStageNames.size()> result{};
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = static_cast<double>(nanoseconds_[i]) / 1e9;
    return result;
  }

 private:
  Progress progress_;
  std::array<std::atomic<std::int64_t>, kStageNames.size()> nanoseconds_{};
};

}  // namespace lifereel
