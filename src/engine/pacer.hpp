#pragma once

#include <algorithm>
#include <chrono>

namespace lifereel {

/// Decides whether a step should use threads. A step lasts microseconds, so on a busy machine, waiting for a
/// thread that has lost its core costs far more than it saves. Only the speed depends on this, never the
/// cells.
class Pacer {
 public:
  /// Calls `work(bool threaded)`, whose cost is in proportion to `amount`.
  template <class Work>
  void run(size_t amount, Work work) {
    const bool threaded = samples_ >= kSamples && penalty_ <= 0;
    const auto start = std::chrono::steady_clock::now();
    work(threaded);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (threaded) {
      penalty_ =
          std::max(penalty_ + kCaution * (seconds - serial_cost_ * static_cast<double>(amount)), -kCredit);
    } else {
      serial_cost_ = std::min(seconds / static_cast<double>(amount), serial_cost_ * 1.05);
      penalty_ -= seconds;
      ++samples_;
    }
  }

 private:
  static constexpr int64_t kSamples = 3;
  static constexpr double kCaution = 8;     ///< Seconds of serial work for each one lost to threads.
  static constexpr double kCredit = 0.004;  ///< Of that, forgiven after a good run.

  int64_t samples_ = 0;
  double serial_cost_ = 1;
  double penalty_ = -kCredit;
};

}  // namespace lifereel
