#include "lifereel/batch/pandoc.hpp"
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include "lifereel/base/digest.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/base/url.hpp"
#include "lifereel/text/markdown.hpp"
#include "snippets.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;

enum class Medium { web, print, other };

Medium medium_of(const std::string& target) {
  const auto is_among = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, target) > 0;
  };
  if (is_among({"html", "html4", "html5", "chunkedhtml", "revealjs", "slidy", "slideous", "dzslides", "s5"}))
    return Medium::web;
  return is_among({"latex", "beamer", "context", "pdf"}) ? Medium::print : Medium::other;
}

Json node(std::string_view type, Json content) { return {{"t", type}, {"c", std::move(content)}}; }

Json named(const std::string& id) { return Json::array({id, Json::array(), Json::array()}); }
Json raw_html(const std::string& markup) { return node("RawBlock", {"html", markup}); }

/// How a document holds a figure: Quarto as a Div that ends with its caption; Pandoc, from version 1.23 of
/// its tree, as a Figure; and before that, as an image alone in a paragraph.
enum class Dialect { quarto, figures, paragraphs };

Json words_of(std::string_view text) {
  Json list = Json::array();
  bool is_first = true;
  for (const auto word : split(text, ' ')) {
    if (!std::exchange(is_first, false)) list.push_back({{"t", "Space"}});
    if (!word.empty()) list.push_back(node("Str", word));
  }
  return list;
}

Json inlines_of(const std::string& markdown) {
  Json list = Json::array();
  for (const auto& [text, emphasis] : spans_of(read_inline_markdown(markdown))) {
    Json span = words_of(text);
    if (emphasis.is_formula()) span = Json::array({node("Math", {{{"t", "InlineMath"}}, text})});
    if (emphasis.kind == Emphasis::Kind::code) span = Json::array({node("Code", {named(""), text})});
    if (emphasis.italic) span = Json::array({node("Emph", span)});
    if (emphasis.bold) span = Json::array({node("Strong", span)});
    list.insert(list.end(), span.begin(), span.end());
  }
  return list;
}

/// Of a value in the document's metadata.
std::string text_of(const Json& value) {
  if (value.is_string()) return value;
  if (value.is_object())
    return value.value("t", "") == "Space" ? " " : text_of(value.value("c", Json::array()));
  std::string text;
  for (size_t i = 0; value.is_array() && i < value.size(); ++i) text += text_of(value[i]);
  return text;
}

void find_blocks(Json& tree, std::vector<Json*>& blocks) {
  if (tree.is_object() && tree.value("t", Json()) == "CodeBlock") {
    const Json& classes = tree.at("c").at(0).at(1);
    if (std::count(classes.begin(), classes.end(), "lifereel") > 0) blocks.push_back(&tree);
  } else if (tree.is_structured()) {
    for (Json& child : tree) find_blocks(child, blocks);
  }
}

/// A code block, and the figure that it asks for.
class FigureBlock {
 public:
  FigureBlock(const Json& block, size_t number, Medium medium, const std::string& language)
      : id_(block.at("c").at(0).at(0)) {
    for (const Json& name : block["c"][0][1]) {
      if (name != "lifereel") classes_.push_back(name);
    }
    attributes_ = block["c"][0][2];
    caption_ = take("caption") + take("fig-cap");
    scene.source = {fmt::format("lifereel block {}{}", number,
                                id_.empty() ? "" : " (" + replace_all(id_, "/", "-") + ')'),
                    block["c"][1]};
    if (const std::string alt = take("alt") + take("fig-alt"); !alt.empty())
      scene.settings.push_back("alt=" + yaml_string(alt));
    const SceneFile probed = read_scene(scene.source, {.files = {"figure.pdf"}});
    const Scene own = probed.outputs.empty() ? Scene{} : probed.outputs.front().scene;
    if (!own.language.where.source && std::ranges::count(Language::built_in(), language) > 0)
      scene.settings.push_back("language=" + language);
    const std::string extension =
        choose_format(medium, own.has_timeline() && own.moment.kind == Moment::Kind::start);
    // Named by its content, so that documents which share a folder cannot take each other's figures.
    file_ =
        to_hex(digest(scene.source.text, digest(join(scene.settings, "\n")))).substr(0, 12) + '.' + extension;
    scene.settings.push_back(fmt::format("outputs=[{}]", yaml_string(file_)));
  }

  const std::string& file() const { return file_; }

