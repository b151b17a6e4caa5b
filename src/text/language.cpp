#include "lifereel/text/language.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <unicode/uloc.h>

#include <algorithm>

#include "icu.hpp"
#include "lifereel/base/files.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/resource.hpp"
#include "lifereel/base/strings.hpp"
#include "plural_forms.hpp"

namespace lifereel {

std::span<const Resource> language_files();

namespace {

/// One pass, so that an argument is never taken for a placeholder.
std::string fill(std::string_view text, const Language::Arguments& arguments) {
  std::string result;
  for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::string_view name = text.substr(open + 1, text.find('}', open) - open - 1);
    const auto found = std::ranges::find(arguments, name, &Language::Arguments::value_type::first);
    result.append(text.substr(0, open)).append(found == arguments.end() ? "{" : found->second);
    text.remove_prefix(std::min(text.size(), open + (found == arguments.end() ? 1 : name.size() + 2)));
  }
  return result.append(text);
}

}  // namespace

Language::Language(Source source) {
  const auto shared = std::make_shared<const Source>(std::move(source));
  Phrases phrases;
  std::vector<std::pair<PluralForms, size_t>> counted;
  for (const auto raw : split(shared->text, '\n')) {
    const std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    const auto equals = line.find('=');
    if (equals == std::string_view::npos || !is_valid_utf8(line)) {
      throw Error(Location::of_offset(shared, line.data() - shared->text.data()),
                  "expected 'key = phrase', in UTF-8");
    }
    phrases[std::string(trim(line.substr(0, equals)))] = trim(line.substr(equals + 1));
    if (const auto forms = PluralForms::of(line.substr(equals + 1)))
      counted.emplace_back(*forms, line.data() - shared->text.data());
  }
  // These numbers meet every category of every language.
  for (const auto& [forms, offset] : counted) {
    for (const std::int64_t n : {0, 1, 2, 3, 5, 6, 11, 20, 21, 22, 100, 1'000'000})
      blaming(Location::of_offset(shared, offset),
              [&, &own = forms] { own.choose(phrases.contains("code") ? phrases.at("code") : "", n); });
  }
  phrases_ = std::make_shared<const Phrases>(std::move(phrases));
}

std::vector<std::string> Language::built_in() {
  std::vector<std::string> codes;
  for (const Resource& file : language_files()) codes.push_back(fs::path(file.name).stem());
  return codes;
}

Language Language::load(const std::string& name, InputFiles& files) {
  if (!name.ends_with(".txt")) return of_code(name);
  Language language({name, to_utf8(files.share(name, limits::kSceneBytes)->bytes)});
  std::vector<std::string> missing;
  for (const auto& [key, english] : *of_code("en").phrases_) {
    if (!language.knows(key) && key.find('.') == std::string::npos) missing.push_back(key);
  }
  if (missing.empty()) return language;
  throw Error(Location::of_file(name), "the language file lacks: " + join(missing, ", "),
              "start from the output of 'lifereel list words'");
}

const Language& Language::of_code(const std::string& code) {
  static std::mutex mutex;
  static std::map<std::string, Language> known;
  const std::scoped_lock guard(mutex);
  if (!known.contains(code)) known.emplace(code, Language({code, std::string(source_of(code))}));
  return known.at(code);
}

std::string_view Language::source_of(const std::string& code) {
  for (const Resource& file : language_files()) {
    if (file.name == lower(code) + ".txt") return file.bytes;
  }
  throw Error(Failure::input, fmt::format("unknown language '{}'", code),
              "use " + join(built_in(), " or ") + ", or the path of a language file");
}

const std::string& Language::phrase(std::string_view key) const {
  if (const auto found = phrases_->find(key); found != phrases_->end()) return found->second;
  throw Error(Failure::input,
              fmt::format("this scene needs the phrase '{}', which the language file lacks", key),
              "translate its line from 'lifereel list words'");
}

std::string Language::say(std::string_view key, const Arguments& arguments) const {
  return fill(phrase(key), arguments);
}

bool Language::is_plural(std::int64_t n) const {
  return std::ranges::count(split_words(phrase("singular")), std::to_string(n)) == 0;
}

std::string Language::count(std::string_view key, std::int64_t n, Arguments arguments) const {
  const auto forms = split(phrase(key), '|');
  arguments.emplace_back("n", number(n));
  if (const auto labelled = PluralForms::of(phrase(key))) return fill(labelled->choose(code(), n), arguments);
  // Of three forms, the first is for zero.
  const size_t form =
      forms.size() == 3 && n == 0 ? 0 : forms.size() - (is_plural(n) || forms.size() == 1 ? 1 : 2);
  return fill(trim(forms[form]), arguments);
}

std::string Language::three_letter_code() const { return LIFEREEL_ICU(uloc_getISO3Language)(code().c_str()); }

std::string Language::all_words() const {
  std::string words;
  for (const auto& [key, text] : *phrases_) words += text + '\n';
  return words;
}

std::string Language::grouped(std::string digits) const {
  const size_t sign = digits.starts_with('-') ? 1 : 0;
  for (size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, phrase("thousands"));
  return sign == 0 ? digits : "−" + digits.substr(1);
}

std::string Language::decimal(double value) const {
  const std::string digits = fmt::format("{:.2f}", value);
  const std::string fraction = digits.substr(digits.size() - 2, digits.ends_with("00")  ? 0
                                                                : digits.ends_with('0') ? 1
                                                                                        : 2);
  return grouped(digits.substr(0, digits.size() - 3)) +
         (fraction.empty() ? "" : phrase("decimal") + fraction);
}

std::string Language::compact(std::int64_t value) const {
  const auto suffixes = split(phrase("multiples"), '|');
  std::int64_t unit = 1;
  size_t power = 0;
  for (; power < suffixes.size() && std::abs(value) / unit >= 1000; ++power) unit *= 1000;
  if (std::abs(value) < 10'000 || value % (unit / 100) != 0) return number(value);
  return decimal(static_cast<double>(value) / static_cast<double>(unit)) +
         std::string(trim(suffixes[power - 1]));
}

std::string Language::list(const std::vector<std::string>& items) const {
  if (items.size() < 2) return join(items, "");
  return say("and", {{"first", join({items.begin(), items.end() - 1}, ", ")}, {"last", items.back()}});
}

std::string capitalised(const std::string& text) {
  if (text.empty()) return text;
  std::string first(6, '\0');
  first.resize(g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text.c_str())), first.data()));
  return first + g_utf8_offset_to_pointer(text.c_str(), 1);
}

std::string as_sentence(const std::string& text) {
  const bool closed = std::ranges::any_of(std::array{".", "!", "?", ":", ";", ",", "…", "。", "！", "？"},
                                          [&](const char* mark) { return text.ends_with(mark); });
  return closed ? text : text + '.';
}

}  // namespace lifereel
