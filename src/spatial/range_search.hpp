#pragma once

#include <array>

#include <hwy/cache_control.h>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "spatial/block.hpp"
#include "spatial/kernels.hpp"

namespace gridwend::detail::spatial {

/// Finds the objects of one tree that match a region.
///
/// The search area gives a block of cells in each node. A small block's rows are queued for the
/// vector scan, and its children are searched in turn. A large block is treated as a kD-tree's node
/// would be: it is skipped if it is out of range, reported whole if it is inside, and otherwise
/// halved. Only bounds that hold every object of a block are used to skip or report it, so the
/// result is that of testing each object.
///
/// Hits go to `sink(labels, distances)` in groups, with null distances unless `WithDistances`. The
/// sink returns false to stop the search, and the method that called it then returns false too.
template <bool WithDistances, class Sink>
class RangeSearch {
 public:
  /// `region` is kept by reference, and its limit may shrink during the search.
  RangeSearch(const Tree& tree, const QueryRegion& region, Sink& sink)
      : tree_(tree), region_(region), sink_(sink) {}

  bool search() { return enter(tree_.nodes.front(), region_.search_area(tree_)) && flush(); }

  /// Queues a run for the scan as chunks of `max_lanes` entries, so that the scan is a single loop.
  /// It writes a fixed number of chunks and keeps those it needs, which saves a branch that could
  /// not be predicted.
  ///
  ///   run       [begin ................................ end)
  ///   chunks    [ 16 entries ][ 16 entries ][ the rest )      [ written, but not kept ]
  GW_ALWAYS_INLINE bool queue(Run run) {
    GW_ASSERT(run.begin <= run.end && run.end + max_lanes <= tree_.xs.size());
    hwy::Prefetch(&tree_.xs[run.begin]);
    hwy::Prefetch(&tree_.ys[run.begin]);
    hwy::Prefetch(&tree_.labels[run.begin]);
    while (true) {
      if (queued_ + chunks_at_once > chunks_.size() && !flush()) return false;
      for (std::uint32_t i = 0; i < chunks_at_once; ++i) {
        chunks_[queued_ + i] = {run.begin + i * max_lanes, run.end};
      }
      if (run.size() <= chunks_at_once * max_lanes) break;
      queued_ += chunks_at_once;
      run.begin += chunks_at_once * max_lanes;
    }
    queued_ += (run.size() + max_lanes - 1) / max_lanes;
    return true;
  }

  /// Scans the queued chunks, and hands their hits to the sink.
  bool flush() {
    if (queued_ == 0) return true;
    std::array<std::uint32_t, max_scan_entries + max_lanes> labels;
    std::array<double, WithDistances ? max_scan_entries + max_lanes : 1> storage;
    double* distances = WithDistances ? storage.data() : nullptr;
    const std::size_t count =
        scan(tree_, region_, {chunks_.data(), queued_}, labels.data(), distances);
    queued_ = 0;
    return sink_(std::span<const std::uint32_t>(labels.data(), count), distances);
  }

 private:
  static constexpr std::uint32_t chunks_at_once = 4;

  /// A block of more cells than this is compared with the region before its entries are scanned.
  static constexpr int max_small_block_cells = 256;

  GW_ALWAYS_INLINE bool enter(const Node& node, const Extent& search_area) {
    if (!intersects(search_area, node.bounds)) return true;
    const auto [low, high] = node.bounds;
    if (can_report_all({low.x, low.y, high.x, high.y}, search_area)) {
      return flush() && report_all(Block::whole(node));
    }
    return search(Block::overlapping(tree_, node, search_area), search_area);
  }

  GW_ALWAYS_INLINE bool search(const Block& block, const Extent& search_area) {
    if (block.cell_count() > max_small_block_cells) return search_large(block, search_area);
    return queue(block) &&
           (block.node->child_starts == none || search_children(block, search_area));
  }

  /// Queues the block's own entries, not those of its children.
  GW_ALWAYS_INLINE bool queue(const Block& block) {
    for (int row = block.first_row; row <= block.last_row; ++row) {
      if (!queue(block.entries(tree_, row))) return false;
    }
    return true;
  }

  GW_NOINLINE bool search_children(const Block& block, const Extent& search_area) {
    return block.for_each_child(tree_,
                                [&](const Node& child) { return enter(child, search_area); });
  }

  GW_NOINLINE bool search_large(const Block& block, const Extent& search_area) {
    const Extent extent = block.extent(tree_);
    if (region_.least_distance(tree_, extent) > region_.limit) return true;
    if (can_report_all(extent, search_area)) return flush() && report_all(block);
    const auto [first, second] = block.halves();
    return search(first, search_area) && search(second, search_area);
  }

  /// Whether every entry within `extent` is a hit that needs no scan. That is never so in a loose
  /// tree, which has spare entries. Comparing the widths rejects most cases cheaply.
  bool can_report_all(const Extent& extent, const Extent& search_area) const {
    return !WithDistances && extent.right - extent.left <= search_area.right - search_area.left &&
           !tree_.loose && tree_.teams.empty() && region_.window == nullptr &&
           region_.covers(extent);
  }

  bool report_all(const Block& block) {
    for (int row = block.first_row; row <= block.last_row; ++row) {
      const Run run = block.entries(tree_, row);
      if (!sink_(std::span(tree_.labels).subspan(run.begin, run.size()), nullptr)) return false;
    }
    return block.for_each_child(tree_,
                                [&](const Node& child) { return report_all(Block::whole(child)); });
  }

  const Tree& tree_;
  const QueryRegion& region_;
  Sink& sink_;
  std::array<Run, max_scan_entries / max_lanes> chunks_;
  std::size_t queued_ = 0;
};

}  // namespace gridwend::detail::spatial
