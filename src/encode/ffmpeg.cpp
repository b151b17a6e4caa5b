#include "ffmpeg.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <array>

#include "lifereel/base/error.hpp"

namespace lifereel::ffmpeg {

const Library& lib() {
  static const Library loaded = [] {
    constexpr const char* kName = "libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR);
    void* handle = dlopen(kName, RTLD_LAZY);
    const auto find = [&](const char* name) {
      void* function = handle != nullptr ? dlsym(handle, name) : nullptr;
      if (function == nullptr)
        throw Error(Failure::output, fmt::format("cannot load {}", kName),
                    "videos need FFmpeg's libraries; install libavformat");
      return function;
    };
#define LIFEREEL_FIND(name) reinterpret_cast<decltype(&::name)>(find(#name)),
    const Library library{LIFEREEL_FFMPEG_FUNCTIONS(LIFEREEL_FIND)};
#undef LIFEREEL_FIND
    // Failures come back as codes; the log would only add the encoders' statistics.
    library.av_log_set_level(AV_LOG_QUIET);
    return library;
  }();
  return loaded;
}

void check(int status, std::string_view action) {
  if (status >= 0) return;
  std::array<char, AV_ERROR_MAX_STRING_SIZE> why{};
  lib().av_strerror(status, why.data(), why.size());
  throw Error(Failure::output, fmt::format("cannot {}: {}", action, why.data()));
}

void with_options(const Options& options, std::string_view action,
                  const std::function<int(AVDictionary**)>& use) {
  AVDictionary* dictionary = nullptr;
  for (const auto& [key, value] : options) lib().av_dict_set(&dictionary, key, value.c_str(), 0);
  const int status = use(&dictionary);
  const int unused = lib().av_dict_count(dictionary);
  lib().av_dict_free(&dictionary);
  check(status >= 0 && unused > 0 ? AVERROR_OPTION_NOT_FOUND : status, action);
}

}  // namespace lifereel::ffmpeg
