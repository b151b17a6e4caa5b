// Reads JSON by finding its list of cells, and writing that as the text that it stands for.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include <set>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "pattern_reader.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;

constexpr const char* kForms =
    R"(write rows as in [[0, 1], [1, 1]] or [".O", "OO"], or cells as in [{"x": 1, "y": 0}])";

/// The value of the first of some keys that an object has, in any case.
const Json* member(const Json& object, std::initializer_list<std::string_view> keys) {
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
    if (std::ranges::count(keys, lower(item.key())) > 0) return &*item;
  }
  return nullptr;
}

/// Lists of lists, of objects, or of strings that all draw cells.
bool may_hold_cells(const Json& value) {
  const auto is_row = [](const Json& item) {
    if (!item.is_string()) return item.is_structured();
    const auto& text = item.get_ref<const std::string&>();
    return std::set(text.begin(), text.end()).size() <= 2 ||
           std::ranges::none_of(text, [](char c) { return c > 'a' && c < 'o'; });
  };
  return value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), is_row);
}

struct FoundList {
  const Json* cells;
  const Json* holder;  ///< The object that it is in.
};

void find_lists(const Json& value, const Json& holder, std::vector<FoundList>& lists, int depth) {
  if (may_hold_cells(value)) return lists.push_back({&value, &holder});
  if (!value.is_object() || depth > 3) return;
  for (const Json& child : value) find_lists(child, value, lists, depth + 1);
}

std::string text_of_cell(const Json& cell) {
  const Json* x = member(cell, {"x", "col", "column"});
  const Json* y = member(cell, {"y", "row"});
  if (x == nullptr || y == nullptr || !x->is_number() || !y->is_number())
    throw Error(Failure::input, "a cell of this JSON has no numbers 'x' and 'y'", kForms);
  if (member(cell, {"z"}) != nullptr)
    throw Error(Failure::input, "a cell of this JSON has a 'z'", "for three dimensions, use an .rle3 file");
  const Json* state = member(cell, {"alive", "isalive", "live", "state", "value"});
  const std::string written = state != nullptr ? state->dump() : "1";
  if (written == "0" || written == "false") return "";
  if (written != "1" && written != "true")
    throw Error(Failure::input, "a cell's state in JSON must be true, false, 1 or 0");
  return fmt::format("{} {}\n", x->dump(), y->dump());
}

}  // namespace

Pattern read_json(PatternReader& reader) {
  Json json;
  try {
    // Nothing that holds cells is nested deeply, and copying such a value would overflow the stack.
    json = Json::parse(reader.text(), [](int depth, Json::parse_event_t, Json&) {
      if (depth > limits::kNesting) throw Error(Failure::limit, "this JSON is nested too deeply");
      return true;
    });
  } catch (const Json::parse_error& error) {
    reader.fail(reader.text().substr(std::min(error.byte - 1, reader.text().size())),
                "this is not valid JSON");
  } catch (const Json::exception&) {
    throw Error(Failure::input, "this JSON holds a number that is too large");
  }
  std::vector<FoundList> lists;
  find_lists(json, json, lists, 0);
  if (lists.size() != 1)
    throw Error(Failure::input,
                lists.empty() ? "this JSON has no list of rows or of cells"
                              : "this JSON has several lists that could be the cells",
                kForms);

  const Json& list = *lists.front().cells;
  const auto beside_list = [&](std::initializer_list<std::string_view> keys) {
    const Json* own = member(*lists.front().holder, keys);
    return own != nullptr ? own : member(json, keys);
  };
  ReadingHints hints = reader.hints();
  std::string text;
  if (const Json* rule = beside_list({"rule", "rules", "rulestring"})) {
    if (!rule->is_string())
      throw Error(Failure::input, "the rule in this JSON is not a text", "write it as in \"B3/S23\"");
    text = "#r " + rule->get<std::string>() + '\n';
  }
  if (const Json *birth = beside_list({"birth", "born"}), *survival = beside_list({"survive", "survival"});
      birth != nullptr && survival != nullptr) {
    const auto is_too_many = [](const Json& count) { return count.is_number() && count > 8; };
    for (const Json* list_of_counts : {birth, survival}) {
      if (list_of_counts->is_array() &&
          std::any_of(list_of_counts->begin(), list_of_counts->end(), is_too_many))
        throw Error(Failure::input, "the rule in this JSON counts more than 8 neighbours",
                    "write it as a text, under \"rule\"");
    }
    std::string counts = 'B' + birth->dump() + "/S" + survival->dump();
    std::erase_if(counts, [](char c) { return made_of({&c, 1}, "[],\""); });
    text += "#r " + counts + '\n';
  }
  if (list[0].is_object()) hints.layout = hints.layout.value_or(ReadingHints::Layout::coordinates);
  for (const Json& item : list) {
    if (item.type() != list[0].type())
      throw Error(Failure::input, "the items of this JSON list are of several kinds", kForms);
    if (!item.is_array()) text += item.is_object() ? text_of_cell(item) : item.get<std::string>() + '\n';
  }
  if (list[0].is_array()) text += list.dump();
  PatternReader rewritten(std::make_shared<Source>(Source{"", std::move(text)}), reader.imposed_rule(),
                          hints);
  try {
    return read_text_board(rewritten);
  } catch (const Error& error) {
    // Its place is in the rewritten text, which the user has never seen.
    const Diagnostic& why = error.diagnostics().front();
    throw Error(why.failure, why.cause, why.hint);
  }
}

}  // namespace lifereel
