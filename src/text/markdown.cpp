#include "lifereel/text/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/core.h>

#include <mutex>
#include <span>
#include <utility>

#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

/// Two of these hold the number of a formula, which CommonMark would otherwise read as emphasis and escapes.
constexpr std::string_view kStandIn = "\ufdd1";
/// At the start of a line it keeps that from opening a block, and yet emphasis may follow it.
constexpr std::string_view kLineGuard = "&#xfdd1;&#xfdd1;";

/// The length of the formula that starts a text, with its dollars; 0 if none does. As in Pandoc, a single
/// dollar must touch the formula and no digit may follow it, so that prices stay prices.
size_t length_of_formula(std::string_view text) {
  const size_t dollars = text.starts_with("$$") ? 2 : 1;
  if (dollars == 1 && (text.size() < 2 || is_space(text[1]))) return 0;
  for (size_t at = dollars; at < text.size() && text[at] != '`'; at += text[at] == '\\' ? 2 : 1) {
    if (!text.substr(at).starts_with(text.substr(0, dollars))) continue;
    const bool closes =
        dollars == 2 || (!is_space(text[at - 1]) && (at + 1 == text.size() || !is_digit(text[at + 1])));
    return closes ? at + dollars : 0;
  }
  return 0;
}

/// A formula that starts a text in LaTeX's own brackets: its length there, and the same between dollars.
std::pair<size_t, std::string> latex_formula(std::string_view text) {
  if (text.starts_with("\\begin{")) {
    const std::string end = "\\end" + std::string(text.substr(6, text.find('}') - 5));
    const size_t at = text.find(end);
    return at == std::string_view::npos
               ? std::pair<size_t, std::string>()
               : std::pair(at + end.size(), fmt::format("$${}$$", text.substr(0, at + end.size())));
  }
  const bool displayed = text.starts_with("\\[");
  const size_t end = displayed                 ? text.find("\\]")
                     : text.starts_with("\\(") ? text.find("\\)")
                                               : std::string_view::npos;
  // Markdown writes plain brackets in this way too.
  if (end == std::string_view::npos || end == 2 ||
      (displayed && text.substr(2, end - 2).find_first_of("\\^_=") == std::string_view::npos))
    return {};
  return {end + 2, fmt::format("{0}{1}{0}", displayed ? "$$" : "$", text.substr(2, end - 2))};
}

std::string set_formulas_aside(std::string_view source, std::vector<std::string>& formulas) {
  std::string rest;
  while (!source.empty()) {
    auto [length, formula] = source[0] == '\\' ? latex_formula(source) : std::pair<size_t, std::string>();
    if (source[0] == '$') formula = source.substr(0, length = length_of_formula(source));
    if (length > 0) {
      // The full stop after a displayed formula stays on its line.
      if (formula.starts_with("$$") && source.substr(length).find_first_of(".,;") == 0)
        formula.insert(formula.size() - 2, 1, source[length++]);
      rest += fmt::format("{0}{1}{0}", kStandIn, formulas.size());
      formulas.push_back(std::move(formula));
    } else {
      length = source[0] == '\\' ? 2 : source[0] == '`' ? source.find_first_not_of('`') : 1;
      if (const size_t end =
              source[0] == '`' ? source.find(source.substr(0, length), length) : std::string::npos;
          end != std::string::npos)
        length += end;
      rest += source.substr(0, length);
    }
    source.remove_prefix(std::min(length, source.size()));
  }
  return rest;
}

