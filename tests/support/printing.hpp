#pragma once

#include <ostream>

#include "gridwend/grid/cell.hpp"

namespace gridwend {

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }

}  // namespace gridwend
