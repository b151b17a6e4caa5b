#include "ledger.hpp"

#include <sys/auxv.h>
#include <nlohmann/json.hpp>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/staging.hpp"
#include "lifereel/batch/version.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;

/// Anything that is not a whole record counts as none.
Json read_record(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return Json::object();
  Json record = Json::parse(read_file(path, limits::kPatternBytes), nullptr, false);
  const bool whole = record.is_object() && record["files"].is_object() && record["recipe"].is_string() &&
                     record["width"].is_number_integer() && record["height"].is_number_integer() &&
                     record["frames"].is_number_integer() && record["title"].is_string() &&
                     record["alt"].is_string() && record["description"].is_string() &&
                     record["language"].is_string();
  return whole ? record : Json::object();
}

/// Records name files within their own folder only.
bool is_unaltered(const fs::path& folder, const std::string& name, const Json& hash) {
  const auto now = name.find('/') == std::string::npos ? digest_file(folder / name) : std::nullopt;
  return now && hash == to_hex(*now);
}

}  // namespace

std::optional<uint64_t> Ledger::recipe_of(const Job& job, const Overrides& overrides) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the path that the program was started by.
  static const auto program = digest_file(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
  const auto inputs = job.scene.inputs->digest();
  if (!program || !inputs) return std::nullopt;
  uint64_t recipe = digest(job.text, digest(version_report(), digest_of(*program, *inputs)));
  for (const std::string& setting : overrides.settings) recipe = digest(setting, recipe);
  return recipe;
}

fs::path Ledger::record_path(const Output& output) const {
  return folder_ / kFolder / (to_hex(digest(output.file.lexically_normal().string())) + ".record");
}

std::optional<OutputResult> Ledger::find(const Output& output, uint64_t recipe) const {
  Json record = read_record(record_path(output));
  if (record["recipe"] != to_hex(recipe) || record["files"].empty()) return std::nullopt;
  OutputResult result{OutputResult::Status::up_to_date,
                      folder_ / output.file,
                      output.format,
                      {},
                      {record["width"], record["height"]},
                      record["frames"],
                      record["title"],
                      record["alt"],
                      record["description"],
                      record["language"]};
  for (const auto& [name, hash] : record["files"].items()) {
    if (!is_unaltered(result.path.parent_path(), name, hash)) return std::nullopt;
    result.files.push_back({result.path.parent_path() / name});
  }
  return result;
}

void Ledger::record(const Output& output, uint64_t recipe, const OutputResult& result) const {
  Json files = Json::object();
  for (const auto& [path, hash] : result.files) files[path.filename().string()] = to_hex(hash);
  if (output.format == Format::frames) {
    const Json earlier = read_record(record_path(output))["files"];
    for (const auto& [name, hash] : earlier.items()) {
      if (!files.contains(name) && name.ends_with(output.file.extension().string()) &&
          is_unaltered(result.path.parent_path(), name, hash))
        fs::remove(result.path.parent_path() / name);
    }
  }
  const Json record{{"recipe", to_hex(recipe)},   {"files", files},
                    {"width", result.size.width}, {"height", result.size.height},
                    {"frames", result.frames},    {"title", result.title},
                    {"alt", result.alt},          {"description", result.description},
                    {"language", result.language}};
  require_inside(folder_, record_path(output));
  write_file(record_path(output), record.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace lifereel
