#include "spatial/nearest.hpp"

#include "spatial/outline.hpp"

namespace gridwend::detail::spatial {
namespace {

/// Blocks that wait to be searched. They are few, so a pass without branches beats a heap.
class Agenda {
 public:
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == capacity; }

  void push(double distance, const Block& block) {
    // The bits of doubles that are not negative order as they do.
    const std::uint64_t bits = std::max(std::bit_cast<std::int64_t>(distance), std::int64_t{0});
    keys_[size_] = (bits & ~place_bits) | size_;
    blocks_[size_++] = block;
  }

  /// The nearest block, and its distance rounded down.
  std::pair<double, Block> pop() {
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

/// Searches one tree. The cells around the probe mostly hold the answer, and otherwise bound it for
/// a search of the rest, nearest block first.
class NearestSearch {
 public:
  /// `on_one_spot` is how many objects are worth offering from one position.
  NearestSearch(const Tree& tree, const Probe& probe, std::size_t on_one_spot, Offer offer)
      : tree_(tree),
        probe_(probe),
        on_one_spot_(on_one_spot),
        offer_(offer),
        sweep_(tree, probe_, *this) {}

  /// Returns the limit that is left.
  double run(std::size_t count) {
    const Block start = cells_around(count);
    queue(start);
    sweep_.flush();
    start_ = start;
    search(Block::whole(tree_.nodes.front()));
    while (!agenda_.empty()) {
      const auto [distance, block] = agenda_.pop();
      if (distance > probe_.limit) break;
      search(block);
    }
    return probe_.limit;
  }

  bool operator()(std::span<const std::uint32_t> labels, const double* distances) {
    if (!labels.empty()) probe_.limit = offer_(labels, distances);
    return true;
  }

 private:
  /// Scanning this many entries takes about as long as putting off the parts of a block.
  static constexpr std::uint32_t light_weight = 256;

  /// A few cells that should hold `count` objects. If even the widest falls far short, the nearest.
  Block cells_around(std::size_t count) const {
    constexpr int widest = 8;
    const Block nearby = Block::around(tree_, probe_.core, 1);
    for (const int more : {0, 2, widest}) {
      const Block block = nearby.grown(more);
      const std::size_t spares = tree_.loose ? block.cell_count() / 8 + count / 2 : 0;
      if (block.entry_count(tree_) >= (more < widest ? count : count / 2) + spares) return block;
    }
    return nearby;
  }

  void search(Block block) {
    if (probe_.limit < any_distance && (block.cell_count() > 16 || block.node == start_.node)) {
      const Extent reach = probe_.reach(tree_, block.extent(tree_));
      block = block.cut_to(Block::under(tree_, *block.node, reach));
      if (block.is_empty()) return;
    }
    if (is_light(block)) {
      if (!start_.holds(block)) queue(block);
      block.for_each_child(tree_, [&](const Node& child) {
        enter(child);
        return true;
      });
      sweep_.flush();
    } else if (block.columns() > 4 || block.rows() > 4) {
      for_each_patch(tree_, block, [&](const Block& part) { put_off(part); });
    } else {
      const auto [first, second] = block.halves();
      put_off(first);
      put_off(second);
    }
  }

  /// Once there is a limit, a small leaf costs less to scan than to put off.
  void enter(const Node& node) {
    const Run all = tree_.entries(node, 0, node.cell_count() - 1);
    if (node.branches != none || all.size() > light_weight || &node == start_.node ||
        probe_.limit == any_distance)
      return put_off(Block::whole(node));
    const auto [low, high] = node.bounds;
    if (probe_.least_distance(tree_, {low.x, low.y, high.x, high.y}) <= probe_.limit)
      sweep_.queue(all);
  }

  [[gnu::always_inline]] void put_off(const Block& block) {
    const double distance = probe_.least_distance(tree_, block.extent(tree_));
    if (distance > probe_.limit) return;
    agenda_.full() ? search(block) : agenda_.push(distance, block);
  }

  /// Whether a block holds so little that scanning it costs less than cutting it.
  bool is_light(const Block& block) const {
    if (start_.holds(block) || block.cell_count() == 1) return true;
    if (block.rows() > 32) return false;
    std::uint32_t weight = 0;
    for (int row = block.first_row; row <= block.last_row && weight <= light_weight; ++row)
      weight += block.entries(tree_, row).size() + 16 * block.branches(tree_, row).size();
    return weight <= light_weight;
  }

  /// Queues the block's own entries, but not those of the start again.
  void queue(const Block& block) {
    const auto [low, high] = block.node->bounds;
    for (int row = block.first_row; row <= block.last_row; ++row) {
      Run run = block.entries(tree_, row);
      if (low == high) run.end = run.begin + std::min<std::size_t>(run.size(), on_one_spot_);
      if (block.node == start_.node && row >= start_.first_row && row <= start_.last_row) {
        const Run seen = start_.entries(tree_, row);
        if (run.begin < seen.begin) sweep_.queue(Run{run.begin, std::min(run.end, seen.begin)});
        run.begin = std::clamp(seen.end, run.begin, run.end);
      }
      sweep_.queue(run);
    }
  }

  const Tree& tree_;
  Probe probe_;
  std::size_t on_one_spot_;
  Offer offer_;
  Sweep<true, NearestSearch> sweep_;
  Block start_{};
  Agenda agenda_;
};

}  // namespace

void offer_nearest(const Forest& forest, Probe probe, std::size_t count, bool takes_any,
                   Offer offer) {
  forest.for_each_pass(probe, [&](const Tree& tree, const Probe& copy) {
    // The layout keeps the order of the labels within a cell, until the tree is edited.
    const bool first_will_do = takes_any && !tree.loose && tree.teams.empty();
    probe.limit =
        NearestSearch(tree, copy, first_will_do ? count : tree.xs.size(), offer).run(count);
    return true;
  });
}

}  // namespace gridwend::detail::spatial
