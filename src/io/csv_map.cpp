// A grid of entry costs, as a spreadsheet saves it.

#include <algorithm>

#include "io/csv_rows.hpp"
#include "io/decimals.hpp"
#include "io/map_formats.hpp"
#include "io/rulebook.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

/// That of the last row, which is no title.
char separator_of(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  const std::string_view row = text.substr(text.find_last_of("\r\n") + 1);
  if (row.find(';') != std::string_view::npos) return ';';
  return row.find('\t') != std::string_view::npos && row.find(",\t") == std::string_view::npos
             ? '\t'
             : ',';
}

/// Words alone on their row. A lone letter, as in a grid of one column, is more likely a bad cell.
bool is_title(const CsvRow& row) {
  const auto is_letter = [](unsigned char c) { return c >= 0x80 || unsigned((c | 32) - 'a') < 26; };
  double number = 0;
  return row.cells.size() == 1 && std::ranges::count_if(row.cells[0], is_letter) > 1 &&
         !read_number(row.cells[0], number);
}

class CostGrid {
 public:
  CostGrid(const MapOptions& options, Rulebook& rules, const World& world, char separator)
      : options_(options),
        rules_(rules),
        world_(world),
        decimals_(DecimalMark::detect, separator) {}

  Result<void> add_row(const CsvRow& row) {
    if (bounds_.height == 0 && is_title(row)) return {};
    const Grid grid = world_.grid();
    const int width = int(row.cells.size());
    if (bounds_.height == 0) bounds_.width = width;
    if (width != bounds_.width) {
      return fail(ErrorCode::bad_format, "line ", row.line, ": this row has ", width,
                  " cells, but the first has ", bounds_.width);
    }
    const int y = bounds_.height++;
    if (y >= options_.limits.max_side || width > options_.limits.max_side ||
        std::ssize(terrain_) > options_.limits.max_cells) {
      GW_TRY(world_.check_floor(bounds_));
    }
    terrain_.resize(terrain_.size() + width);
    Terrain* out = &terrain_[terrain_.size() - width];
    for (int x = 0; x < width; ++x) {
      const std::string_view cell = row.cells[x];
      const unsigned digit = cell.size() == 1 ? unsigned(cell[0] - '0') : 10;
      if (digit < 10 && digits_[digit]) {
        out[x] = *digits_[digit];
      } else if (grid.has_cell({x, y})) {
        const Result<Terrain> terrain = read_cell(cell, row.line, x + 1);
        if (!terrain) return terrain.error();
        out[x] = *terrain;
        if (digit < 10) digits_[digit] = *terrain;
      }
    }
    return {};
  }

  Result<void> add_floor_to(World& world) const {
    GW_TRY(decimals_.finish());
    if (terrain_.empty()) return fail(ErrorCode::bad_format, "the file has no rows of numbers");
    GW_TRY(world.add_floor(bounds_, terrain_));
    return {};
  }

 private:
  Result<Terrain> read_cell(std::string_view cell, std::size_t line, int column) {
    const auto refuse = [&](const auto&... why) {
      return fail(ErrorCode::bad_format, "line ", line, ", column ", column, ": ", why...);
    };
    if (cell == "#") return Terrain::wall;
    if (cell.empty()) return refuse("the cell is empty; write 0 for a wall");
    int whole = 0;
    const bool is_whole = read_number(cell, whole);
    const Result<float> cost = is_whole ? float(whole) : decimals_.read(cell, line);
    if (!cost) return cost.error();
    if (is_whole && !options_.rules.empty()) {
      const Result<Verdict> verdict =
          rules_.judge({.kind = Subject::Kind::value, .traits = {}, .number = whole});
      if (verdict && verdict->terrain) return *verdict->terrain;
    }
    const Result<Terrain> terrain = terrain_of_cost(*cost, options_.cost_scale);
    if (terrain) return *terrain;
    return refuse(quoted_cell(cell), terrain.error().message,
                  cell == "-1" ? "; if Tiled exported this, give the .tmx or .tmj instead" : "");
  }

  const MapOptions& options_;
  Rulebook& rules_;
  const World& world_;
  Decimals decimals_;
  std::array<std::optional<Terrain>, 10> digits_;  ///< What each has been found to mean.
  Rect bounds_;
  std::vector<Terrain> terrain_;
};

}  // namespace

bool is_csv_map(std::string_view text, const MapOptions& options) {
  Lines lines(text.substr(0, 4096));
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    const std::string_view row = trim(*line);
    const std::size_t at = row.find_first_of(",;\t");
    if (at == std::string_view::npos || row.find_first_of("0123456789") >= at ||
        row.find_first_not_of("0123456789-+.\" ") != at) {
      continue;
    }
    return std::ranges::count(options.legend, row.substr(at, 1), &Glyph::text) == 0;
  }
  return false;
}

Result<MapFile> read_csv_map(std::string_view text, const MapOptions& options) {
  Result<World> world =
      World::empty({options.grid.value_or(Grid{}), options.mover, options.limits});
  if (!world) return world.error();
  Result<Rulebook> rules = Rulebook::create(options);
  if (!rules) return rules.error();
  const char separator = separator_of(text);
  CostGrid grid(options, *rules, *world, separator);
  Result<void> added;
  GW_TRY(for_each_csv_row(text, separator, [&](const CsvRow& row) {
    added = grid.add_row(row);
    return bool(added);
  }));
  if (!added) return added.error();
  GW_TRY(grid.add_floor_to(*world));
  const std::string own = options.rules.empty() ? "" : rules->applied() + "; otherwise ";
  return MapFile{.world = *std::move(world),
                 .format = "csv",
                 .wall_rule = own + "0 is a wall, and other numbers are entry costs"};
}

}  // namespace gridwend::detail
