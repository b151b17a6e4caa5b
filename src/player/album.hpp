#pragma once

#include <absl/container/flat_hash_map.h>
#include <deque>
#include "lifereel/draw/probe.hpp"
#include "lifereel/text/language.hpp"

namespace lifereel {

/// Pictures as tables of JSON, in which whatever two pictures share stands once. src/web/files/player.js
/// declares the type of each row, and draws them.
class Album {
 public:
  /// Each returns the number of its row.
  int add(const Picture& picture);
  int add(const std::vector<Probe>& probes, const Language& language);
  int add_text(const std::string& text);

  int64_t bytes() const { return bytes_; }
  /// Adds the tables as further members of an object.
  void append_to(std::string& json) const;

 private:
  class Table {
   public:
    explicit Table(int64_t& bytes) : bytes_(bytes) {}
    int add(std::string json);
    const std::deque<std::string>& rows() const { return rows_; }

   private:
    int64_t& bytes_;
    std::deque<std::string> rows_;
    absl::flat_hash_map<std::string_view, int> numbers_;
  };
  struct Coded {
    int index;  ///< In its grid, row by row.
    int code;
  };
  /// The part of a grid that holds codes other than 0.
  struct Codes {
    int row;
    BasicPoint<int> corner;
  };

  int add_path(const Path& path);
  int add_drawing(std::span<const Shape> shapes);
  Codes add_codes(const std::vector<Coded>& cells, int columns);
  std::string grid_of(const CodeGrid& grid);
  int add_reading(int count, bool live, const Probe& probe, const Language& language);

  /// Each adds rows of `marks_` to the picture being made.
  void draw(std::vector<int>& marks, const Fill& fill, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Shape& shape, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Label& label, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Curve& curve, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Mosaic& mosaic, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Stamps& stamps, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Scatter& scatter, const PixelRect& clip);
  void draw(std::vector<int>& marks, const PlacedArtwork& placed, const PixelRect& clip);
  void draw(std::vector<int>& marks, const Group& group, const PixelRect& clip);

  int64_t bytes_ = 0;
  Table paths_{bytes_}, drawings_{bytes_}, places_{bytes_}, codes_{bytes_}, images_{bytes_}, marks_{bytes_},
      pictures_{bytes_}, texts_{bytes_}, readings_{bytes_}, points_{bytes_}, probes_{bytes_};
  /// By their digests, to spare writing them again.
  absl::flat_hash_map<uint64_t, int> known_paths_, known_glyphs_, known_images_, known_readings_;
};

}  // namespace lifereel
