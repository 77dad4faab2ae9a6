#include "spatial/best_first.hpp"

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "spatial/occupancy.hpp"

namespace gridwend::detail::spatial {
namespace {

/// A priority queue of blocks, nearest first. It holds so few that a linear search with no branches
/// beats a heap. A key is the bits of a distance with the block's index in place of the lowest six,
/// so one integer minimum finds both.
class BlockQueue {
 public:
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == capacity; }

  void push(double distance, const Block& block) {
    GW_ASSERT(!full());
    // The bits of doubles that are not negative sort as the doubles do. A negative one becomes 0.
    const std::uint64_t bits = std::max(std::bit_cast<std::int64_t>(distance), std::int64_t{0});
    keys_[size_] = (bits & ~place_bits) | size_;
    blocks_[size_++] = block;
  }

  /// Removes the nearest block. Returns it with its distance rounded down, which is still a lower
  /// bound.
  std::pair<double, Block> pop() {
    GW_ASSERT(!empty());
    std::uint64_t least = keys_[--size_];
    for (std::size_t i = 0; i < size_; ++i) least = std::min(least, keys_[i]);
    const std::size_t place = least & place_bits;
    keys_[place] = (keys_[size_] & ~place_bits) | place;
    return {std::bit_cast<double>(least & ~place_bits),
            std::exchange(blocks_[place], blocks_[size_])};
  }

 private:
  static constexpr std::size_t capacity = 64;
  static constexpr std::uint64_t place_bits = capacity - 1;

  std::size_t size_ = 0;
  std::array<std::uint64_t, capacity> keys_;
  std::array<Block, capacity> blocks_;
};

/// Searches one tree for nearest neighbours, best first. This is Hjaltason and Samet's distance
/// browsing, as donar.umiacs.umd.edu/quadtree/nearest.html describes it, with only blocks queued.
///
/// It first scans the cells around the query, which usually hold the answer and otherwise tend to
/// give a limit. It then takes the other blocks in order of a lower bound on their distance, and
/// scans or splits each. The sink lowers the limit as it gets candidates. Once the nearest block
/// left is beyond the limit, so is every object that has not been scanned, and the search ends.
class BestFirstSearch {
 public:
  /// In a node whose objects all coincide, only the `max_coincident` lowest labels can count.
  BestFirstSearch(const Tree& tree, const QueryRegion& region, std::size_t max_coincident,
                  CandidateSink sink)
      : tree_(tree),
        region_(region),
        max_coincident_(max_coincident),
        sink_(sink),
        scanner_(tree, region_, *this) {}

  /// Runs the search, and returns the final limit.
  double run(std::size_t count) {
    const Block start = cells_around(count);
    queue(start);
    scanner_.flush();
    start_ = start;
    search(Block::whole(tree_.nodes.front()));
    while (!deferred_.empty()) {
      const auto [distance, block] = deferred_.pop();
      if (distance > region_.limit) break;
      search(block);
    }
    return region_.limit;
  }

  /// Receives the hits of `scanner_`, which sees the new limit through its reference to `region_`.
  bool operator()(std::span<const std::uint32_t> labels, const double* distances) {
    if (!labels.empty()) region_.limit = sink_(labels, distances);
    return true;
  }

 private:
  /// Scanning this many entries takes about as long as splitting a block and deferring its parts.
  static constexpr std::uint32_t max_scan_cost = 256;

  /// Returns a small block around the query that should hold `count` objects. If even the widest
  /// that it tries falls far short, it returns the narrowest.
  Block cells_around(std::size_t count) const {
    constexpr int widest = 8;
    const Block nearby = Block::around(tree_, region_.core, 1);
    for (const int more : {0, 2, widest}) {
      const Block block = nearby.grown(more);
      const std::size_t spares = tree_.loose ? block.cell_count() / 8 + count / 2 : 0;
      if (block.entry_count(tree_) >= (more < widest ? count : count / 2) + spares) return block;
    }
    return nearby;
  }

