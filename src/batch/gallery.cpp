#include "gallery.hpp"

#include <fmt/core.h>

#include "html.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

constexpr std::string_view kStyle = R"(
figure { margin: 0 0 2.5rem; }
figure > img, figure > video { max-width: 100%; max-height: 80vh; width: auto; height: auto; border: 1px solid var(--line); border-radius: 6px; }
figcaption { margin: .5rem 0; color: var(--muted); }
)";

std::string embed(const OutputResult& output, const fs::path& folder) {
  const std::string url = url_of(
      (output.format == Format::frames ? output.files.front().path : output.path).lexically_relative(folder));
  const std::string alt = escape_xml(output.alt);
  const std::string size = fmt::format(R"(width="{}" height="{}")", output.size.width, output.size.height);
  if (output.format == Format::mp4 || output.format == Format::webm) {
    return fmt::format(R"(<video src="{}" {} controls preload="metadata" aria-label="{}"></video>)", url,
                       size, alt);
  }
  if (is_data(output.format) || output.format == Format::pdf || output.format == Format::mkv) {
    return fmt::format(R"(<a href="{}">{}</a>)", url, escape_xml(output.path.filename().string()));
  }
  return fmt::format(R"(<img src="{}" {} alt="{}" loading="lazy">)", url, size, alt);
}

}  // namespace

std::string gallery_page(const std::vector<SceneResult>& results, const fs::path& folder) {
  std::string body;
  for (const SceneResult& scene : results) {
    std::string figures;
    std::string title;
    for (const OutputResult& output : scene.outputs) {
      if (output.status == OutputResult::Status::failed) continue;
      if (title.empty()) title = output.title;
      const std::string snippet = embed(output, folder);
      figures += fmt::format(
          "<figure>{}\n<figcaption>{}</figcaption>\n<details><summary>{}</summary><pre>{}</pre></details></"
          "figure>\n",
          snippet, escape_xml(output.alt), escape_xml(output.path.lexically_relative(folder).string()),
          escape_xml(snippet));
    }
    if (!figures.empty())
      body += fmt::format("<section><h2>{}</h2>\n{}</section>\n",
                          escape_xml(title.empty() ? fs::path(scene.name).stem().string() : title), figures);
  }
  return html_page("Gallery", kStyle, body);
}

}  // namespace lifereel
