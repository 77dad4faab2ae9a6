#include "world/pieces.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "world/block_math.hpp"

namespace gridwend::detail {
namespace {

/// Finds the connected components of a block by joining runs, in the manner of He, Chao and Suzuki,
/// "A Run-Based Two-Scan Labeling Algorithm" (2008).
///
/// A run is a stretch of a row whose cells are joined by two-way moves. A union-find joins two runs
/// wherever a two-way move leads from one row to the next:
///
///     a a a # b b      Runs a and c are joined, and so are b and d.
///     # c # # d #      That makes two pieces.
///
/// A run is known by the index of its first cell. The lower index always becomes the root, so a
/// parent comes before its children, and one pass in reading order can label them all.
class Runs {
 public:
  explicit Runs(const MoveBlock& block) {
    std::iota(parents_, parents_ + block_cells, 0);
    const auto [across, right, down, left] = two_way_moves(block);
    for (int row = 0; row < block_side; ++row) starts_[row] = block.open[row] & ~(across[row] << 1);
    // Most moves between rows need no union. A move down is skipped if the move down on its left
    // joins the same two runs, and a diagonal if two straight moves join its ends.
    for (int row = 0; row + 1 < block_side; ++row)
      join(row, down[row] & ~((down[row] & across[row] & across[row + 1]) << 1), 0);

    for (int row = 0; row + 1 < block_side; ++row) {
      join(row, right[row] & ~(across[row] & down[row] >> 1) & ~(down[row] & across[row + 1]), 1);
      join(row, left[row] & ~((across[row] & down[row]) << 1) & ~(down[row] & across[row + 1] << 1),
           -1);
    }
  }

  /// Calls `visit(run, parent)` in reading order, so each run's parent is visited before it.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int row = 0; row < block_side; ++row) {
      for (const int column : Bits(starts_[row]))
        visit(index_at(column, row), parents_[index_at(column, row)]);
    }
  }

 private:
  /// Returns the root of the set that holds an open cell, and halves the path to it.
  int root(int column, int row) {
    int run = index_at(int(std::bit_width(starts_[row] & (bit(column + 1) - 1))) - 1, row);
    while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
    return run;
  }

  /// Joins the cell in each of these columns of `row` to the cell `shift` columns along in the next
  /// row.
  void join(int row, unsigned columns, int shift) {
    for (const int column : Bits(columns)) {
      const int above = root(column, row);
      const int below = root(column + shift, row + 1);
      parents_[std::max(above, below)] = std::uint8_t(std::min(above, below));
    }
  }

  BitRows starts_;
  std::uint8_t parents_[block_cells];
};

}  // namespace

Pieces::Pieces(const MoveBlock& block, Spares& spares) : open_(block.open) {
  if (block.kind == BlockKind::solid) return;
  whole_.border = ~std::uint64_t{0};
  if (block.kind == BlockKind::open) return;

  const Runs runs(block);
  int count = 0;
  runs.for_each([&](int run, int parent) { count += int(run == parent); });
  if (count == 1) return;

  if (spares.empty()) spares.push_back(make_owned<Split>());
  split_ = std::move(spares.back());
  spares.pop_back();
  Split& split = *split_;
  std::ranges::fill(split.labels, 0);
  split.pieces.assign(count, {});
  count = 0;
  // A root takes the next label, and any other run takes its parent's. Each run writes sixteen
  // labels whatever its length; later runs overwrite the excess, or it lands on blocked cells.
  runs.for_each([&](int run, int parent) {
    split.labels[run] = std::uint8_t(count);
    count += int(run == parent);
    std::memset(split.labels + run, split.labels[parent], block_side);
  });
  for (int along = 0; along < block_side; ++along) {
    for (const int side : {east, south, west, north}) {
      const int index = border_index(side, along);
      split.pieces[split.labels[index]].border |= std::uint64_t{is_open(index)}
                                                  << (8 * side + along);
    }
  }
}

int Pieces::cell_of(int label) const {
  GW_ASSERT(std::size_t(label) < all().size());
  // A label first appears at the start of its piece's first run, because a blocked cell only
  // repeats the label of an earlier run. Blocked cells before the first run have label 0, so that
  // label is found from the open cells.
  if (label > 0) return int(std::ranges::find(split_->labels, label) - split_->labels);
  int row = 0;
  while (open_[row] == 0) ++row;
  return index_at(std::countr_zero(open_[row]), row);
}

}  // namespace gridwend::detail
