#include "font_set.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "lifereel/base/error.hpp"
#include "lifereel/base/resource.hpp"

namespace lifereel {

std::span<const Resource> font_files();

namespace {

/// Fontconfig reads fonts only by name, so each built-in one is given a name in memory.
std::vector<fs::path> expose_built_in_fonts() {
  std::vector<fs::path> names;
  for (const Resource& font : font_files()) {
    const int file = memfd_create("font", MFD_CLOEXEC);
    if (file < 0 || write(file, font.bytes.data(), font.bytes.size()) != std::ssize(font.bytes)) {
      throw Error(Failure::output,
                  "cannot load the built-in fonts: " + std::generic_category().message(errno));
    }
    names.emplace_back(fmt::format("/proc/self/fd/{}", file));
  }
  return names;
}

/// Returns its family.
std::string add_font(FcConfig* config, const fs::path& file) {
  const auto count = [&] {
    const FcFontSet* fonts = FcConfigGetFonts(config, FcSetApplication);
    return fonts == nullptr ? 0 : fonts->nfont;
  };
  const int first = count();
  FcChar8* family = nullptr;
  if (FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str())) == FcFalse ||
      count() == first ||
      FcPatternGetString(FcConfigGetFonts(config, FcSetApplication)->fonts[first], FC_FAMILY, 0, &family) !=
          FcResultMatch) {
    throw Error(Failure::input, fmt::format("cannot read '{}' as a font", file.string()),
                "give the path of a .ttf, .otf or .ttc file");
  }
  return reinterpret_cast<const char*>(family);
}

}  // namespace

std::shared_ptr<const FontSet> FontSet::with(const std::vector<fs::path>& extra_fonts) {
  static std::mutex mutex;
  static auto& sets = *new std::map<std::vector<fs::path>, std::shared_ptr<const FontSet>>;
  const std::scoped_lock guard(mutex);
  if (const auto known = sets.find(extra_fonts); known != sets.end()) return known->second;
  // With no current configuration, Cairo and Pango would load the system's.
  static const std::vector<fs::path> built_in = [] {
    FcConfig* blank = FcConfigCreate();
    FcConfigSetCurrent(blank);
    FcConfigDestroy(blank);
    return expose_built_in_fonts();
  }();
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcConfigCreate(), &FcConfigDestroy);
  for (const fs::path& file : built_in) add_font(config.get(), file);
  std::string families = "Inter";
  for (const fs::path& file : extra_fonts) families += ',' + add_font(config.get(), file);
  return sets[extra_fonts] = std::make_shared<FontSet>(FontSet{config.release(), families + ",DejaVu Sans"});
}

}  // namespace lifereel
