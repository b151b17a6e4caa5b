#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "lifereel/base/error.hpp"

namespace lifereel::cli {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// To standard output. Throws an Error if that fails.
void print(std::string_view text);

/// Standard error: messages, and below them one progress bar. The bar shows only on a terminal, and only once
/// the work has gone on for a moment. Threads may share it.
class Console {
 public:
  explicit Console(bool quiet);
  ~Console();

  /// Left out when quiet.
  void note(std::string_view line);
  void error(const Diagnostic& diagnostic);

  /// The work comes in parts whose sizes become known one by one.
  void start(std::string activity, std::int64_t parts);
  void add_part(std::int64_t amount);
  void advance(std::int64_t amount);
  void stop();

 private:
  using Clock = std::chrono::steady_clock;

  void write(std::string_view text);
  std::string bar();

  bool quiet_;
  bool terminal_;
  bool colored_;
  std::mutex mutex_;
  std::condition_variable_any tick_;
  bool bar_shown_ = false;
  std::string activity_;
  Clock::time_point started_;
  std::int64_t parts_ = 0, parts_known_ = 0, total_ = 0;
  std::atomic<std::int64_t> done_ = 0;
  // As the bar last saw them.
  std::int64_t done_before_ = 0;
  Clock::time_point last_advance_;
  std::optional<std::pair<Clock::time_point, std::int64_t>> first_advance_;
  std::jthread ticker_;
};

}  // namespace lifereel::cli
