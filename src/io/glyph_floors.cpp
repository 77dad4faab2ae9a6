#include "io/glyph_floors.hpp"

#include <algorithm>
#include <climits>

#include "base/errors.hpp"
#include "io/text.hpp"

namespace gridwend::detail {

std::size_t glyph_count(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

Result<GlyphFloors> GlyphFloors::start(std::string format, std::span<const Glyph> own,
                                       const MapOptions& options) {
  Result<World> world =
      World::empty({options.grid.value_or(Grid{}), options.mover, options.limits});
  if (!world) return world.error();
  GlyphFloors floors(MapFile{*std::move(world), std::move(format)});
  for (const Glyph& glyph : own) GW_TRY(floors.define(glyph));
  for (const Glyph& glyph : options.legend) GW_TRY(floors.define(glyph));

  std::string& rule = floors.file_.wall_rule = "walls are the glyphs";
  for (const Glyph& glyph : floors.glyphs_) {
    if (glyph.terrain == Terrain::wall) rule += concat(' ', in_quotes(glyph.text));
  }
  return floors;
}

Result<void> GlyphFloors::define(const Glyph& glyph) {
  std::string_view rest = glyph.text;
  const std::optional<char32_t> first = rest.empty() ? std::nullopt : take_character(rest);
  if (!first || !rest.empty()) {
    return fail(ErrorCode::invalid_argument, "the legend's glyph ", in_quotes(glyph.text),
                " is not one UTF-8 character");
  }
  const char32_t code = *first;
  if (find(code) < 0) {
    (code < ascii_.size() ? ascii_[code] : others_[code]) = int(glyphs_.size());
    glyphs_.emplace_back();
  }
  glyphs_[find(code)] = glyph;
  return {};
}

int GlyphFloors::find(char32_t code) const {
  if (code < ascii_.size()) return ascii_[code];
  const auto found = others_.find(code);
  return found != others_.end() ? found->second : -1;
}

bool GlyphFloors::is_open(char glyph) const {
  return find(glyph) >= 0 && glyphs_[find(glyph)].terrain != Terrain::wall;
}

Result<void> GlyphFloors::read_row(GlyphRow row, Cell cell, Terrain* out) {
  const Grid grid = file_.world.grid();
  for (std::string_view rest = row.text; !rest.empty(); ++cell.x) {
    const char* start = rest.data();
    char32_t code = static_cast<unsigned char>(*start);
    if (code < 0x80) {
      rest.remove_prefix(1);
    } else {
      code = take_character(rest).value();  // `utf8_text` has checked the file.
    }
    const auto refuse = [&](const auto&... why) {
      return fail(ErrorCode::bad_format, "line ", row.line, ", column ", cell.x + 1, ": ",
                  in_quotes({start, rest.data()}), why...);
    };
    if (!grid.has_cell(cell)) {
      if (code == ' ') continue;
      return refuse(" stands on ", cell,
                    ", an unused position of this doubled grid; only a space may");
    }
    const int index = find(code);
    if (index < 0) return refuse(" is an unknown glyph; give it a meaning in the legend");
    out[cell.x] = glyphs_[index].terrain;
    if (!glyphs_[index].place.empty()) file_.places.push_back({glyphs_[index].place, cell});
  }
  return {};
}

Result<int> GlyphFloors::add_floor(std::span<const GlyphRow> rows, std::size_t width) {
  const Rect bounds{0, 0, int(std::min<std::size_t>(width, INT_MAX)),
                    int(std::min<std::size_t>(rows.size(), INT_MAX))};
  // A few long rows among many short ones can ask for far more than the file's size.
  const Result<int> number = file_.world.check_floor(bounds);
  if (!number)
    return Error{number.error().code,
                 concat("line ", rows.front().line, ": ", number.error().message)};
  std::vector<Terrain> terrain(width * rows.size(), Terrain::wall);
  for (int y = 0; y < bounds.height; ++y)
    GW_TRY(read_row(rows[y], {0, y, *number}, &terrain[y * width]));
  return file_.world.add_floor(bounds, terrain);
}

}  // namespace gridwend::detail
