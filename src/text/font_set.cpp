#include "font_set.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/resource.hpp"
#include "lifereel/base/staging.hpp"

namespace lifereel {

std::span<const Resource> font_files();

namespace {

/// Fontconfig and Pango read fonts only by name. Each gets a copy that cannot change under them: in memory
/// where /proc can name it, and otherwise in a temporary folder that goes with the process.
fs::path named_copy(std::string_view bytes) {
  const int file = memfd_create("font", MFD_CLOEXEC);
  fs::path name = fmt::format("/proc/self/fd/{}", file);
  if (access(name.c_str(), R_OK) == 0 && write(file, bytes.data(), bytes.size()) == std::ssize(bytes))
    return name;
  close(file);
  static Staging temporary(fs::temp_directory_path());
  return temporary.write("font", bytes);
}

/// Returns its family; nothing if it is no font.
std::optional<std::string> add_font(FcConfig* config, const fs::path& file) {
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
    return std::nullopt;
  }
  return reinterpret_cast<const char*>(family);
}

}  // namespace

std::shared_ptr<const FontSet> FontSet::with(const FontFiles& extra_fonts) {
  static std::mutex mutex;
  // Both are keyed by content, so that a font which is replaced under --watch is loaded again.
  static auto& sets = *new std::map<uint64_t, std::shared_ptr<const FontSet>>;
  static std::map<uint64_t, fs::path> copies;
  uint64_t key = 0;
  for (const auto& font : extra_fonts) key = digest_of(key, font->digest);
  const std::scoped_lock guard(mutex);
  if (const auto known = sets.find(key); known != sets.end()) return known->second;

  // With no current configuration, Cairo and Pango would load the system's.
  static const std::vector<fs::path> built_in = [] {
    FcConfig* blank = FcConfigCreate();
    FcConfigSetCurrent(blank);
    FcConfigDestroy(blank);
    std::vector<fs::path> names;
    for (const Resource& font : font_files()) names.push_back(named_copy(font.bytes));
    return names;
  }();
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcConfigCreate(), &FcConfigDestroy);
  for (const fs::path& file : built_in) add_font(config.get(), file);
  std::string families = "Inter";
  for (const auto& font : extra_fonts) {
    fs::path& copy = copies[font->digest];
    if (copy.empty()) copy = named_copy(font->bytes);
    const auto family = add_font(config.get(), copy);
    if (!family)
      throw Error(Failure::input, fmt::format("cannot read '{}' as a font", font->path.string()),
                  "give the path of a .ttf, .otf or .ttc file");
    families += ',' + *family;
  }
  return sets[key] = std::make_shared<FontSet>(FontSet{config.release(), families + ",DejaVu Sans", key});
}

}  // namespace lifereel
