#include <lifereel/batch/render.hpp>

int main() {
  lifereel::RenderOptions options;
  options.selection.inputs = {"glider"};
  options.selection.overrides.settings = {"show.preview=true", "title=A glider"};
  options.selection.overrides.files = {"glider.png"};
  return lifereel::exit_code(lifereel::render(options));
}