class Reader {
 public:
  Reader(std::string_view source, const MarkdownHooks& hooks, bool is_inline)
      : hooks_(hooks), is_inline_(is_inline) {
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
    std::string text = set_formulas_aside(source, formulas_);
    if (is_inline) text = replace_all('\n' + text, "\n", '\n' + std::string(kLineGuard));
    // The parser changes tables that all threads share.
    static std::mutex mutex;
    const std::scoped_lock guard(mutex);
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        &cmark_parser_free);
    if (!is_inline) cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), text.data(), text.size());
    root_.reset(cmark_parser_finish(parser.get()));
  }

  std::vector<Block> blocks() {
    read_children(root_.get());
    return std::move(blocks_);
  }

 private:
  static std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
      children.push_back(child);
    return children;
  }

  void read_children(cmark_node* node) {
    if (++nesting_ > limits::kNesting)
      throw Error(Failure::limit, fmt::format("Markdown may nest {} deep", limits::kNesting));
    const Emphasis outer = emphasis_;
    for (cmark_node* child : children_of(node)) {
      read(child);
      emphasis_ = outer;
    }
    --nesting_;
  }

  void read(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT:
      case CMARK_NODE_HTML_INLINE: return add_text(cmark_node_get_literal(node));
      case CMARK_NODE_CODE:
        emphasis_.kind = Emphasis::Kind::code;
        return add_text(cmark_node_get_literal(node));
      case CMARK_NODE_SOFTBREAK: return add_text(is_inline_ ? "\n" : " ");
      case CMARK_NODE_LINEBREAK: return add_text("\n");
      case CMARK_NODE_STRONG: emphasis_.bold = true; return read_children(node);
      case CMARK_NODE_EMPH: emphasis_.italic = true; return read_children(node);
      case CMARK_NODE_LINK: return read_link(node);
      case CMARK_NODE_IMAGE: return read_image(node);
      case CMARK_NODE_CODE_BLOCK: emphasis_.kind = Emphasis::Kind::code; [[fallthrough]];
      case CMARK_NODE_HTML_BLOCK: add_text(cmark_node_get_literal(node)); return end_paragraph();
      case CMARK_NODE_PARAGRAPH: read_children(node); return end_paragraph();
      case CMARK_NODE_HEADING:
        return add({Block::Kind::heading, line_in(node), cmark_node_get_heading_level(node)});
      case CMARK_NODE_THEMATIC_BREAK: return add({Block::Kind::rule});
      case CMARK_NODE_LIST: return read_list(node);
      case CMARK_NODE_BLOCK_QUOTE:
        ++quotes_;
        read_children(node);
        --quotes_;
        return;
      default: return read_table(node);
    }
  }

  void add_text(std::string_view text) {
    for (size_t start = 0; (start = text.find(kStandIn)) != std::string_view::npos;) {
      spans_.push_back({std::string(text.substr(0, start)), emphasis_});
      text.remove_prefix(start + kStandIn.size());
      const std::string_view digits = text.substr(0, text.find(kStandIn));
      if (const auto number = parse_integer(digits);
          number && *number >= 0 && *number < std::ssize(formulas_))
        add_formula(formulas_[*number]);
      text.remove_prefix(std::min(text.size(), digits.size() + kStandIn.size()));
    }
    spans_.push_back(
        {emphasis_.kind == Emphasis::Kind::code ? replace_all(text, kLineGuard, "") : std::string(text),
         emphasis_});
  }

  void add_formula(const std::string& source) {
    if (emphasis_.kind == Emphasis::Kind::code) return spans_.push_back({source, emphasis_});
    const size_t dollars = source.starts_with("$$") ? 2 : 1;
    const bool stands_alone = dollars == 2 && !is_inline_ && !in_line_;
    if (stands_alone) end_paragraph();
    spans_.push_back({hooks_.rewrite_formula(source.substr(dollars, source.size() - 2 * dollars)),
                      {.kind = dollars == 2 ? Emphasis::Kind::displayed_formula : Emphasis::Kind::formula,
                       .color = emphasis_.color}});
    if (stands_alone) end_paragraph();
  }

  /// As on paper, a link to a page shows only its words.
  void read_link(cmark_node* node) {
    const std::string target = cmark_node_get_url(node);
    if (target.find(':') == std::string::npos) emphasis_.color = hooks_.color_named(target);
    read_children(node);
  }

  void read_image(cmark_node* node) {
    if (is_inline_ || in_line_)
      throw Error(Failure::input, "an image cannot stand in a line of text, a heading or a table",
                  "give it a paragraph of a 'card', or list it under 'images'");
    end_paragraph();
    const std::string_view size = cmark_node_get_title(node);
    const auto percent = size.ends_with('%') ? parse_integer(size.substr(0, size.size() - 1)) : std::nullopt;
    add({.kind = Block::Kind::image,
         .text = line_in(node),
         .file = cmark_node_get_url(node),
         .width = real(std::clamp<int64_t>(percent.value_or(0), 0, 100)) / 100});
  }

  void read_list(cmark_node* list) {
    ++depth_;
    int number = cmark_node_get_list_start(list);
    for (cmark_node* item : children_of(list)) {
      marker_ = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST ? std::to_string(number++) + '.'
                : depth_ == 1                                        ? "•"
                                                                     : "–";
      read_children(item);
    }
    marker_.clear();
    --depth_;
  }

  void read_table(cmark_node* node) {
    Block table{Block::Kind::table};
    const uint8_t* alignments = cmark_gfm_extensions_get_table_alignments(node);
    for (const uint8_t letter : std::span(alignments, cmark_gfm_extensions_get_table_columns(node)))
      table.columns.push_back(letter == 'l' ? Align::left : letter == 'r' ? Align::right : Align::center);
    for (cmark_node* row : children_of(node)) {
      for (cmark_node* cell : children_of(row)) table.cells.push_back(line_in(cell));
    }
    add(std::move(table));
  }

  std::string line_in(cmark_node* node) {
    in_line_ = true;
    read_children(node);
    in_line_ = false;
    return take_text();
  }

  std::string take_text() {
    const auto is_blank = [](const Span& span) { return trim(span.text).empty(); };
    while (!spans_.empty() && is_blank(spans_.back())) spans_.pop_back();
    spans_.erase(spans_.begin(), std::ranges::find_if_not(spans_, is_blank));
    if (spans_.empty()) return {};
    spans_.back().text.erase(spans_.back().text.find_last_not_of(" \n") + 1);
    if (spans_.front().emphasis.kind == Emphasis::Kind::words)
      spans_.front().text.erase(0, spans_.front().text.find_first_not_of(' '));
    return to_styled_text(std::exchange(spans_, {}));
  }

  void end_paragraph() {
    const std::string text = take_text();
    std::vector<Span> spans = spans_of(text);
    if (spans.size() == 1 && spans[0].emphasis.is_formula() && !is_inline_ && marker_.empty()) {
      spans[0].emphasis.kind = Emphasis::Kind::displayed_formula;
      add({Block::Kind::formula, to_styled_text(spans)});
    } else if (!text.empty()) {
      add({Block::Kind::paragraph, text});
    }
  }

  void add(Block block) {
    block.depth = depth_;
    block.marker = std::exchange(marker_, {});
    block.quoted = quotes_ > 0;
    blocks_.push_back(std::move(block));
  }

  const MarkdownHooks& hooks_;
  bool is_inline_;
  std::vector<std::string> formulas_;
  std::unique_ptr<cmark_node, void (*)(cmark_node*)> root_{nullptr, &cmark_node_free};

  std::vector<Block> blocks_;
  std::vector<Span> spans_;
  Emphasis emphasis_;
  std::string marker_;
  int depth_ = 0;
  int quotes_ = 0;
  int nesting_ = 0;
  bool in_line_ = false;  ///< In a heading or a cell.
};

}  // namespace

std::vector<Block> read_markdown(std::string_view source, const MarkdownHooks& hooks) {
  return Reader(source, hooks, false).blocks();
}

std::string read_inline_markdown(std::string_view source, const MarkdownHooks& hooks) {
  const std::vector<Block> blocks = Reader(replace_all(source, "\r\n", "\n"), hooks, true).blocks();
  std::string text;
  for (const Block& block : blocks) text += block.text;
  return text;
}

}  // namespace lifereel
