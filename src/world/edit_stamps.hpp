#pragma once

#include <algorithm>
#include <cstdint>

#include "base/memory.hpp"

namespace gridwend::detail {

/// Finds the parts in which two worlds may differ, without reading those parts.
///
/// Each part, such as a block or a way, is stamped with the world's history at its last edit. A
/// history is a hash of everything that was done to a world, so equal stamps mean equal parts,
/// whichever world was copied from which. A group of parts has its latest stamp, so that a
/// comparison skips most of them.
class EditStamps {
 public:
  /// Makes room to stamp this many parts.
  void reserve(std::size_t count) {
    const std::size_t groups = (count + group_size - 1) / group_size;
    if (groups <= groups_.size()) return;
    parts_.resize(groups * group_size);
    groups_.resize(groups);
  }

  void set(std::size_t part, std::uint64_t history) {
    parts_[part] = groups_[part / group_size] = history;
  }

  void set_all(std::uint64_t history) {
    std::ranges::fill(parts_, history);
    std::ranges::fill(groups_, history);
  }

  /// Takes the stamps of `other`, and calls `visit(part)` for each that differed.
  template <class Visit>
  void copy_from(const EditStamps& other, Visit&& visit) {
    reserve(other.parts_.size());
    const auto take = [](std::uint64_t& own, const Vector<std::uint64_t>& theirs, std::size_t i) {
      const std::uint64_t stamp = i < theirs.size() ? theirs[i] : 0;
      return std::exchange(own, stamp) != stamp;
    };
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      if (!take(groups_[group], other.groups_, group)) continue;
      for (std::size_t part = group * group_size; part < (group + 1) * group_size; ++part) {
        if (take(parts_[part], other.parts_, part)) visit(std::uint32_t(part));
      }
    }
  }

 private:
  static constexpr std::size_t group_size = 32;

  Vector<std::uint64_t> parts_;  ///< A part that was never stamped has 0.
  Vector<std::uint64_t> groups_;
};

}  // namespace gridwend::detail
