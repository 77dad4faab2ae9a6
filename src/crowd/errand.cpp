#include "crowd/errand.hpp"

#include "crowd/seating.hpp"

namespace gridwend::detail {
namespace {

/// A leg's map leads this many cells along the route, and is replaced after the stride. The rest
/// is room for a detour to come back in.
constexpr std::size_t leg_length = 40;
constexpr std::size_t leg_stride = 24;

/// A larger map is not kept for the next order, or all of them would grow to the largest.
constexpr std::size_t most_spare_bytes = 128 << 10;

}  // namespace

Errand::Errand(const Order& order, Breed& breed, std::optional<Field> map)
    : map_(map ? &FieldState::of(*map) : order.field),
      own_(std::move(map)),
      order_(order),
      breed_(breed) {}

void Errand::renew(Spot from, const Member* quarry) {
  const Atlas& atlas = breed_.graph.atlas();
  if (!own_) {
    is_plain_ = map_->plan.spread == incoming && map_->floors_born == atlas.floors_born();
    return;
  }
  const bool is_edited = follow_edits();
  const Spot anchor = quarry != nullptr ? quarry->at : atlas.find(order_.cell);
  const bool has_moved = std::exchange(anchor_, anchor) != anchor;
  if (users_ == 1 && quarry == nullptr && anchor != no_spot) steer(from, is_edited);
  if (users_ > 1 || anchor == no_spot) {
    is_planted_ &= route_.cells.empty();
    needs_route_ = false;
    route_.cells.clear();
  }
  if (route_.cells.empty() && (is_edited || has_moved || !is_planted_)) aim(quarry);
}

bool Errand::follow_edits() {
  const MoveLayer& layer = breed_.graph.layer();
  const std::uint64_t revision = layer.log().revision() + layer.atlas().floors_born();
  if (std::exchange(revision_, revision) == revision) return false;
  FieldState& map = FieldState::of(*own_);
  if (map.floors_born != layer.atlas().floors_born() ||
      !layer.log().reaches_back_to(map.revision)) {
    is_planted_ = false;
    needs_route_ = true;
  }
  if (is_planted_) {
    map.catch_up(layer);
    map.work_on(layer, no_budget, lowest_cost - 1);
  }
  return true;
}

void Errand::steer(Spot from, bool is_edited) {
  std::vector<Cell>& cells = route_.cells;
  if (!cells.empty() && !needs_route_) {
    needs_route_ = cost(from) == no_way ||
                   (is_edited && breed_.finder.first_broken_step(route_).value().has_value());
  }
  while (needs_route_ || (!cells.empty() && cost(from) <= handover_)) {
    if (needs_route_ || breed_.graph.layer().log().last_eased() > route_revision_) {
      find_route(from);
    } else {
      cells.erase(cells.begin(), cells.begin() + leg_stride);
    }
    is_planted_ = false;
    if (cells.size() <= leg_length + 1) return cells.clear();
    aim(nullptr);
    handover_ = cost(breed_.graph.atlas().find(cells[leg_stride]));
  }
}

void Errand::find_route(Spot from) {
  const Atlas& atlas = breed_.graph.atlas();
  const Cell start = atlas.cell(from);
  const Cell goal = order_.cell;
  needs_route_ = false;
  route_revision_ = breed_.graph.layer().log().revision();
  route_.cells.clear();
  if (start.floor == goal.floor && atlas.grid().distance(start, goal) <= int(leg_length)) return;
  const bool is_onto = order_.kind == Order::Kind::go_to && breed_.graph.entry(anchor_) != 0;
  // With no route, or an overflow, a map of the whole way tells which.
  if (!breed_.finder.find(start, is_onto ? goal : Destination::next_to(goal), {}, route_))
    route_.cells.clear();
}

void Errand::aim(const Member* quarry) {
  static const Footprint one_cell{{0, 0}};
  fresh_goals_.clear();
  if (!route_.cells.empty()) {
    fresh_goals_.push_back(route_.cells[leg_length]);
  } else if (anchor_ != no_spot && order_.kind == Order::Kind::go_to) {
    fresh_goals_.push_back(order_.cell);
  } else if (anchor_ != no_spot) {
    list_cells_beside(anchor_, quarry != nullptr ? quarry->breed->footprint : one_cell);
  }
  if (!std::exchange(is_planted_, true) || goals_ != fresh_goals_) {
    goals_.swap(fresh_goals_);
    own_->compute(goals_, {.budget = 0}).value();
  }
  if (route_.cells.empty()) FieldState::of(*own_).aim = anchor_;
}

void Errand::list_cells_beside(Spot target, const Footprint& body) {
  const Graph& graph = breed_.graph;
  std::vector<Spot>& overlaps = spots_;
  overlaps.clear();
  for (const Offset theirs : body) {
    for (const Offset ours : breed_.footprint) {
      const Offset offset{theirs.x - ours.x, theirs.y - ours.y};
      overlaps.push_back(spot_at_offset(graph.atlas(), target, offset));
    }
  }
  std::erase(overlaps, no_spot);
  std::sort(overlaps.begin(), overlaps.end());
  overlaps.erase(std::unique(overlaps.begin(), overlaps.end()), overlaps.end());
  for (const Spot overlap : overlaps) {
    graph.for_each_move_or_escape(overlap, incoming, [&](const Move& move) {
      if (move.direction != along_way &&
          !std::binary_search(overlaps.begin(), overlaps.end(), move.other))
        fresh_goals_.push_back(graph.atlas().cell(move.other));
    });
  }
}

// The regions are asked first: a cell with no route would make the map cover all that it can.
Cost Errand::reach(Spot spot) {
  if (map_->final_below == no_way) return no_way;
  const Graph& graph = breed_.graph;
  bool may_arrive = false;
  map_->sources.for_each_goal(graph.atlas(), [&](Spot goal) {
    if (graph.entry(goal) != 0) {
      may_arrive = may_arrive || graph.may_reach(spot, goal);
      return;
    }
    for (const Move& door : graph.moves_of_blocked(goal, incoming))
      may_arrive = may_arrive || graph.may_reach(spot, door.other);
  });
  if (may_arrive) FieldState::of(*own_).settle(spot);
  return map_->cost(spot);
}

Errand* Errands::join(const Order& order, Breed& breed) {
  const std::pair key(order, breed.mover);
  auto found = errands_.find(key);
  if (found == errands_.end())
    found = errands_.try_emplace(key, order, breed, take_map(order, breed.mover)).first;
  ++found->second.users_;
  return &found->second;
}

void Errands::leave(Errand* errand) {
  if (errand == nullptr || --errand->users_ > 0) return;
  if (errand->own_ && errand->own_->memory_bytes() <= most_spare_bytes)
    spare_maps_.push_back(std::move(*errand->own_));
  errands_.erase({errand->order_, errand->breed_.mover});
}

std::optional<Field> Errands::take_map(const Order& order, MoverId mover) {
  if (order.kind == Order::Kind::follow) return std::nullopt;
  if (spare_maps_.empty()) return FieldState::make_field(world_, mover);
  Field map = std::move(spare_maps_.back());
  spare_maps_.pop_back();
  FieldState::of(map).mover = mover;
  return map;
}

}  // namespace gridwend::detail
