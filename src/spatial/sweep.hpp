#pragma once

#include <array>

#include <hwy/cache_control.h>

#include "spatial/block.hpp"
#include "spatial/kernels.hpp"

namespace gridwend::detail::spatial {

/// Finds what a probe reaches in one tree, and hands it over in portions: `take(labels, distances)`
/// gets null distances unless `measured`, and returns false to stop. Every
/// method returns false once it has.
template <bool measured, class Take>
class Sweep {
 public:
  /// The probe's limit may shrink during the sweep.
  Sweep(const Tree& tree, const Probe& probe, Take& take)
      : tree_(tree), probe_(probe), take_(take) {}

  bool search() { return enter(tree_.nodes.front(), probe_.reach(tree_)) && flush(); }

  /// Cuts a run into pieces of one size, so that the scan is a single loop. Writing a fixed number
  /// of them, needed or not, spares a branch that could not be predicted.
  [[gnu::always_inline]] bool queue(Run run) {
    hwy::Prefetch(&tree_.xs[run.begin]);
    hwy::Prefetch(&tree_.ys[run.begin]);
    hwy::Prefetch(&tree_.labels[run.begin]);
    while (true) {
      if (queued_ + pieces_at_once > pieces_.size() && !flush()) return false;
      for (std::uint32_t i = 0; i < pieces_at_once; ++i) {
        pieces_[queued_ + i] = {run.begin + i * max_lanes, run.end};
      }
      if (run.size() <= pieces_at_once * max_lanes) break;
      queued_ += pieces_at_once;
      run.begin += pieces_at_once * max_lanes;
    }
    queued_ += (run.size() + max_lanes - 1) / max_lanes;
    return true;
  }

  /// Scans what is queued.
  bool flush() {
    if (queued_ == 0) return true;
    std::array<std::uint32_t, max_portion + max_lanes> labels;
    std::array<double, measured ? max_portion + max_lanes : 1> storage;
    double* distances = measured ? storage.data() : nullptr;
    const std::size_t count =
        scan(tree_, probe_, {pieces_.data(), queued_}, labels.data(), distances);
    queued_ = 0;
    return take_(std::span<const std::uint32_t>(labels.data(), count), distances);
  }

 private:
  static constexpr std::uint32_t pieces_at_once = 4;

  /// A block of more cells is worth comparing with the probe before its entries are.
  static constexpr int max_unexamined_cells = 256;

  [[gnu::always_inline]] bool enter(const Node& node, const Extent& reach) {
    if (!meets(reach, node.bounds)) return true;
    const auto [low, high] = node.bounds;
    if (needs_no_tests({low.x, low.y, high.x, high.y}, reach)) {
      return flush() && take_all(Block::whole(node));
    }
    return search(Block::under(tree_, node, reach), reach);
  }

  [[gnu::always_inline]] bool search(const Block& block, const Extent& reach) {
    if (block.cell_count() > max_unexamined_cells) return examine(block, reach);
    return queue(block) && (block.node->branches == none || search_children(block, reach));
  }

  /// Queues the block's own entries, not those of its children.
  [[gnu::always_inline]] bool queue(const Block& block) {
    for (int row = block.first_row; row <= block.last_row; ++row) {
      if (!queue(block.entries(tree_, row))) return false;
    }
    return true;
  }

  [[gnu::noinline]] bool search_children(const Block& block, const Extent& reach) {
    return block.for_each_child(tree_, [&](const Node& child) { return enter(child, reach); });
  }

  [[gnu::noinline]] bool examine(const Block& block, const Extent& reach) {
    const Extent area = block.extent(tree_);
    if (probe_.least_distance(tree_, area) > probe_.limit) return true;
    if (needs_no_tests(area, reach)) return flush() && take_all(block);
    const auto [first, second] = block.halves();
    return search(first, reach) && search(second, reach);
  }

  bool needs_no_tests(const Extent& area, const Extent& reach) const {
    return !measured && area.right - area.left <= reach.right - reach.left && !tree_.loose &&
           tree_.teams.empty() && probe_.window == nullptr && probe_.covers(area);
  }

  bool take_all(const Block& block) {
    for (int row = block.first_row; row <= block.last_row; ++row) {
      const Run run = block.entries(tree_, row);
      if (!take_(std::span(tree_.labels).subspan(run.begin, run.size()), nullptr)) return false;
    }
    return block.for_each_child(tree_,
                                [&](const Node& child) { return take_all(Block::whole(child)); });
  }

  const Tree& tree_;
  const Probe& probe_;
  Take& take_;
  std::array<Run, max_portion / max_lanes> pieces_;
  std::size_t queued_ = 0;
};

}  // namespace gridwend::detail::spatial
