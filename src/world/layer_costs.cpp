#include "world/layer_costs.hpp"

#include "base/errors.hpp"
#include "world/atlas.hpp"
#include "world/block_math.hpp"

namespace gridwend::detail {

const std::uint16_t* LayerCosts::read(CellId first, int count, std::uint16_t* spare) const {
  const Code code = code_of(block_of(first));
  if (code.kind == dense) return &arrays_.items[code.number][index_of(first)];
  if (code.kind == uniform) {
    std::fill_n(spare, count, std::uint16_t(code.number));
    return spare;
  }
  // A table of bits, unlike a shift by the column, lets the compiler use vectors.
  static constexpr BitRows column_bits = [] {
    BitRows bits{};
    for (int column = 0; column < block_side; ++column) bits[column] = std::uint16_t(bit(column));
    return bits;
  }();
  const Mask mask = masks_.items[code.number];
  for (int row = row_of(first); row <= row_of(first + count - 1); ++row) {
    for (int column = 0; column < block_side; ++column) {
      spare[index_at(column, row)] =
          (mask.bits[row] & column_bits[column]) != 0 ? mask.values[1] : mask.values[0];
    }
  }
  return spare + index_of(first);
}

LayerCosts::Values LayerCosts::values(BlockId id) const {
  Values all;
  const std::uint16_t* found = read(cell_id_in(id, 0), block_cells, all.data());
  if (found != all.data()) std::copy_n(found, block_cells, all.data());
  return all;
}

template <class Item>
std::uint32_t LayerCosts::Store<Item>::add(const Item& item) {
  if (vacant.empty()) {
    // A game may have a layer for each agent, so little room is left spare.
    if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 8 + 1);
    vacant.reserve(items.capacity());
    items.push_back(item);
    return std::uint32_t(items.size() - 1);
  }
  const std::uint32_t number = vacant.back();
  vacant.pop_back();
  items[number] = item;
  return number;
}

LayerCosts::Code LayerCosts::encode(const Values& values) {
  std::uint16_t least = barred;
  std::uint16_t most = 0;
  for (const std::uint16_t value : values) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
  if (least == most) return uniform_code(least);
  std::uint8_t is_most[block_cells];
  std::uint8_t has_others = 0;
  for (int i = 0; i < block_cells; ++i) {
    is_most[i] = std::uint8_t(values[i] == most);
    has_others |= std::uint8_t(values[i] != most) & std::uint8_t(values[i] != least);
  }
  if (has_others != 0) return {arrays_.add(values), dense, most == barred};
  return {masks_.add({odd_cells(is_most), {least, most}}), masked, most == barred};
}

void LayerCosts::replace(BlockId id, Code code) {
  const Code old = std::exchange(codes_[id], code);
  if (old.kind != uniform)
    (old.kind == dense ? arrays_.vacant : masks_.vacant).push_back(old.number);
}

void LayerCosts::write(BlockId id, const Values& values) {
  if (id >= codes_.size()) codes_.resize(id + 1, uniform_code(background_));
  replace(id, encode(values));
}

void LayerCosts::reset(BlockId first, BlockId count) {
  for (BlockId id = first; id < first + count && id < codes_.size(); ++id)
    replace(id, uniform_code(background_));
}

void LayerCosts::clear(std::uint16_t new_background) {
  background_ = new_background;
  codes_ = Vector<Code>();
  masks_ = Store<Mask>();
  arrays_ = Store<Values>();
  log.forget();
}

void LayerCosts::copy_from(const LayerCosts& other) {
  clear(other.background_);
  edited_at = cleared_at = 0;
  for (BlockId id = 0; id < other.codes_.size(); ++id) {
    const Code code = other.codes_[id];
    if (code.kind != uniform || code.number != background_) write(id, other.values(id));
  }
  edited_at = other.edited_at;
  cleared_at = other.cleared_at;
}

void LayerCosts::serialize(Archive& archive, const Atlas& atlas) {
  archive(background_);
  Vector<BlockId> written;
  for (BlockId id = 0; id < codes_.size(); ++id) {
    if (codes_[id].kind != uniform || codes_[id].number != background_) written.push_back(id);
  }
  archive(Packed{written});
  const auto is_on_map = [&](BlockId id) { return atlas.holds_block(id); };
  if (!archive.require(std::ranges::all_of(written, is_on_map), "a cost layer is off the map"))
    return;
  // A bar is stored as 0 and a cost as one more than itself, so that a mask packs into few bits.
  archive.packed(written.size() * block_cells,
                 [&](std::size_t first, std::span<std::uint32_t> cells) {
                   const BlockId id = written[first / block_cells];
                   Values block = values(id);
                   for (int i = 0; i < block_cells; ++i) {
                     if (archive.is_loading())
                       block[i] = std::uint16_t(cells[i] - 1);
                     else
                       cells[i] = std::uint16_t(block[i] + 1);
                   }
                   if (archive.is_loading()) write(id, block);
                 });
}

bool CostLayers::empty() const {
  for (std::uint32_t slot = 0; slot < ids.slot_count(); ++slot) {
    if (ids.id_in(slot)) return false;
  }
  return true;
}

void CostLayers::list_live(std::span<const LayerWeight> named,
                           std::vector<LayerWeight>& live) const {
  live.clear();
  std::ranges::copy_if(named, std::back_inserter(live),
                       [&](const LayerWeight& one) { return find(one.layer) != nullptr; });
}

Result<void> check_layers(std::span<const LayerWeight> named, const CostLayers* layers) {
  for (const auto& [id, weight] : named) {
    if (layers != nullptr && layers->find(id) == nullptr) return stale_id("cost layer", "world");
    GW_TRY(check_between("a layer's weight", weight, 0, max_entry_cost));
  }
  return {};
}

}  // namespace gridwend::detail
