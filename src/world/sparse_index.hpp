#pragma once

#include <bit>
#include <cstdint>

#include "base/memory.hpp"
#include "grid/lattice.hpp"

namespace gridwend::detail {

/// Maps places in a plane without edges to numbers above 0. It is a hash table with linear probing,
/// at most a quarter full, so that nearly every look-up reads one entry.
class SparseIndex {
 public:
  /// Returns 0 for a place that has no number.
  std::uint32_t find(Coords place) const {
    return entries_.empty() ? 0 : entries_[probe(place)].number;
  }

  /// Makes room for this many places in all.
  void reserve(std::size_t count) {
    if (4 * count <= entries_.size()) return;
    Vector<Entry> old(std::bit_ceil(4 * count));
    old.swap(entries_);
    shift_ = 64 - std::countr_zero(entries_.size());
    for (const Entry& entry : old) {
      if (entry.number != 0) entries_[probe(entry.place)] = entry;
    }
  }

  /// The place must be new, and there must be room for it.
  void insert(Coords place, std::uint32_t number) { entries_[probe(place)] = {place, number}; }

  /// Forgets every place, and keeps the room.
  void clear() { std::ranges::fill(entries_, Entry()); }

 private:
  struct Entry {
    Coords place;
    std::uint32_t number = 0;
  };

  // The two factors are the fractions of the plastic number's inverse and its square, which spread
  // the places of any rectangle evenly (Roberts, "The unreasonable effectiveness of quasirandom
  // sequences", 2018).
  std::size_t probe(Coords place) const {
    auto index = std::size_t((std::uint64_t(place.x) * 0xC13F'A9A9'02A6'328F +
                              std::uint64_t(place.y) * 0x91E1'0DA5'C79E'7B1D) >>
                             shift_);
    while (entries_[index].place != place && entries_[index].number != 0)
      index = (index + 1) & (entries_.size() - 1);
    return index;
  }

  Vector<Entry> entries_;
  int shift_ = 0;
};

}  // namespace gridwend::detail