  /// Its paths count from `root`.
  Json to_figure(const OutputResult& output, const fs::path& root, Dialect dialect) const {
    const Figure figure(output, root,
                        !caption_.empty()       ? caption_
                        : !output.title.empty() ? output.title
                                                : output.alt);
    const bool is_image = output.format.embedding != Format::Embedding::page &&
                          output.format.embedding != Format::Embedding::video;
    const Json caption = inlines_of(caption_);
    const auto image = [&](const std::string& id, const Json& description, const char* title) {
      Json attributes = attributes_;
      if (description != words_of(output.alt))
        attributes.push_back({dialect == Dialect::quarto ? "fig-alt" : "alt", output.alt});
      return Json::array({node("Image", {Json::array({id, classes_, attributes}), description,
                                         Json::array({to_url(figure.file), title})})});
    };
    // Quarto would take an image's description for its caption.
    const Json description = dialect == Dialect::quarto ? Json::array() : words_of(output.alt);
    if (caption_.empty()) return is_image ? node("Para", image(id_, description, "")) : embedded(figure, id_);
    const Json content = is_image ? node("Plain", image("", description, "")) : embedded(figure, "");
    if (dialect == Dialect::quarto && id_.starts_with("fig-"))
      return node("Div", {named(id_), {content, node("Para", caption)}});
    if (dialect == Dialect::figures)
      return node("Figure", {named(id_), Json::array({nullptr, Json::array({node("Plain", caption)})}),
                             Json::array({content})});
    if (is_image) return node("Para", image(id_, caption, dialect == Dialect::quarto ? "" : "fig:"));
    return node("Div", {named(id_),
                        {raw_html("<figure>"), content, raw_html("<figcaption>"), node("Plain", caption),
                         raw_html("</figcaption></figure>")}});
  }

  InlineScene scene;

 private:
  /// A player or a video. Only an image takes `width` as it is.
  Json embedded(const Figure& figure, const std::string& id) const {
    Json attributes = attributes_;
    for (Json& pair : attributes) {
      const std::string value = pair.at(1);
      if (pair[0] == "width")
        pair = {"style", fmt::format("width:{}{};max-width:100%", value, parse_integer(value) ? "px" : "")};
    }
    return node("Div", {Json::array({id, classes_, attributes}),
                        Json::array({raw_html(html_snippet(figure).markup)})});
  }

  /// The attributes that are not taken go on to the image.
  std::string take(const std::string& name) {
    const auto found = std::find_if(attributes_.begin(), attributes_.end(),
                                    [&](const Json& pair) { return pair.at(0) == name; });
    if (found == attributes_.end()) return {};
    std::string value = found->at(1);
    attributes_.erase(found);
    return value;
  }

  std::string choose_format(Medium medium, bool moves) {
    const std::vector<std::string> known{"svg", "png", "html", "mp4", "webm", "gif", "apng", "webp"};
    std::string on_web = take("format");
    if (on_web.empty()) on_web = moves ? "html" : "svg";
    if (std::ranges::count(known, on_web) == 0)
      throw Error(Location::of_file(scene.source.name),
                  fmt::format("a web page cannot show the format '{}'", on_web), suggest(on_web, known));
    const std::string time = take("time");
    if (!time.empty() && (medium != Medium::web || !format_of("figure." + on_web).holds_timeline))
      scene.settings.push_back("time=" + yaml_string(time));
    return medium == Medium::web ? on_web : medium == Medium::print ? "pdf" : "png";
  }

  std::string id_;
  Json classes_ = Json::array();
  Json attributes_;
  std::string caption_;
  std::string file_;
};

}  // namespace

FilteredDocument filter_document(std::string_view json, const std::string& target, bool is_quarto,
                                 const Observer& observer) {
  Json document = Json::parse(json, nullptr, false);
  if (!document.is_object() || !document["pandoc-api-version"].is_array())
    throw Error(Failure::input, "standard input is not a document in Pandoc's JSON",
                "run 'pandoc --filter lifereel-pandoc'");
  const Json meta = document["meta"];
  const fs::path root = text_of(meta.value("lifereel-root", Json("")));
  const fs::path folder = root / text_of(meta.value("lifereel-dir", Json("lifereel-figures")));
  const std::string language = text_of(meta.value("lang", Json("")));
  std::vector<Json*> places;
  find_blocks(document["blocks"], places);

  RenderOptions options{.folder = folder, .is_for_document = true};
  std::vector<FigureBlock> blocks;
  std::map<std::string, size_t> scene_of_file;
  for (const Json* place : places) {
    const FigureBlock& block = blocks.emplace_back(*place, blocks.size() + 1, medium_of(target),
                                                   language.substr(0, language.find('-')));
    if (scene_of_file.try_emplace(block.file(), scene_of_file.size()).second)
      options.selection.inline_scenes.push_back(block.scene);
  }
  std::vector<SceneResult> scenes = render(options, observer);
  if (exit_code(scenes) != 0) return {"", std::move(scenes)};
  const Dialect dialect = is_quarto                                                ? Dialect::quarto
                          : document["pandoc-api-version"] >= Json::array({1, 23}) ? Dialect::figures
                                                                                   : Dialect::paragraphs;
  for (size_t i = 0; i < blocks.size(); ++i)
    *places[i] = blocks[i].to_figure(scenes[scene_of_file[blocks[i].file()]].outputs.front(), root, dialect);
  return {document.dump(-1, ' ', false, Json::error_handler_t::replace), std::move(scenes)};
}

}  // namespace lifereel
