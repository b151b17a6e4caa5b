// The part of oneTBB that the program uses, on standard threads, for builds with ThreadSanitizer. It cannot
// see the synchronisation inside Debian's libtbb, and would report every task as a race.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

namespace tbb {

inline std::atomic<int> plain_thread_count = 4;

/// Runs `work` on so many threads at once, and passes on an exception.
inline void on_plain_threads(std::size_t count, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < count; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (auto& other : others) other.get();
}

struct simple_partitioner {};
struct static_partitioner {};

template <class Work, class... Partitioner>
void parallel_for(std::size_t first, std::size_t end, const Work& work, Partitioner...) {
  // Relaxed, so that taking an index orders nothing that TBB would not.
  std::atomic<std::size_t> next = first;
  on_plain_threads(std::min<std::size_t>(plain_thread_count, end - first), [&] {
    for (std::size_t i = 0; (i = next.fetch_add(1, std::memory_order_relaxed)) < end;) work(i);
  });
}

template <class Items, class Work>
void parallel_for_each(Items& items, const Work& work) {
  parallel_for(0, items.size(), [&](std::size_t i) { work(items[i]); });
}

struct global_control {
  enum Parameter { max_allowed_parallelism };
  global_control(Parameter, int) {}
};

struct task_arena {
  explicit task_arena(int count) : before(plain_thread_count.exchange(count)) {}
  ~task_arena() { plain_thread_count = before; }
  auto execute(const auto& work) { return work(); }
  int before;
};

namespace info {
inline int default_concurrency() { return 4; }
}  // namespace info

namespace this_task_arena {
inline int max_concurrency() { return plain_thread_count; }
auto isolate(const auto& work) { return work(); }
}  // namespace this_task_arena

template <class T>
class enumerable_thread_specific {
 public:
  explicit enumerable_thread_specific(std::function<T()> make) : make_(std::move(make)) {}
  T& local() {
    const std::scoped_lock guard(mutex_);
    const auto id = std::this_thread::get_id();
    if (!values_.contains(id)) values_.emplace(id, make_());
    return values_.at(id);
  }

 private:
  std::function<T()> make_;
  std::mutex mutex_;
  std::map<std::thread::id, T> values_;
};

enum class filter_mode { parallel, serial_in_order };

struct flow_control {
  void stop() { stopped = true; }
  bool stopped = false;
};

template <class... Stage>
struct Filters {
  std::tuple<Stage...> stages;
  template <class Next>
  Filters<Stage..., Next> operator&(const Filters<Next>& next) const {
    return {std::tuple_cat(stages, next.stages)};
  }
};

template <class In, class Out, class Stage>
Filters<Stage> make_filter(filter_mode, Stage stage) {
  return {{stage}};
}

/// Of three stages: serial, parallel, and serial in the same order.
template <class Source, class Middle, class Sink>
void parallel_pipeline(std::size_t, const Filters<Source, Middle, Sink>& filters) {
  std::mutex source_mutex, sink_mutex;
  std::condition_variable turn;
  flow_control flow;
  std::size_t taken = 0, delivered = 0;
  bool failed = false;
  on_plain_threads(plain_thread_count, [&] {
    try {
      for (;;) {
        std::unique_lock source(source_mutex);
        if (flow.stopped) return;
        const auto item = std::get<0>(filters.stages)(flow);
        if (flow.stopped) return;
        const std::size_t number = taken++;
        source.unlock();
        const auto result = std::get<1>(filters.stages)(item);
        std::unique_lock sink(sink_mutex);
        turn.wait(sink, [&] { return failed || delivered == number; });
        if (failed) return;
        std::get<2>(filters.stages)(result);
        ++delivered;
        turn.notify_all();
      }
    } catch (...) {
      const std::scoped_lock sink(sink_mutex);
      failed = true;
      turn.notify_all();
      throw;
    }
  });
}

}  // namespace tbb
