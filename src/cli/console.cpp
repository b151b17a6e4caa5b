#include "console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

namespace lifereel::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kClearLine = "\r\x1b[K";

void put(std::string_view text) { static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); }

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
  parts_known_ = total_ = done_ = 0;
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

std::string Console::bar() const {
  constexpr int kWidth = 28;
  const double elapsed = std::chrono::duration<double>(Clock::now() - started_).count();
  // So small a share says nothing, and HashLife may be about to do the rest at once.
  if (total_ == 0 || done_ <= total_ / 1000) return fmt::format("simulating, {:.0f} s", elapsed);
  // Parts not yet known are taken to be like the others.
  const double share = std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_) *
                                         static_cast<double>(parts_known_) / static_cast<double>(parts_));
  const auto filled = static_cast<int>(share * kWidth);
  const auto left = static_cast<std::int64_t>(elapsed * (1 - share) / share) + 1;
  return fmt::format("{} [{}{}] {:3.0f}%  {}:{:02} left", activity_, std::string(filled, '#'),
                     std::string(kWidth - filled, '.'), share * 100, left / 60, left % 60);
}

}  // namespace lifereel::cli
