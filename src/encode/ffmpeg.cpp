#include "ffmpeg.hpp"

#include <fmt/core.h>

#include <array>

#include "lifereel/base/error.hpp"

namespace lifereel::ffmpeg {

void check(int status, std::string_view action) {
  if (status >= 0) return;
  std::array<char, AV_ERROR_MAX_STRING_SIZE> why{};
  av_strerror(status, why.data(), why.size());
  throw Error(Failure::output, fmt::format("cannot {}: {}", action, why.data()));
}

void with_options(const Options& options, std::string_view action,
                  const std::function<int(AVDictionary**)>& use) {
  AVDictionary* dictionary = nullptr;
  for (const auto& [key, value] : options) av_dict_set(&dictionary, key, value.c_str(), 0);
  const int status = use(&dictionary);
  const int unused = av_dict_count(dictionary);
  av_dict_free(&dictionary);
  check(status >= 0 && unused > 0 ? AVERROR_OPTION_NOT_FOUND : status, action);
}

}  // namespace lifereel::ffmpeg
