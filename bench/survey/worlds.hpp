#pragma once

// The worlds of the survey, in every language. Nothing was tuned to them.

#include "bench/maps.hpp"

namespace gridwend::bench {

inline constexpr int kind_count = 5;

/// The floors are all alike, and have about `width` x `height` cells between them.
std::vector<Map> floors_of_kind(int kind, int width, int height);

/// The way in and the way on, for each floor. They are in a large region: that of the cell of a
/// sample that reaches the most others.
std::vector<Cell> place_stairs(const std::vector<Map>& floors);

/// Floor by floor, as a text map.
std::string text_of(const std::vector<Map>& floors, const std::vector<Cell>& stairs);

}  // namespace gridwend::bench
