#include "gridwend/grid/cell.hpp"

#include "base/errors.hpp"

namespace gridwend {

using detail::concat;

std::string to_string(Cell cell) {
  return concat('(', cell.x, ',', cell.y, cell.floor == 0 ? "" : concat(',', cell.floor), ')');
}

std::string to_string(Rect rect) {
  const Cell origin{rect.x, rect.y};
  return concat(rect.width, 'x', rect.height, origin == Cell{} ? "" : concat(" at ", origin));
}

}  // namespace gridwend
