#include "lifereel/scene/reader.hpp"

#include <fmt/core.h>

#include "keys.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {
namespace {

using schema::Document;
using schema::OutputItem;

void apply_document(const Node& root, Document& document, SceneFile& file, std::vector<fs::path> chain) {
  if (const Node* extends = root.find("extends")) {
    file.diagnostics.attempt(extends->where, [&] {
      const fs::path path = schema::path().read(*extends, file.diagnostics).lexically_normal();
      if (std::ranges::count(chain, path) > 0 || chain.size() > limits::kNesting) {
        throw Error(Failure::input, fmt::format("'{}' extends itself", path.string()),
                    "remove one 'extends' from the circle");
      }
      chain.push_back(path);
      file.inputs.insert(path);
      const Node parent = parse_yaml({path.string(), read_file(path, limits::kSceneBytes)}, file.diagnostics);
      if (parent.kind != Node::Kind::null) apply_document(parent, document, file, chain);
    });
  }
  schema::document_keys().patch(root, file.diagnostics)(document);
}

void require_inside_folder(const fs::path& name) {
  const fs::path normal = name.lexically_normal();
  if (normal.is_relative() && !normal.empty() && *normal.begin() != ".." &&
      name.string().find('\0') == std::string::npos)
    return;
  throw Error(Failure::input, "an output may not leave the output folder",
              "use a relative name without '..'; choose the folder with -d");
}

void check_format(const Output& output, const OutputItem& item, Diagnostics& diagnostics) {
  const Scene& scene = output.scene;
  if (item.moment && (is_moving(output.format) || output.format == Format::vtt)) {
    diagnostics.add({*item.moment, "this chooses one picture, but the format holds the whole timeline",
                     "remove it, or write a .png, .svg or .pdf"});
  }
  if ((output.format == Format::mp4 || output.format == Format::webm) && scene.size) {
    const auto [width, height] = scene.size->value;
    if (width % 2 != 0 || height % 2 != 0) {
      diagnostics.add({scene.size->where,
                       fmt::format("a video needs an even width and height, and {}×{} is odd", width, height),
                       fmt::format("use [{}, {}]; players store colour for 2×2 pixels at a time",
                                   width + width % 2, height + height % 2)});
    }
  }
  if (output.format == Format::gif && scene.fps && scene.fps->value > 50) {
    diagnostics.add({scene.fps->where, "browsers slow down a GIF of more than 50 frames a second",
                     "use 50 or 25, or write a .webp"});
  }
}

void list_inputs(Scene& scene, std::set<fs::path>& inputs) {
  const auto list = [&](const std::vector<PatternItem>& items) {
    for (const PatternItem& item : items) {
      if (item.kind == PatternItem::Kind::file) inputs.insert(item.source);
    }
  };
  for (const Board& board : scene.each_board()) list(board.patterns);
  for (const Step& step : scene.timeline) list(step.edit.add);
  for (const auto& font : scene.fonts) inputs.insert(font.value);
  if (auto& [language, where] = scene.language; language.ends_with(".txt")) {
    language = fs::path(where.source->name).parent_path() / language;
    inputs.insert(language);
  }
}

void read_into(SceneFile& file, const Source& source, const Overrides& overrides) {
  Node root = parse_yaml(source, file.diagnostics);
  if (root.kind == Node::Kind::null)
    throw Error(root.where, "the scene is empty", "start one with 'lifereel init'");
  for (const std::string& setting : overrides.settings) apply_setting(root, setting, file.diagnostics);
  Document document;
  apply_document(root, document, file, {fs::path(source.name).lexically_normal()});

  const Location whole{root.where.source};
  std::vector<OutputItem> items = document.outputs.value_or(std::vector<OutputItem>{});
  if (items.empty())
    items = {
        {{fs::path(source.name).stem().string() + (document.timeline.empty() ? ".png" : ".mp4"), whole}}};
  if (!overrides.files.empty()) items.clear();
  for (const fs::path& path : overrides.files) items.push_back({{path.string(), whole}});
  for (const OutputItem& item : items) {
    Output output{
        .file = item.file.value, .scene = static_cast<const Scene&>(document), .where = item.file.where};
    if (item.overrides) item.overrides(output.scene);
    file.diagnostics.attempt(output.where, [&] {
      if (overrides.files.empty()) require_inside_folder(output.file);
      output.format = format_of(output.file);
      check_format(output, item, file.diagnostics);
    });
    list_inputs(output.scene, file.inputs);
    file.outputs.push_back(std::move(output));
  }
}

}  // namespace

SceneFile read_scene(const Source& source, const Overrides& overrides) {
  SceneFile file;
  file.diagnostics.attempt(Location::of_file(source.name), [&] { read_into(file, source, overrides); });
  return file;
}

SceneFile read_scene_file(const fs::path& path, const Overrides& overrides) {
  SceneFile file;
  file.diagnostics.attempt({}, [&] {
    file = read_scene({path.string(), read_file(path, limits::kSceneBytes)}, overrides);
  });
  return file;
}

std::string scene_json_schema() { return schema::to_json_schema(schema::all_records()); }

std::string scene_reference() {
  return "# Scene keys\n\nEvery key that a scene may hold. [Scenes](scenes.md) explains how they work "
         "together. This page is the output of\n"
         "`lifereel schema --markdown`.\n" +
         schema::to_markdown(schema::all_records());
}

}  // namespace lifereel
