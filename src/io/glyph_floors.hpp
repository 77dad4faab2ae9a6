#pragma once

#include <array>
#include <map>

#include "gridwend/io/map_file.hpp"

namespace gridwend::detail {

/// One row of a floor, as it stands in the file.
struct GlyphRow {
  std::string_view text;
  std::size_t line = 0;
};

/// The number of code points in valid UTF-8.
std::size_t glyph_count(std::string_view text);

/// Turns rows of glyphs into floors, for the formats that draw a map in characters.
class GlyphFloors {
 public:
  /// `own` is the format's legend; the options may override it.
  static Result<GlyphFloors> start(std::string format, std::span<const Glyph> own,
                                   const MapOptions& options);

  /// Whether the glyph has a meaning other than wall.
  bool is_open(char glyph) const;

  /// Short rows end in wall. Returns the floor's number.
  Result<int> add_floor(std::span<const GlyphRow> rows, std::size_t width);

  MapFile& file() { return file_; }

 private:
  explicit GlyphFloors(MapFile file) : file_(std::move(file)) { ascii_.fill(-1); }

  Result<void> define(const Glyph& glyph);
  Result<void> read_row(GlyphRow row, Cell cell, Terrain* out);
  int find(char32_t code) const;

  MapFile file_;
  std::vector<Glyph> glyphs_;
  std::array<int, 128> ascii_{};  ///< Indices into `glyphs_`, or -1.
  std::map<char32_t, int> others_;
};

}  // namespace gridwend::detail
