#pragma once

#include <initializer_list>
#include <string>

#include "gridwend/gridwend.hpp"
#include "gridwend/io.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {

inline constexpr Grid four_way{.neighbourhood = Neighbourhood::four};

/// A world from rows of a text map, in which letters and `@` stand on floor.
inline World drawn(std::initializer_list<std::string> rows, const Grid& grid = four_way) {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  MapOptions options{.grid = grid};
  for (const char letter : std::string("@ABGSabcm")) options.legend.push_back({{letter}});
  return load_map(MapBytes{text}, options).value();
}

inline Field field_to(const World& world, Cell goal, const FieldOptions& options = {}) {
  Field field(world);
  field.compute(goal, options).value();
  return field;
}

inline std::vector<Cell> route_of(const Field& field, Cell from) {
  std::vector<Cell> cells;
  field.route(from, cells);
  return cells;
}

}  // namespace gridwend::test
