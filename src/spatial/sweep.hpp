#pragma once

#include <array>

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

  /// Queues the block's own entries, not those of its children.
  bool queue(const Block& block) {
    for (int row = block.first_row; row <= block.last_row; ++row) {
      if (!queue(block.entries(tree_, row))) return false;
    }
    return true;
  }

  /// Scans what is queued.
  bool flush() {
    std::array<std::uint32_t, portion + max_lanes> labels;
    std::array<double, measured ? portion + max_lanes : 1> storage;
    double* distances = measured ? storage.data() : nullptr;
    const std::size_t count =
        scan(tree_, probe_, {runs_.data(), run_count_}, labels.data(), distances);
    run_count_ = queued_ = 0;
    return take_(std::span<const std::uint32_t>(labels.data(), count), distances);
  }

 private:
  static constexpr std::uint32_t portion = 512;

  /// A block of more cells is worth comparing with the probe before its entries are.
  static constexpr int max_unexamined_cells = 256;

  [[gnu::always_inline]] bool enter(const Node& node, const Extent& reach) {
    const auto [low, high] = node.bounds;
    if (low.x > reach.right || high.x < reach.left || low.y > reach.bottom || high.y < reach.top) {
      return true;
    }
    if (needs_no_tests({low.x, low.y, high.x, high.y}, reach)) {
      return flush() && take_all(Block::whole(node));
    }
    return search(Block::under(tree_, node, reach), reach);
  }

  [[gnu::always_inline]] bool search(const Block& block, const Extent& reach) {
    if (block.columns() * block.rows() > max_unexamined_cells) return examine(block, reach);
    return queue(block) && (block.node->branches == none || search_children(block, reach));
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

  bool queue(Run run) {
    if (queued_ + run.size() > portion || run_count_ == runs_.size()) return overflow(run);
    runs_[run_count_] = run;
    run_count_ += run.size() != 0;
    queued_ += run.size();
    return true;
  }

  [[gnu::noinline]] bool overflow(Run run) {
    for (; run.begin < run.end; run.begin += queued_) {
      if (!flush()) return false;
      queued_ = std::min(run.size(), portion);
      runs_[run_count_++] = {run.begin, run.begin + queued_};
    }
    return true;
  }

  const Tree& tree_;
  const Probe& probe_;
  Take& take_;
  std::array<Run, 32> runs_;
  std::size_t run_count_ = 0;
  std::uint32_t queued_ = 0;
};

}  // namespace gridwend::detail::spatial
