#pragma once

#include "base/archive.hpp"
#include "gridwend/grid/grid.hpp"

namespace gridwend::detail {

inline void serialize(Archive& archive, Cell& cell) { archive(cell.x, cell.y, cell.floor); }
inline void serialize(Archive& archive, Offset& offset) { archive(offset.x, offset.y); }
inline void serialize(Archive& archive, Rect& rect) {
  archive(rect.x, rect.y, rect.width, rect.height);
}
inline void serialize(Archive& archive, StepLengths& lengths) {
  archive(lengths.straight, lengths.diagonal);
}
inline void serialize(Archive& archive, Grid& grid) {
  archive(UpTo{grid.layout, Layout::staggered_even_q},
          UpTo{grid.neighbourhood, Neighbourhood::eight}, UpTo{grid.corners, Corners::always},
          grid.lengths, UpTo{grid.wrap, Wrap::xy});
}

}  // namespace gridwend::detail
