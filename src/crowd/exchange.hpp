#pragma once

#include <array>
#include <cstdint>

#include "base/memory.hpp"

namespace gridwend::detail {

/// A few cells and who is on them, as a sliding puzzle. A set of cells is a bit for each.
struct Puzzle {
  using Cells = std::uint64_t;
  static constexpr int most_cells = 64;
  static constexpr Cells only(int cell) { return Cells{1} << cell; }

  std::array<Cells, most_cells> neighbours{};  ///< Every move goes both ways.
  Cells occupied = 0;
};

/// Whoever is on one cell moves to an empty one.
struct Slide {
  std::uint8_t from;
  std::uint8_t to;
};

inline constexpr std::size_t most_slides = 1024;

/// Replaces `slides` with moves that exchange those on cells 0 and 1, which touch, and put all the
/// others back: the two go to a fork, pass there, and everyone retraces their steps. This is the
/// swap of Luna and Bekris's Push and Swap. False if the nearest forks have no room for it.
bool plan_exchange(const Puzzle& puzzle, Vector<Slide>& slides);

}  // namespace gridwend::detail
