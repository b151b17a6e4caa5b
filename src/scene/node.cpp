#include "lifereel/scene/node.hpp"

#include <fmt/core.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

#include <bit>
#include <set>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

using SourcePtr = std::shared_ptr<const Source>;

constexpr const char* kQuoteHint = "put the text in quotes";

Location place(const SourcePtr& source, const YAML::Mark& mark) {
  return mark.is_null() ? Location{source} : Location{source, mark.line + 1, mark.column + 1};
}

std::string_view text_from(const Node& node) {
  const std::string_view text = node.where.source->text;
  return text.substr(std::min(node.offset, text.size()));
}

[[noreturn]] void refuse_size(const Location& where) {
  throw Error(where,
              fmt::format("the scene passes the limit of {} values or {} levels, with its aliases expanded",
                          limits::kYamlNodes, limits::kNesting),
              "put a large pattern in a file of its own", Failure::limit);
}

/// Inside brackets, yaml-cpp ends a text at any '?', which YAML allows there. So it is given a control
/// character in place of each that follows a word.
constexpr char kHiddenQuestion = '\x1f';

std::string with_questions_hidden(std::string text) {
  for (auto at = text.find('?'); at != std::string::npos; at = text.find('?', at + 1)) {
    const auto before = at == 0 ? std::string::npos : text.find_last_not_of(" \t", at - 1);
    const bool starts_key = before == std::string::npos ||
                            std::string_view("\n{[,-").find(text[before]) != std::string_view::npos;
    if (!starts_key) text[at] = kHiddenQuestion;
  }
  return text;
}

/// yaml-cpp writes the escapes \_ and \N as single bytes of Latin-1, which are all that can be wrong in a
/// text from a file in UTF-8.
std::string with_escapes_mended(std::string_view text) {
  std::string mended;
  int continuations = 0;
  for (const char c : text) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(c));
    if (leading_ones == 1 && continuations == 0) mended += '\xc2';
    continuations = std::max(leading_ones == 1 ? continuations - 1 : leading_ones - 1, 0);
    mended += c;
  }
  return mended;
}

class Converter {
 public:
  Converter(SourcePtr source, Diagnostics& diagnostics)
      : source_(std::move(source)), diagnostics_(diagnostics) {}

  /// An empty value has no place of its own, so it takes that of `owner`.
  Node convert(const YAML::Node& yaml, const Node& owner, int depth) {
    Node node{.where = yaml.IsNull() ? owner.where : place(source_, yaml.Mark()),
              .offset = yaml.IsNull() ? owner.offset : static_cast<size_t>(yaml.Mark().pos)};
    // Aliases let a few bytes stand for billions of values, or for a cycle.
    budget_ -= 1 + (yaml.IsScalar() ? std::ssize(yaml.Scalar()) / 64 : 0);
    if (budget_ < 0 || depth > limits::kNesting) refuse_size(node.where);
    const std::string& tag = yaml.Tag();
    if (!tag.empty() && tag != "?" && tag != "!" && tag != "tag:yaml.org,2002:str") {
      throw Error(node.where, "YAML takes a value that starts with '!' for a tag", kQuoteHint);
    }
    if (yaml.IsScalar()) {
      node.kind = Node::Kind::scalar;
      node.text = yaml.Scalar();
      std::ranges::replace(node.text, kHiddenQuestion, '?');
      node.quoted = tag != "?";
      if (node.quoted && is_utf8_) node.text = with_escapes_mended(node.text);
      require_closed_quote(node);
    } else if (yaml.IsSequence()) {
      node.kind = Node::Kind::list;
      for (const auto& item : yaml) node.items.push_back(convert(item, node, depth + 1));
    } else if (yaml.IsMap()) {
      node.kind = Node::Kind::map;
      fill_map(yaml, node, depth);
    }
    return node;
  }

 private:
  void fill_map(const YAML::Node& yaml, Node& node, int depth) {
    std::vector<Node> merged;
    std::set<std::string> seen;
    for (const auto& entry : yaml) {
      Node key = convert(entry.first, node, depth + 1);
      Node value = convert(entry.second, key, depth + 1);
      if (key.text == "<<" && !key.quoted && (value.is_map() || value.is_list())) {
        if (value.is_map())
          merged.push_back(std::move(value));
        else
          merged.insert(merged.end(), value.items.begin(), value.items.end());
      } else if (!seen.insert(key.text).second) {
        diagnostics_.add({key.where, fmt::format("'{}' is given twice", key.text), "remove one of them"});
      } else {
        node.keys.push_back(std::move(key));
        node.items.push_back(std::move(value));
      }
    }
    for (const Node& base : merged) {
      for (size_t i = 0; i < base.keys.size(); ++i) {
        if (!seen.insert(base.keys[i].text).second) continue;
        node.keys.push_back(base.keys[i]);
        node.items.push_back(base.items[i]);
      }
    }
  }

  /// yaml-cpp lets an unclosed quote swallow the rest of the file.
  static void require_closed_quote(const Node& node) {
    const std::string_view rest = text_from(node);
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return;
    for (size_t i = 1; i < rest.size(); ++i) {
      const bool escape = rest[0] == '"' ? rest[i] == '\\' : rest.substr(i, 2) == "''";
      if (!escape && rest[i] == rest[0]) return;
      if (escape) ++i;
    }
    throw Error(node.where, "this quote is never closed", fmt::format("end the text with {}", rest[0]));
  }

  SourcePtr source_;
  bool is_utf8_ = is_valid_utf8(source_->text);
  Diagnostics& diagnostics_;
  std::int64_t budget_ = limits::kYamlNodes;
};

