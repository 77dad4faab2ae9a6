#include "field/start_values.hpp"

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_seeded_block = 96;

bool is_out_of_range(Cost start) {
  return (unsigned(start) + unsigned{max_start} > 2U * max_start) & (start != no_way);
}

/// Copies the values of the block at `corner` out of the array of its floor.
void read_starts(const Lattice& lattice, Coords corner, std::span<const Cost> starts, Cost* out) {
  const bool is_plain =
      lattice.is_verbatim() && lattice.contains(corner + Offset{block_side - 1, block_side - 1});
  for (int row = 0; row < block_side; ++row, out += block_side) {
    if (is_plain) {
      std::copy_n(&starts[std::size_t(corner.y + row) * lattice.width() + corner.x], block_side,
                  out);
      continue;
    }
    for (int column = 0; column < block_side; ++column) {
      const Coords coords = corner + Offset{column, row};
      out[column] = lattice.contains(coords) ? starts[lattice.array_index(coords)] : no_way;
    }
  }
}

}  // namespace

void StartValues::clear() {
  blocks_.clear();
  places_.clear();
  seeded_ = 0;
}

Result<void> StartValues::add_floor(const Atlas& atlas, const Floor& floor,
                                    std::span<const Cost> starts) {
  if (const std::size_t most = blocks_.size() + floor.slot_count(); most > blocks_.capacity()) {
    GW_TRY(check_memory("the start values", (most + blocks_.size()) * sizeof(Block)));
    blocks_.reserve(most + blocks_.size());
  }
  Block block{0, std::uint32_t(floor.born), {}};
  for (block.id = floor.first_block; block.id < floor.first_block + floor.slot_count();
       ++block.id) {
    read_starts(floor.lattice, atlas.coords(cell_id_in(block.id, 0)), starts, block.starts.data());
    int given = 0;
    int wrong = 0;
    for (const Cost start : block.starts) {
      given += int(start != no_way);
      wrong += int(is_out_of_range(start));
    }
    if (wrong > 0) {
      const auto index =
          int(std::ranges::find_if(block.starts, is_out_of_range) - block.starts.begin());
      return check_start({atlas.cell(cell_id_in(block.id, index)), block.starts[index]});
    }
    if (given > 0) blocks_.push_back(block);
  }
  return {};
}

Result<void> check_start(Goal goal) {
  if (goal.start >= -max_start && goal.start <= max_start) return {};
  return fail(ErrorCode::too_large, "goal ", goal.cell, " starts at ", goal.start, ", more than ",
              max_start, " from 0");
}

bool StartValues::remove(CellId cell_id) {
  if (at(cell_id) == no_way) return false;
  blocks_[places_[block_of(cell_id)]].starts[index_of(cell_id)] = no_way;
  return true;
}

void StartValues::index_blocks(const Atlas& atlas) {
  places_.assign(empty() ? 0 : atlas.block_count(), nowhere);
  for (std::uint32_t place = 0; place < blocks_.size(); ++place) places_[blocks_[place].id] = place;
}

void StartValues::begin_seeding(const Atlas& atlas) {
  seeded_ = 0;
  places_.clear();
  std::erase_if(blocks_, [&](const Block& block) { return !block.is_live(atlas); });
  index_blocks(atlas);
}

Work StartValues::seed(BlockSearch& block_search, Work budget) {
  Work work = 0;
  for (; !is_seeded() && work < budget; ++seeded_, work += work_per_seeded_block) {
    // Only a forged save goes on seeding after a floor has gone.
    if (blocks_[seeded_].is_live(block_search.graph().atlas()))
      lower(block_search, blocks_[seeded_].id);
  }
  return work;
}

// A block joins the search even if none of its values counts yet, so that a repair will find it.
void StartValues::lower(BlockSearch& block_search, BlockId id) const {
  const Block* block = find(id);
  if (block == nullptr) return;
  CostBlock& cost_block = block_search.cost_block(id);
  const std::uint16_t* entry = block_search.graph().block(id).entry;
  const Cost limit = block_search.limit();
  int lowered = 0;
  for (int index = 0; index < block_cells; ++index) {
    const Cost start = block->starts[index];
    const Cost old = cost_block.cost[index];
    const int counts = int(entry[index] != 0) & int(start <= limit) & int(start < old);
    cost_block.cost[index] = counts != 0 ? start : old;
    lowered |= counts;
  }
  if (lowered != 0) block_search.wake(cost_block);
}

void StartValues::serialize(Archive& archive, const Atlas& atlas) {
  archive.list(blocks_.size(), [&](std::size_t place) {
    Block& block = archive.is_loading() ? blocks_.emplace_back() : blocks_[place];
    archive.nest([&] {
      archive(block.id, block.floor_born);
      archive.packed(block_cells, [&](std::size_t first, std::span<std::uint32_t> group) {
        if (archive.is_loading()) {
          std::ranges::copy(group, block.starts.begin() + std::ptrdiff_t(first));
        } else {
          std::copy_n(&block.starts[first], group.size(), group.begin());
        }
      });
    });
    archive.require(
        block.id < atlas.block_count() && std::ranges::none_of(block.starts, is_out_of_range),
        "a start value is off the map, or too far from 0");
  });
  archive(seeded_);
  if (!archive.is_loading()) return;
  for_each(atlas, [&](CellId cell_id, Cost) {
    archive.require(atlas.holds(cell_id), "a start value is off the map");
  });
  archive.require(seeded_ <= blocks_.size(), "more start values are seeded than there are")
      ? index_blocks(atlas)
      : clear();
}

}  // namespace gridwend::detail
