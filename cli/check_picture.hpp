#pragma once

#include "cli/picture.hpp"
#include "gridwend/io/level_check.hpp"

namespace gridwend::cli {

/// One picture for each floor. `share` is how many maps must fit on one sheet.
std::vector<Image> draw_findings(const MapFile& map, std::span<const Cell> starts,
                                 std::span<const Finding> findings, std::size_t share);

/// The pictures in rows, in reading order.
Image make_sheet(const std::vector<Image>& pictures);

}  // namespace gridwend::cli
