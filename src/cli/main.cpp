#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include <csignal>

#include "commands.hpp"
#include "lifereel/base/forecast.hpp"
#include "lifereel/base/staging.hpp"

namespace lifereel::cli {
namespace {

/// Lets a signal end the process as usual, once what was half written is gone. Threads started later inherit
/// the mask, so only the one that waits here ever sees the signal.
void clean_up_on_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    // nohup must still protect the process.
    if (signal != SIGHUP || inherited.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    int signal = 0;
    sigwait(&signals, &signal);
    Staging::abandon_all();
    static_cast<void>(std::signal(signal, SIG_DFL));
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    static_cast<void>(std::raise(signal));
  }).detach();
  // A closed pipe or a file size limit then fails a write, which is reported and cleaned up after.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

int run(const Options& options) {
  constexpr std::array kCommands{render_command,     check_command,  merge_command,  validate_command,
                                 run_command,        prove_command,  verify_command, list_command,
                                 init_command,       schema_command, pandoc_command, manual_command,
                                 completions_command};
  const int threads = options.threads.value_or(tbb::info::default_concurrency());
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  allow_hours(options.hours);
  Console console(options.quiet);
  return tbb::task_arena(threads).execute(
      [&] { return kCommands[static_cast<size_t>(options.command)](options, console); });
}

}  // namespace
}  // namespace lifereel::cli

int main(int argc, char** argv) {
  using namespace lifereel;
  int code = 0;
  Diagnostics diagnostics;
  guarded(diagnostics, {}, [&] {
    cli::clean_up_on_signals();
    if (const auto options = cli::parse_options(argc, argv)) code = cli::run(*options);
  });
  cli::Console console(false);
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    console.error(diagnostic);
    code = std::max(code, static_cast<int>(diagnostic.failure));
  }
  return code;
}
