#include "world/layer_sum.hpp"

#include "world/block_math.hpp"

namespace gridwend::detail {

void LayerSum::add_to(CellId first, int count, std::uint16_t* costs) const {
  for_each([&](const LayerCosts& layer, int weight) {
    if (layer.is_zero(block_of(first))) return;
    std::uint16_t spare[block_cells];
    add_weighted(layer.read(first, count, spare), weight, count, costs);
  });
}

LayerSum::Effect LayerSum::around(BlockId id, int margin) const {
  Effect effect;
  const auto look_at = [&](BlockId nearby, auto...) {
    for_each([&](const LayerCosts& layer, int) {
      effect.has_costs |= !layer.is_zero(nearby);
      effect.has_bars |= layer.has_bars(nearby);
    });
  };
  const Coords corner = atlas->coords(cell_id_in(id, 0));
  const int last = block_side - 1 + margin;
  atlas->floor_of(cell_id_in(id, 0))
      .for_each_block(corner + Offset{-margin, -margin}, corner + Offset{last, last}, look_at);
  return effect;
}

bool LayerSum::bars_all_of(BlockId id) const {
  bool is_barred = false;
  for_each([&](const LayerCosts& layer, int) { is_barred |= layer.is_all_barred(id); });
  return is_barred;
}

}  // namespace gridwend::detail
