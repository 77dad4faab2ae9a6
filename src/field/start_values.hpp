#pragma once

#include <array>

#include "field/block_search.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::detail {

/// Fails if a goal starts too far from 0.
Result<void> check_start(Goal goal);

/// Holds the start values that a field was given as whole arrays. They are laid out as its costs
/// are, so a block is seeded in one pass. A value counts only while its cell is open.
class StartValues {
 public:
  bool empty() const { return blocks_.empty(); }
  void clear();

  /// Takes a value for each position of a floor's bounds, or fails if one is out of range.
  Result<void> add_floor(const Atlas& atlas, const Floor& floor, std::span<const Cost> starts);

  /// Returns `no_way` if the cell has none.
  Cost at(CellId cell_id) const {
    const Block* block = find(block_of(cell_id));
    return block != nullptr ? block->starts[index_of(cell_id)] : no_way;
  }
  /// Returns whether the cell had one.
  bool remove(CellId cell_id);

  /// Prepares to start an empty search, and drops the values of floors that have gone.
  void begin_seeding(const Atlas& atlas);
  /// Hands blocks to the search until the budget is spent, and returns the work done.
  Work seed(BlockSearch& block_search, Work budget);
  bool is_seeded() const { return seeded_ == blocks_.size(); }
  /// Offers one block of the search its values.
  void lower(BlockSearch& block_search, BlockId id) const;

  /// Calls `visit(cell_id, start)` for each value on a floor that is still there.
  template <class Visit>
  void for_each(const Atlas& atlas, Visit&& visit) const {
    for (const Block& block : blocks_) {
      for (int index = 0; index < (block.is_live(atlas) ? block_cells : 0); ++index) {
        if (block.starts[index] != no_way) visit(cell_id_in(block.id, index), block.starts[index]);
      }
    }
  }

  void serialize(Archive& archive, const Atlas& atlas);
  std::size_t bytes() const {
    return blocks_.capacity() * sizeof(Block) + places_.capacity() * sizeof(std::uint32_t);
  }

 private:
  static constexpr std::uint32_t nowhere = ~std::uint32_t{0};

  struct Block {
    bool is_live(const Atlas& atlas) const {
      return atlas.holds_block(id) &&
             std::uint32_t(atlas.floor_of(cell_id_in(id, 0)).born) == floor_born;
    }

    BlockId id = 0;
    std::uint32_t floor_born = 0;  ///< This tells its floor from a later one in the same blocks.
    std::array<Cost, block_cells> starts;
  };

  const Block* find(BlockId id) const {
    return id < places_.size() && places_[id] != nowhere ? &blocks_[places_[id]] : nullptr;
  }
  void index_blocks(const Atlas& atlas);

  Vector<Block> blocks_;          ///< Blocks with no value are left out.
  Vector<std::uint32_t> places_;  ///< This has the index in `blocks_` of each block id.
  std::uint32_t seeded_ = 0;
};

}  // namespace gridwend::detail
