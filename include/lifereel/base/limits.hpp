#pragma once

#include <cstdint>

/// Past one of these, the program refuses quickly instead of exhausting the machine. docs/limits.md lists
/// them for users.
namespace lifereel::limits {

inline constexpr std::int64_t kSceneBytes = 8 << 20;
inline constexpr std::int64_t kPatternBytes = 512 << 20;  ///< Before and after decompression.
inline constexpr std::int64_t kFontBytes = 512 << 20;
inline constexpr std::int64_t kSoundBytes = 1 << 30;
inline constexpr std::int64_t kImageBytes = 64 << 20;
inline constexpr int kSoundHours = 3;
inline constexpr std::int64_t kYamlNodes = 1'000'000;  ///< With aliases expanded.
inline constexpr int kNesting = 32;                    ///< Of YAML, and of `extends`.
inline constexpr std::int64_t kCoordinate = 1'000'000'000'000'000'000;
inline constexpr std::int64_t kGridBytes = 512 << 20;     ///< One generation, in tiles.
inline constexpr std::int64_t kListedCells = 30'000'000;  ///< Where cells are handled one by one.
inline constexpr std::int64_t kSteps = 100'000'000;       ///< One by one.
inline constexpr std::int64_t kLeap = kCoordinate;        ///< Steps that HashLife may skip.
inline constexpr std::int64_t kPopulation = kCoordinate;
inline constexpr std::int64_t kTreeBytes = 1 << 30;  ///< HashLife's nodes and memo, for one start state.
/// The occupied leaves of a tree that is read cell by cell. The largest grid covers fewer.
inline constexpr std::int64_t kVisitedLeaves = 1 << 24;
inline constexpr double kHours = 2;  ///< Of one core, for one simulation or one output; the user may set it.
inline constexpr std::int64_t kSpaceCoordinate = 10'000'000;  ///< In three dimensions.
inline constexpr std::int64_t kFaces = 20'000'000;            ///< Of the cubes in one picture.
inline constexpr std::int64_t kRuleBytes = 64 << 20;
inline constexpr std::size_t kTableWork = 1'000'000'000;  ///< To expand a rule table: a few seconds.
inline constexpr std::int64_t kRay = 100;
inline constexpr std::size_t kTurns = 10'000;
inline constexpr int kPictureSide = 16'384;
inline constexpr std::int64_t kPicturePixels = 100'000'000;
inline constexpr std::int64_t kFrames = 1'000'000;
inline constexpr std::int64_t kPlayerBytes = 20 << 20;
/// Before compression: what a phone must unpack.
inline constexpr std::int64_t kPlayerDataBytes = 100 << 20;
inline constexpr std::int64_t kPlayerPictures = 20'000;
/// In a player, a play of up to so many generations keeps them all, however fast it is.
inline constexpr std::int64_t kWholePlay = 2'000;
inline constexpr int kBoards = 1'000;
inline constexpr int kChapters = 250;  ///< An MP4 holds few more marks.
inline constexpr int kSheetPictures = 200;
/// Steps times boards; and steps and items times outputs.
inline constexpr std::int64_t kTracks = 2'000'000;
inline constexpr std::int64_t kUnplacedPatterns = 20'000;  ///< Each is tested against every other.
inline constexpr int kTextBytes = 4'000;

}  // namespace lifereel::limits
