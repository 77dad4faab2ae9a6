#pragma once

#include <span>

#include "spatial/sweep.hpp"
#include "spatial/wrap.hpp"

namespace gridwend::detail::spatial {

/// All that a query reads.
struct Forest {
  const Space& space;
  std::span<const Tree> trees;

  /// Calls `pass(tree, probe)` for each tree, and on a wrapped map for each copy of the probe.
  /// Stops, and returns false, when `pass` does.
  template <class Pass>
  bool for_each_pass(const Probe& probe, Pass&& pass) const {
    if (probe.teams == 0) return true;
    for (const Tree& tree : trees) {
      if (tree.size == 0) continue;
      const bool going = wraps(space) ? for_each_copy(space, tree, probe,
                                                      [&](Probe& copy) { return pass(tree, copy); })
                                      : pass(tree, probe);
      if (!going) return false;
    }
    return true;
  }

  /// Hands all that `probe` reaches to `take`, as `Sweep` describes.
  template <bool measured, class Take>
  bool sweep(const Probe& probe, Take&& take) const {
    return for_each_pass(probe, [&](const Tree& tree, const Probe& copy) {
      return Sweep<measured, Take>(tree, copy, take).search();
    });
  }
};

}  // namespace gridwend::detail::spatial