  /// Trims a block to the cells within the limit, and then scans it or defers its parts.
  void search(Block block) {
    if (region_.limit < any_distance && (block.cell_count() > 16 || block.node == start_.node)) {
      const Extent area = region_.search_area(tree_, block.extent(tree_));
      block = block.intersection(Block::overlapping(tree_, *block.node, area));
      if (block.is_empty()) return;
    }
    if (is_cheap_to_scan(block)) {
      if (!start_.holds(block)) queue(block);
      block.for_each_child(tree_, [&](const Node& child) {
        enter(child);
        return true;
      });
      scanner_.flush();
    } else if (block.columns() > 4 || block.rows() > 4) {
      for_each_occupied_part(tree_, block, [&](const Block& part) { defer(part); });
    } else {
      const auto [first, second] = block.halves();
      defer(first);
      defer(second);
    }
  }

  /// Defers a child node, unless it is a small leaf and there is a limit: then a scan costs less.
  void enter(const Node& node) {
    const Run all = tree_.entries(node, 0, node.cell_count() - 1);
    if (node.child_starts != none || all.size() > max_scan_cost || &node == start_.node ||
        region_.limit == any_distance)
      return defer(Block::whole(node));
    const auto [low, high] = node.bounds;
    if (region_.least_distance(tree_, {low.x, low.y, high.x, high.y}) <= region_.limit)
      scanner_.queue(all);
  }

  /// Queues a block that may hold a match. If the queue is full, the block is searched at once,
  /// since the order affects only the speed.
  GW_ALWAYS_INLINE void defer(const Block& block) {
    const double distance = region_.least_distance(tree_, block.extent(tree_));
    if (distance > region_.limit) return;
    deferred_.full() ? search(block) : deferred_.push(distance, block);
  }

  /// Whether scanning a block costs less than splitting it. A child counts as 16 entries.
  bool is_cheap_to_scan(const Block& block) const {
    if (start_.holds(block) || block.cell_count() == 1) return true;
    if (block.rows() > 32) return false;
    std::uint32_t cost = 0;
    for (int row = block.first_row; row <= block.last_row && cost <= max_scan_cost; ++row)
      cost += block.entries(tree_, row).size() + 16 * block.child_range(tree_, row).size();
    return cost <= max_scan_cost;
  }

  /// Queues a block's own entries for the scan, apart from those of `start_`.
  void queue(const Block& block) {
    if (const auto [low, high] = block.node->bounds; low == high && block.node->cell_count() == 1) {
      if (block.node != start_.node) queue_coincident(*block.node);
      return;
    }
    for (int row = block.first_row; row <= block.last_row; ++row) {
      Run run = block.entries(tree_, row);
      if (block.node == start_.node && row >= start_.first_row && row <= start_.last_row) {
        const Run seen = start_.entries(tree_, row);
        if (run.begin < seen.begin) scanner_.queue(Run{run.begin, std::min(run.end, seen.begin)});
        run.begin = std::clamp(seen.end, run.begin, run.end);
      }
      scanner_.queue(run);
    }
  }

  /// Queues those entries of a node whose objects all coincide that may be among the nearest.
  void queue_coincident(const Node& node) {
    const Run run = tree_.entries(node, 0, 0);
    if (!tree_.loose) {  // A tree that is never edited keeps each cell's labels in order.
      const auto size = std::uint32_t(std::min<std::size_t>(run.size(), max_coincident_));
      scanner_.queue(Run{run.begin, run.begin + size});
    } else if (max_coincident_ > max_cutoff_count || run.size() < 16 * max_coincident_ + 128) {
      scanner_.queue(run);  // Too few would be left out to pay for choosing.
    } else {
      for_each_lowest({&tree_.labels[run.begin], tree_.objects_in(node, 0).size()}, max_coincident_,
                      [&](std::uint32_t i) {
                        scanner_.queue(Run{run.begin + i, run.begin + i + 1});
                      });
    }
  }

  const Tree& tree_;
  QueryRegion region_;
  std::size_t max_coincident_;
  CandidateSink sink_;
  RangeSearch<true, BestFirstSearch> scanner_;
  Block start_{};  ///< These cells were scanned first, and must not be scanned again.
  BlockQueue deferred_;
};

}  // namespace

void search_best_first(const IndexView& index, QueryRegion region, std::size_t count,
                       bool accepts_all, CandidateSink sink) {
  index.for_each_pass(region, [&](const Tree& tree, const QueryRegion& copy) {
    // If only their labels tell them apart, `count` of the objects at one position are enough.
    const bool are_alike = accepts_all && tree.teams.empty() && tree.radii.empty();
    region.limit = BestFirstSearch(tree, copy, are_alike ? count : tree.xs.size(), sink).run(count);
    return true;
  });
}

}  // namespace gridwend::detail::spatial
