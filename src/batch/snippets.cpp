#include "snippets.hpp"
#include <fmt/core.h>
#include "lifereel/base/strings.hpp"
#include "lifereel/base/url.hpp"

namespace lifereel {
namespace {

std::string percent(Size size) { return fmt::format("{:.2f}%", 100.0 * size.height / size.width); }

std::string escape_markdown(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>&$~^@|!").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

std::string escape_latex(std::string_view text) {
  static const std::map<char, std::string_view> special{{'\\', "\\textbackslash{}"},
                                                        {'~', "\\textasciitilde{}"},
                                                        {'^', "\\textasciicircum{}"},
                                                        {'<', "\\textless{}"},
                                                        {'>', "\\textgreater{}"},
                                                        {'|', "\\textbar{}"},
                                                        {'{', "\\{"},
                                                        {'}', "\\}"},
                                                        {'$', "\\$"},
                                                        {'&', "\\&"},
                                                        {'#', "\\#"},
                                                        {'%', "\\%"},
                                                        {'_', "\\_"},
                                                        {'\n', " "}};
  std::string escaped;
  for (const char c : text) escaped += special.contains(c) ? special.at(c) : std::string_view(&c, 1);
  // pdfLaTeX does not know the narrow space that French puts in numbers.
  return replace_all(escaped, "\u202f", "\\,");
}

}  // namespace

Figure::Figure(const OutputResult& result, const fs::path& folder, std::string name)
    : output(result),
      title(std::move(name)),
      file((output.format.is_sequence() ? output.files.front().path : output.path)
               .lexically_proximate(folder)) {
  for (const WrittenFile& companion : output.companions.value_or(std::vector<WrittenFile>())) {
    const fs::path extension = companion.path.extension();
    (extension == ".png"   ? poster
     : extension == ".vtt" ? subtitles
                           : for_latex) = companion.path.lexically_proximate(folder);
  }
  if (output.format.extension() == ".png" || output.format.extension() == ".pdf") for_latex = file;
  if (for_latex.empty()) for_latex = poster;
}

Html html_snippet(const Figure& figure, const std::string& subtitles) {
  const Template piece("snippets.html");
  const OutputResult& output = figure.output;
  const auto [width, height] = output.size;
  std::vector<Filling> fillings{{"url", to_url(figure.file)},
                                {"poster", to_url(figure.poster)},
                                {"title", figure.title},
                                {"alt", output.alt},
                                {"width", width},
                                {"height", height},
                                {"shape", percent(output.size)},
                                {"phone_shape", percent(output.phone_size)},
                                {"screenful", fmt::format("(100vh - 200px) * {:.3f}", 1.0 * width / height)}};
  switch (output.format.embedding) {
    case Format::Embedding::image: return piece(figure.poster.empty() ? "image" : "animation", fillings);
    case Format::Embedding::page: return piece("player", fillings);
    case Format::Embedding::link: return piece(figure.poster.empty() ? "link" : "poster", fillings);
    case Format::Embedding::video: break;
  }
  fillings.emplace_back(
      "track", figure.subtitles.empty()
                   ? Html()
                   : piece("track", {{"url", subtitles.empty() ? to_url(figure.subtitles) : subtitles},
                                     {"language", output.language},
                                     {"default", output.draws_captions ? "" : " default"}}));
  return piece("video", fillings);
}

std::string markdown_snippet(const Figure& figure) {
  const auto image = [&](const fs::path& path) {
    return fmt::format("![{}]({})", escape_markdown(figure.output.alt), to_url(path));
  };
  // A link, since Pandoc would print the alt text of an image that stands alone as its caption.
  if (figure.output.format.embedding == Format::Embedding::image)
    return fmt::format("[{}]({})", image(figure.file), to_url(figure.file));
  return fmt::format("[{}]({})", figure.poster.empty() ? escape_markdown(figure.title) : image(figure.poster),
                     to_url(figure.file));
}

std::string latex_snippet(const Figure& figure) {
  const std::string file = figure.for_latex.string();
  if (file.empty() || file.find_first_of("%#{}\\\"") != std::string::npos) return {};
  return fmt::format(
      "% Needs \\usepackage{{graphicx}}\n\\begin{{figure}}\n  \\centering\n"
      "  \\includegraphics[width=\\linewidth, height=0.6\\textheight, keepaspectratio,\n    "
      "alt={{{}}}]{{{}}}\n"
      "  \\caption{{{}}}\n\\end{{figure}}",
      escape_latex(figure.output.alt), file, escape_latex(figure.title));
}

}  // namespace lifereel
