#include "turns/fog.hpp"

#include <algorithm>

#include "grid/wedge.hpp"

namespace gridwend::detail {

void Fog::reset(const MoveLayer& mover, const TurnOptions& options, bool is_lifted) {
  mover_ = &mover;
  options_ = &options;
  layers_ = options.layers != nullptr ? &LayerStore::of(*options.layers) : nullptr;
  is_on_ = !is_lifted && !options.omniscient &&
           (options.is_known || (layers_ != nullptr && layers_->has(TurnLayer::unknown)));
}

std::optional<Cell> Fog::shifted(Cell cell, Offset offset) const {
  if (offset == Offset{}) return cell;
  const Lattice& lattice = floor_of(cell).lattice;
  const Site site = lattice.to_site(cell);
  const std::optional<Site> other =
      lattice.wrapped(site + lattice.displacement(lattice.parity(site), offset));
  return other ? std::optional(lattice.to_cell(*other, cell.floor)) : std::nullopt;
}

bool Fog::hides_cell(Cell cell) const {
  const Floor& floor = floor_of(cell);
  bool unknown = false;
  if (const FloorLayers* layers = layers_ != nullptr ? layers_->find(floor) : nullptr) {
    unknown = layers->at(TurnLayer::unknown, floor.offset(floor.lattice.to_site(cell))) == 1;
  }
  return unknown || (options_->is_known && !options_->is_known(cell));
}

bool Fog::hides_position(Cell position) const {
  const Footprint& footprint = mover_->rules().footprint;
  return is_on_ && std::any_of(footprint.begin(), footprint.end(), [&](Offset part) {
           const std::optional<Cell> cell = shifted(position, part);
           return cell && hides_cell(*cell);
         });
}

bool Fog::is_near(Cell position) const {
  if (hides_position(position)) return true;
  const std::span<const Offset> steps = mover_->rules().grid.directions();
  return std::any_of(steps.begin(), steps.end(), [&](Offset step) {
    const std::optional<Cell> other = shifted(position, step);
    return other && hides_position(*other);
  });
}

bool Fog::seems_barred(Cell cell, Offset side) const {
  const Floor& floor = floor_of(cell);
  const Site site = floor.lattice.to_site(cell);
  const int direction = floor.lattice.direction(floor.lattice.parity(site), side);
  if ((floor.barriers_at(site)[outgoing] & bit(direction)) == 0) return false;
  const std::optional<Cell> other = shifted(cell, side);
  return other && !hides_cell(cell) && !hides_cell(*other);
}

bool Fog::seems_open(Cell position) const {
  const Rules& rules = mover_->rules();
  const Floor& floor = floor_of(position);
  for (const Offset part : rules.footprint) {
    const std::optional<Cell> cell = shifted(position, part);
    if (!cell) return false;
    if (hides_cell(*cell)) continue;
    const Site site = floor.lattice.to_site(*cell);
    if (rules.crawl_pace == 0 && floor.is_crawl(site)) return false;
    const auto terrain = std::size_t(floor.terrain[floor.offset(site)]);
    if ((terrain < rules.costs.size() ? rules.costs[terrain] : terrain) == 0) return false;
    if (floor.barriers.empty()) continue;
    for (const Offset side : rules.grid.directions()) {
      const Offset next{part.x + side.x, part.y + side.y};
      if (is_diagonal_step(rules.grid, side) || !seems_barred(*cell, side)) continue;
      const bool is_inside = std::count(rules.footprint.begin(), rules.footprint.end(), next) != 0;
      const std::optional<Cell> other = shifted(*cell, side);
      if (is_inside && other && seems_barred(*other, {-side.x, -side.y})) return false;
    }
  }
  return true;
}

bool Fog::seems_passable(Cell position, Offset step) const {
  const Rules& rules = mover_->rules();
  const bool is_diagonal = is_diagonal_step(rules.grid, step);
  const Offset across{step.x, 0};
  const Offset down{0, step.y};
  const auto is_barred_via = [&](Cell cell, Offset first, Offset second) {
    const std::optional<Cell> halfway = shifted(cell, first);
    return halfway && (seems_barred(cell, first) || seems_barred(*halfway, second));
  };
  const auto is_barred = [&](Offset part) {
    const std::optional<Cell> cell = shifted(position, part);
    if (!cell || !shifted(*cell, step)) return false;
    return is_diagonal ? is_barred_via(*cell, across, down) || is_barred_via(*cell, down, across)
                       : seems_barred(*cell, step);
  };
  if (!floor_of(position).barriers.empty() &&
      std::any_of(rules.footprint.begin(), rules.footprint.end(), is_barred)) {
    return false;
  }
  if (!is_diagonal || rules.grid.corners == Corners::always) return true;
  const auto is_open = [&](Offset side) {
    const std::optional<Cell> beside = shifted(position, side);
    return beside && seems_open(*beside);
  };
  return rules.grid.corners == Corners::one ? is_open(across) || is_open(down)
                                            : is_open(across) && is_open(down);
}

ShortList<Cell, 8> Fog::steps_from(Cell position) const {
  ShortList<Cell, 8> reached;
  for (const Offset step : mover_->rules().grid.directions()) {
    const std::optional<Cell> other = shifted(position, step);
    if (other && *other != position && seems_passable(position, step)) reached.push_back(*other);
  }
  return reached;
}

}  // namespace gridwend::detail
