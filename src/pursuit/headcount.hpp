#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "gridwend/grid/cell.hpp"

namespace gridwend::detail::chasing {

/// How many bodies are on each cell. Unlike a standard map, it allocates only in `reserve`.
class Headcount {
 public:
  void reserve(std::size_t bodies) {
    if (2 * bodies <= slots_.size()) return;
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * bodies)));
    for (const Slot& slot : old) {
      if (slot.count != 0) slots_[find(slot.cell)] = slot;
    }
  }

  bool has_any(Cell cell) const { return slots_[find(cell)].count != 0; }

  void add(Cell cell) {
    Slot& slot = slots_[find(cell)];
    slot = {cell, slot.count + 1};
  }

  /// Somebody is there.
  void remove(Cell cell) {
    std::size_t hole = find(cell);
    if (--slots_[hole].count != 0) return;
    // Later members of the run move up, so that no probe stops short at the hole.
    for (std::size_t at = wrap(hole + 1); slots_[at].count != 0; at = wrap(at + 1)) {
      if (wrap(at - first_probe(slots_[at].cell)) < wrap(at - hole)) continue;
      slots_[hole] = std::exchange(slots_[at], {});
      hole = at;
    }
  }

 private:
  struct Slot {
    Cell cell;
    int count = 0;
  };

  std::size_t wrap(std::size_t index) const { return index & (slots_.size() - 1); }

  std::size_t first_probe(Cell cell) const {
    const std::uint64_t key =
        std::uint64_t(cell.x) + (std::uint64_t(cell.y) << 19) + (std::uint64_t(cell.floor) << 38);
    const std::uint64_t mixed = key * 0x9E3779B97F4A7C15;
    return wrap(std::size_t((mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15 >> 40));
  }

  std::size_t find(Cell cell) const {
    std::size_t at = first_probe(cell);
    while (slots_[at].count != 0 && slots_[at].cell != cell) at = wrap(at + 1);
    return at;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace gridwend::detail::chasing
