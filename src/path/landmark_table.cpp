#include "path/landmark_table.hpp"

#include <cstring>

#include "path/jump_search.hpp"
#include "world/block_math.hpp"

namespace gridwend::detail {
namespace {

/// Returns the cells from which a diagonal is barred though the steps on both sides of it are not.
BitRows corners_of(const MoveBlock& block) {
  std::uint8_t is_corner[block_cells];
  for (int i = 0; i < block_cells; ++i) {
    const std::uint8_t moves = block.moves[outgoing][i];
    const auto beside = std::uint8_t(moves << 1 & (moves >> 1 | moves << 7));
    is_corner[i] = std::uint8_t((beside & ~moves & 0xAA) != 0);
  }
  return odd_cells(is_corner);
}

/// Returns the block's landmark costs, which it first makes if no field has reached it yet.
LandmarkBlock& block_to_write(LandmarkTable& table, BlockId id) {
  table.rounded_bits[id].resize((table.shift + 1) / 2);
  if (table.blocks[id] == nullptr) {
    LandmarkBlock* fresh = table.pool.take();
    std::memset(fresh->landmark_costs, 0xFF, sizeof fresh->landmark_costs);
    table.blocks[id] = fresh;
  }
  return const_cast<LandmarkBlock&>(*table.blocks[id]);
}

void store_border(LandmarkTable& table, BlockId id, int field, const CostBlock* costs) {
  BorderCosts border;
  for (int side = 0; side < 4; ++side) {
    for (int along = 0; along < block_side; ++along)
      border[side][along] = costs != nullptr ? costs->cost[border_index(2 * side, along)] : no_way;
  }
  LandmarkBlock& block = block_to_write(table, id);
  for (int side = 0; side < 4; ++side) {
    for (int along = 0; along < block_side; ++along)
      block.landmark_costs[side][field][along] = table.to_landmark_cost(border[side][along]);
  }
  int lowest = 0;
  for (RoundedBits& bits : table.rounded_bits[id]) {
    for (int along = 0; along < block_side; ++along) {
      const auto pair = [&](int side) { return (border[side][along] >> lowest & 3) << 2 * side; };
      bits.pairs[field][along] = std::uint8_t(pair(0) | pair(1) | pair(2) | pair(3));
    }
    lowest += 2;
  }
}

// With an odd shift the highest of the rounded bits repeats the lowest of the landmark cost.
Cost cost_on_border(const LandmarkTable& table, BlockId id, int field, int side, int along) {
  if (table.blocks[id] == nullptr) return no_way;
  const LandmarkCost rounded = table.blocks[id]->landmark_costs[side][field][along];
  if (rounded == highest_landmark_cost) return no_way;
  Cost cost = Cost{rounded} << table.shift;
  int lowest = 0;
  for (const RoundedBits& bits : table.rounded_bits[id]) {
    cost |= (bits.pairs[field][along] >> 2 * side & 3) << lowest;
    lowest += 2;
  }
  return cost;
}

}  // namespace

Cost LandmarkTable::exact_cost(CellId cell_id, int field) const {
  Cost cost = no_way;
  if (leaving[index_of(cell_id)] == 0) {
    const auto found = link_ends.find(cell_id);
    return found != link_ends.end() ? found->second[field] : cost;
  }
  for_each_border_place(index_of(cell_id), [&](int side, int along) {
    cost = cost_on_border(*this, block_of(cell_id), field, side, along);
  });
  return cost;
}

void LandmarkTable::set_exact_cost(CellId cell_id, int field, Cost cost) {
  if (leaving[index_of(cell_id)] == 0) {
    const auto [end, is_new] = link_ends.try_emplace(cell_id);
    if (is_new) end->second.fill(no_way);
    end->second[field] = cost <= highest_kept() ? cost : no_way;
    return;
  }
  LandmarkBlock& block = block_to_write(*this, block_of(cell_id));
  for_each_border_place(index_of(cell_id), [&](int side, int along) {
    block.landmark_costs[side][field][along] = to_landmark_cost(cost);
    Cost rest = cost;
    for (RoundedBits& bits : rounded_bits[block_of(cell_id)]) {
      std::uint8_t& pairs = bits.pairs[field][along];
      pairs = std::uint8_t((pairs & ~(3 << 2 * side)) | (rest & 3) << 2 * side);
      rest >>= 2;
    }
  });
}

BorderCosts LandmarkTable::border_costs(BlockId id, int field) const {
  BorderCosts border;
  for (int side = 0; side < 4; ++side) {
    for (int along = 0; along < block_side; ++along)
      border[side][along] = cost_on_border(*this, id, field, side, along);
  }
  return border;
}

void LandmarkTable::store(const MoveLayer& layer, BlockId id, int field, const CostBlock* costs) {
  const auto cost_at = [&](int index) { return costs != nullptr ? costs->cost[index] : no_way; };
  if (costs != nullptr || blocks[id] != nullptr) store_border(*this, id, field, costs);
  const std::span<const Link> links = layer.links_in(id);
  for (auto end = link_ends.lower_bound(cell_id_in(id, 0));
       end != link_ends.end() && block_of(end->first) == id;) {
    const bool is_linked =
        std::ranges::binary_search(links, index_of(end->first), {}, &Link::index);
    end = is_linked ? std::next(end) : link_ends.erase(end);
  }
  for (const Link& link : links) {
    if (leaving[link.index] == 0)
      set_exact_cost(cell_id_in(id, link.index), field, cost_at(link.index));
  }
  if (!lists_corners) return;
  auto corner = corner_index[id].costs.begin();
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (const int cell : Bits(corner_index[id].cells[quarter]))
      corner++->landmark_costs[field] = to_landmark_cost(cost_at(64 * quarter + cell));
  }
}

void LandmarkTable::grow_to(BlockId count) {
  if (count > blocks.size()) {
    ++version;
    rounded_bits.resize(count);
    blocks.resize(count);
  }
  if (lists_corners) corner_index.resize(blocks.size());
}

void LandmarkTable::forget_block(BlockId id) {
  if (const LandmarkBlock* old = std::exchange(blocks[id], nullptr))
    pool.give_back(const_cast<LandmarkBlock*>(old));
}

void LandmarkTable::list_corners(const MoveLayer& layer, BlockId id) {
  if (!lists_corners || id >= layer.atlas().block_count() || !layer.atlas().holds_block(id) ||
      !JumpSearch::suits(layer, layer.atlas().floor_of(cell_id_in(id, 0))))
    return;
  CornerIndex index;
  std::memcpy(index.cells, corners_of(layer.block(id)).data(), sizeof index.cells);
  if (std::ranges::equal(index.cells, corner_index[id].cells)) return;
  int count = 0;
  for (int quarter = 0; quarter < 4; ++quarter) {
    index.first[quarter] = std::uint8_t(count);
    count += std::popcount(index.cells[quarter]);
  }
  index.costs.resize(count);
  corner_index[id] = std::move(index);
}

std::size_t LandmarkTable::bytes() const {
  std::size_t total = pool.bytes() + blocks.capacity() * sizeof(void*) +
                      link_ends.size() * sizeof *link_ends.begin();
  for (const Vector<RoundedBits>& bits : rounded_bits)
    total += sizeof(Vector<RoundedBits>) + bits.capacity() * sizeof(RoundedBits);
  for (const CornerIndex& index : corner_index)
    total += sizeof index + index.costs.capacity() * sizeof(CellLandmarkCosts);
  return total;
}

}  // namespace gridwend::detail