/// A first pass that builds nothing. yaml-cpp takes 500 bytes for each value; and at a comma outside all
/// brackets, it reads empty documents for ever, without moving on.
class Scout final : public YAML::EventHandler {
 public:
  static void check(const SourcePtr& source, const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (Scout scout(source); parser.HandleNextDocument(scout);) {
      if (scout.stalled_)
        throw Error(place(source, scout.start_),
                    "this is not valid YAML: a comma stands outside all brackets", "remove it");
    }
  }

 private:
  using Mark = YAML::Mark;
  explicit Scout(SourcePtr source) : source_(std::move(source)) {}
  void count(const Mark& mark) {
    if (++values_ > limits::kYamlNodes) refuse_size(place(source_, mark));
  }
  void OnDocumentStart(const Mark& mark) override { stalled_ = std::exchange(start_, mark).pos == mark.pos; }
  void OnDocumentEnd() override {}
  void OnNull(const Mark& mark, YAML::anchor_t) override { count(mark); }
  void OnAlias(const Mark& mark, YAML::anchor_t) override { count(mark); }
  void OnScalar(const Mark& mark, const std::string&, YAML::anchor_t, const std::string&) override {
    count(mark);
  }
  void OnSequenceStart(const Mark& mark, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    count(mark);
  }
  void OnSequenceEnd() override {}
  void OnMapStart(const Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    count(mark);
  }
  void OnMapEnd() override {}

  SourcePtr source_;
  int64_t values_ = 0;
  Mark start_ = Mark::null_mark();
  bool stalled_ = false;
};

/// Where a quote opens that its own line does not close, at or before a line.
std::optional<Location> open_quote_before(const Location& where) {
  const auto lines = split(where.source->text, '\n');
  for (int i = 0; i < std::min(where.line, static_cast<int>(lines.size())); ++i) {
    const std::string line = replace_all(lines[i], "\\\"", "  ");
    if (!trim(line).starts_with('#') && std::ranges::count(line, '"') % 2 == 1) {
      return Location{where.source, i + 1, static_cast<int>(line.find('"')) + 1};
    }
  }
  return std::nullopt;
}

Error explain(const SourcePtr& source, const YAML::Exception& error) {
  const Location where = place(source, error.mark);
  const std::string_view line = where.source_line();
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
    return {where, "YAML does not allow a tab in indentation", "indent with spaces"};
  }
  if (const auto fence = source->text.find("```"); fence != std::string::npos) {
    return {Location::of_offset(source, fence), "this is a Markdown fence, not YAML",
            "remove the lines that start with ```"};
  }
  if (const auto space = source->text.find(":\xc2\xa0"); space != std::string::npos) {
    return {Location::of_offset(source, space + 1),
            "this is a no-break space, which YAML does not take for a space", "type a plain space instead"};
  }
  if (const auto quote = open_quote_before(where))
    return {*quote, "this quote is not closed on its line", "end the text with \""};
  std::string hint = "check the indentation and the brackets, here and on the line above";
  const auto colon = line.find(": ");
  const std::string_view value = colon == std::string_view::npos ? "" : trim(line.substr(colon + 1));
  if (error.msg.find("escape") != std::string::npos) {
    hint = "inside double quotes, write a backslash twice, or use single quotes";
  } else if (error.msg == YAML::ErrorMsg::MAP_VALUE && value.find(':') != std::string_view::npos) {
    hint = "a text that holds ': ' must be in quotes";
  } else if (error.msg == YAML::ErrorMsg::UNKNOWN_ANCHOR) {
    hint = "a text that starts with '*' must be in quotes";
  } else if (line.find('{') != std::string_view::npos && line.find('"') == std::string_view::npos) {
    hint = "close each bracket; a text that holds {braces} or commas must be in quotes";
  }
  // Some of yaml-cpp's messages end with a piece of the file, and such pieces always stand in quotes.
  std::string cause = error.msg;
  if (const auto piece = cause.find(": "); piece != std::string::npos) cause.insert(piece + 2, "'") += '\'';
  return {where, "this is not valid YAML: " + cause, hint};
}

}  // namespace

const Node* Node::find(std::string_view key) const {
  const auto found = std::ranges::find(keys, key, &Node::text);
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

std::string_view Node::rest_of_line() const {
  const std::string_view rest = text_from(*this).substr(0, size_t{2} * limits::kTextBytes);
  return rest.substr(0, rest.find('\n'));
}

Node parse_yaml(Source source, Diagnostics& diagnostics) {
  // yaml-cpp's marks count neither a byte order mark nor UTF-16's bytes, and it does not end lines at a lone
  // CR.
  source.text = replace_all(replace_all(to_utf8(std::move(source.text)), "\r\n", "\n"), "\r", "\n");
  const std::string text = with_questions_hidden(source.text);
  const auto shared = std::make_shared<const Source>(std::move(source));
  try {
    Scout::check(shared, text);
    std::vector<YAML::Node> documents = YAML::LoadAll(text);
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1) {
      throw Error(place(shared, documents[1].Mark()), "a second YAML document starts here",
                  "keep one scene in a file, and check the indentation of its first line");
    }
    return documents.empty()
               ? Node{.where = {shared}}
               : Converter(shared, diagnostics).convert(documents.front(), {.where = {shared}}, 0);
  } catch (const YAML::DeepRecursion& error) {
    throw Error(place(shared, error.mark),
                fmt::format("the scene is nested deeper than the limit of {} levels", limits::kNesting), "",
                Failure::limit);
  } catch (const YAML::Exception& error) {
    throw explain(shared, error);
  }
}

}  // namespace lifereel
