#include "console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "lifereel/base/forecast.hpp"
#include "lifereel/base/geometry.hpp"

namespace lifereel::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kClearLine = "\r\x1b[K";

void put(std::string_view text) { static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); }

std::string bar_of(std::string_view activity, const Forecast::Outlook& outlook) {
  constexpr int kWidth = 28;
  constexpr double kLongest = 1e9;
  const auto filled = static_cast<int>(outlook.share * kWidth);
  const auto left = static_cast<int64_t>(std::min(outlook.seconds_left, kLongest)) + 1;
  return fmt::format(
      "{} [{}{}] {:3.0f}%  {}:{:02} left", activity, std::string(filled, '#'),
      std::string(kWidth - filled, '.'), outlook.share * 100,
      left < 3600 ? std::to_string(left / 60) : fmt::format("{}:{:02}", left / 3600, left / 60 % 60),
      left % 60);
}

}  // namespace

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error(Failure::output,
                "cannot write to standard output: " + std::generic_category().message(errno));
  }
}

Console::Console(bool quiet)
    : quiet_(quiet),
      terminal_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb"),
      colored_(terminal_ && environment("NO_COLOR").empty()) {}

Console::~Console() { stop(); }

void Console::write(std::string_view text) {
  const std::scoped_lock guard(mutex_);
  if (std::exchange(bar_shown_, false)) put(kClearLine);
  put(text);
}

void Console::note(std::string_view line) {
  if (!quiet_) write(std::string(line) + '\n');
}

void Console::error(const Diagnostic& diagnostic) {
  constexpr std::string_view kWord = "error:";
  std::string text = diagnostic.to_string();
  if (colored_)
    text.replace(diagnostic.where.to_string().size() + 2, kWord.size(),
                 fmt::format("\x1b[1;31m{}\x1b[0m", kWord));
  write(text);
}

void Console::start(std::string activity, std::int64_t parts) {
  stop();
  activity_ = std::move(activity);
  started_ = Clock::now();
  parts_ = parts;
  parts_known_ = total_ = done_ = done_before_ = 0;
  first_advance_.reset();
  if (quiet_ || !terminal_) return;
  ticker_ = std::jthread([this](const std::stop_token& stopped) {
    std::unique_lock lock(mutex_);
    for (auto pause = 300ms; !tick_.wait_for(lock, stopped, pause, [&] { return stopped.stop_requested(); });
         pause = 100ms) {
      put(std::string(kClearLine) + bar());
      bar_shown_ = true;
    }
  });
}

void Console::add_part(std::int64_t amount) {
  const std::scoped_lock guard(mutex_);
  ++parts_known_;
  total_ += amount;
}

void Console::advance(std::int64_t amount) { done_ += amount; }

void Console::stop() {
  ticker_ = {};
  write("");
}

std::string Console::bar() {
  const auto now = Clock::now();
  const double elapsed = std::chrono::duration<double>(now - started_).count();
  const int64_t done = done_;
  if (std::exchange(done_before_, done) != done) last_advance_ = now;
  const auto simulation = Forecast::outlook();
  // A few frames out of many say nothing.
  const bool has_begun = total_ > 0 && done > std::min<int64_t>(total_ / 1000, 20);
  if (simulation && (!has_begun || now - last_advance_ > 1s)) return bar_of("simulating", *simulation);
  // HashLife may be about to do the rest at once.
  if (!has_begun) return fmt::format("{}, {:.0f} s", activity_, elapsed);
  if (!first_advance_) first_advance_ = {now, done};
  // Parts not yet known are taken to be like the others.
  const double all = real(total_) * real(parts_) / real(parts_known_);
  // A long simulation before the first frame says nothing of the others.
  const auto [since, done_then] =
      first_advance_->second < done ? *first_advance_ : std::pair(started_, int64_t{0});
  const double pace = std::chrono::duration<double>(now - since).count() / real(done - done_then);
  return bar_of(activity_, {std::min(1.0, real(done) / all), pace * std::max(0.0, all - real(done))});
}

}  // namespace lifereel::cli
