#include "crowd/agent.hpp"

namespace gridwend::detail {

MoverData::MoverData(const WorldState& world, MoverId mover, bool as_point,
                     std::span<const LayerWeight> layers, std::shared_ptr<Finder> searcher)
    : graph(*world.find_layer(mover)), is_point(as_point), id(mover), finder(std::move(searcher)) {
  overlay.layers.assign(layers.begin(), layers.end());
  if (!layers.empty()) (layered = make_owned<Graph>())->reset(graph.layer(), &overlay);
  const Rules& rules = graph.layer().rules();
  is_large = rules.reach > 0 && !is_point;
  is_rigid = !rules.grid.is_hex() && rules.grid.wrap == Wrap::none;
  if (!is_large) return;
  for (const Offset part : rules.footprint) {
    low = {std::min(low.x, part.x), std::min(low.y, part.y)};
    high = {std::max(high.x, part.x), std::max(high.y, part.y)};
    index_steps.push_back(part.y * block_side + part.x);
  }
}

bool bodies_overlap(const MoverData& first, CellId first_at, const MoverData& second,
                    CellId second_at) {
  if (first_at == second_at) return true;
  if (!first.is_large && !second.is_large) return false;
  const Atlas& atlas = first.graph.atlas();
  if (atlas.place(block_of(first_at)).floor != atlas.place(block_of(second_at)).floor) return false;
  if (first.is_rigid) {
    const Coords a = atlas.coords(first_at);
    const Coords b = atlas.coords(second_at);
    if (a.x + first.high.x < b.x + second.low.x || b.x + second.high.x < a.x + first.low.x ||
        a.y + first.high.y < b.y + second.low.y || b.y + second.high.y < a.y + first.low.y)
      return false;
  }
  bool found = false;
  first.for_each_cell(first_at, [&](CellId own) {
    if (!found) second.for_each_cell(second_at, [&](CellId other) { found |= own == other; });
  });
  return found;
}

}  // namespace gridwend::detail
