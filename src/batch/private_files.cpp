#include "private_files.hpp"

#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

bool was_offered(const fs::path& file, const Selection& selection) {
  const fs::path real = real_path(file);
  return is_within(real_path("."), real) ||
         std::ranges::any_of(selection.inputs,
                             [&](const std::string& input) { return is_within(real_path(input), real); });
}

/// A message puts whatever it takes from a file in quotes, except numbers.
std::string without_excerpts(std::string cause) {
  constexpr std::string_view kQuotes = "'\"";
  if (const auto first = cause.find_first_of(kQuotes); first != std::string::npos)
    cause.replace(first, cause.find_last_of(kQuotes) + 1 - first, "…");
  std::vector<std::string> words;
  for (const auto word : split_words(cause))
    words.emplace_back(std::ranges::any_of(word, is_digit) ? "…" : word);
  return join(words, " ");
}

}  // namespace

void hide_private_text(std::vector<Diagnostic>& errors, const std::vector<fs::path>& inputs,
                       const Selection& selection) {
  for (Diagnostic& error : errors) {
    if (!error.where.source) continue;
    const fs::path file = error.where.source->name;
    if (std::ranges::count(inputs, file) == 0 || was_offered(file, selection)) continue;
    error.cause = without_excerpts(error.cause);
    error.hint =
        "nothing is quoted from a file outside the working directory; to see more, run from a folder that "
        "holds it";
    error.quotes_source = false;
  }
}

}  // namespace lifereel
