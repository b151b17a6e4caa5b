#pragma once

#include <algorithm>
#include <chrono>

namespace lifereel {

/// Decides whether a step should use threads. A step lasts microseconds, so on a busy machine, or with cores
/// far apart, waiting for another thread costs more than it saves. Threads are kept while they win; each time
/// they lose, they are rested for twice as long. Only the speed depends on this, never the cells.
class Pacer {
 public:
  /// Calls `work(bool threaded)`, whose cost is in proportion to `amount`.
  template <class Work>
  void run(double amount, Work work) {
    const bool threaded = rest_left_ <= 0;
    const auto start = std::chrono::steady_clock::now();
    work(threaded);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!threaded) {
      serial_cost_ = std::min(seconds / amount, serial_cost_ * 1.05);
      rest_left_ -= seconds;
      credit_ = kFirstCredit + 3 * seconds;
      return;
    }
    const double most = kMostCredit + 8 * serial_cost_ * amount;
    credit_ = std::min(credit_ + serial_cost_ * amount - seconds, most);
    if (credit_ == most) rest_ = kFirstRest;
    if (credit_ >= 0) return;
    rest_left_ = rest_ = std::min(2 * std::max(rest_, -4 * credit_), kLongestRest);
  }

 private:
  // In seconds. The first credit pays for moving the cells to the other cores' caches.
  static constexpr double kFirstCredit = 0.0005;
  static constexpr double kMostCredit = 0.004;
  static constexpr double kFirstRest = 0.001;
  static constexpr double kLongestRest = 1;

  double serial_cost_ = 1;
  double credit_ = kFirstCredit;
  double rest_ = kFirstRest;
  double rest_left_ = kFirstRest;
};

}  // namespace lifereel
