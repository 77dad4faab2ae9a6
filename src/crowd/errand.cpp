#include "crowd/errand.hpp"

namespace gridwend::detail {
namespace {

/// A leg's map leads this many cells along the route, and is replaced after the stride. The rest
/// is room for a detour to come back in.
constexpr std::size_t leg_length = 40;
constexpr std::size_t leg_stride = 24;

// Each errand starts with room for these. Left to grow, each of hundreds would go on allocating
// until it had met its own worst case.
constexpr std::size_t usual_tiles = 256;
constexpr std::size_t usual_route = 512;
constexpr std::size_t usual_goals = 16;

}  // namespace

Errand::Errand(const WorldState& world, Allowance& allowance, Pool<Tile>& tiles)
    : allowance_(allowance), own_(world, {}) {
  own_.wave.borrow(tiles, usual_tiles);
  own_.repair.reserve(usual_tiles);
  own_.sources.reserve(usual_goals);
  route_.reserve(usual_route);
  for (std::vector<Spot>* list : {&goals_, &fresh_goals_, &overlaps_}) list->reserve(usual_goals);
}

void Errand::begin(const Order& order, Breed& breed) {
  order_ = order;
  breed_ = &breed;
  map_ = order.field != nullptr ? order.field : &own_;
  own_.mover = breed.mover;
  turn_ = 0;
  floors_born_ = ~std::uint64_t{0};  // So the first review starts afresh.
  trusted_below_ = no_way;
  needs_aim_ = needs_route_ = false;
}

void Errand::drop_map() {
  own_.wave.reset(incoming, unlimited);
  route_.clear();
  is_readable_ = false;
  needs_aim_ = is_own();
  if (breed_->searcher == this) breed_->searcher = nullptr;
}

void Errand::forget_route() {
  if (users_ > 1 || order_.kind > Order::Kind::go_next_to) return;
  drop_map();
  needs_route_ = true;
}

bool Errand::is_wanting(Spot from) const {
  if (needs_repair(from)) return true;
  const Cost here = own_.cost(from);
  if (here == no_way) return !route_.empty() || may_arrive(from);
  return !route_.empty() && here <= handover_;
}

bool Errand::plan(Spot from) {
  for (;;) {
    while (needs_route_) {
      if (allowance_.left <= 0) return false;
      needs_route_ = !find_route(from, allowance_.left);
    }
    if (needs_aim_) aim();
    if (!cover(from)) return false;
    if (route_.empty()) return true;
    handover_ = needs_repair(route_[leg_stride]) ? no_way : own_.cost(route_[leg_stride]);
    if (own_.cost(from) == no_way) {
      forget_route();
    } else if (own_.cost(from) <= handover_) {
      begin_next_leg(from);
    } else {
      return true;
    }
  }
}

// False if the budget ran out, which leaves the route as it was.
bool Errand::find_route(Spot from, Work budget) {
  const Atlas& atlas = breed_->graph.atlas();
  Finder& finder = breed_->finder;
  Path& found = breed_->found;
  const Cell start = atlas.cell(from);
  const Cell goal = order_.cell;
  const bool is_paused = std::exchange(breed_->searcher, nullptr) == this;
  found.cells.clear();
  if (start.floor != goal.floor || atlas.grid().distance(start, goal) > int(leg_length)) {
    const bool is_onto = order_.kind == Order::Kind::go_to && breed_->graph.entry(anchor_) != 0;
    const Work before = finder.work_done();
    // A search that an edit has undone doubles what it is given.
    const Result<void> outcome =
        is_paused ? finder.resume(found, budget / 2 + 1)
                  : finder.find(start, is_onto ? goal : Destination::next_to(goal),
                                {.budget = budget}, found);
    allowance_.charge(finder.work_done() - before + Work(found.cells.size()));
    if (outcome && found.status == PathStatus::budget_spent) {
      if (needs_route_) breed_->searcher = this;
      return false;
    }
  }
  route_revision_ = revision_;
  route_.clear();
  route_blocks_.reset();
  // With no route, or an overflow, a map of the whole way tells which.
  if (found.cells.size() <= leg_length + 1) return true;
  for (const Cell cell : found.cells)
    route_blocks_[hash_of_block(block_of(route_.emplace_back(atlas.find(cell))))] = true;
  return true;
}

void Errand::begin_next_leg(Spot from) {
  const Work spare = allowance_.left - allowance_.reserved;
  const bool may_be_shorter = breed_->graph.layer().log().last_eased() > route_revision_;
  if (!may_be_shorter || spare <= 0 || !find_route(from, spare))
    route_.erase(route_.begin(), route_.begin() + leg_stride);
  if (route_.size() <= leg_length + 1) route_.clear();
  needs_aim_ = true;
}

void Errand::aim() {
  own_.sources.clear();
  for (const Spot goal : route_.empty() ? std::span(goals_) : std::span(&route_[leg_length], 1))
    own_.sources.note_goal(breed_->graph.atlas(), goal, 0);
  own_.restart(breed_->graph.layer());
  if (route_.empty()) own_.aim = anchor_;
  needs_aim_ = false;
  trusted_below_ = no_way;
  is_readable_ = true;
  ++upsets_;
}

bool Errand::repair() {
  const MoveLayer& layer = breed_->graph.layer();
  const Work before = own_.work;
  upsets_ += int(own_.revision != revision_);
  own_.catch_up(layer);
  own_.work_on(layer, allowance_.left, lowest_cost - 1);
  allowance_.charge(own_.work - before);
  if (route_.empty()) own_.aim = anchor_;
  trusted_below_ = own_.repair.is_idle() ? no_way : lowest_cost;
  return own_.repair.is_idle();
}

// The regions are asked first: a cell with no route would make the map cover all that it can.
bool Errand::may_arrive(Spot from) const {
  if (own_.final_below == no_way) return false;
  const Graph& graph = breed_->graph;
  bool may = false;
  own_.sources.for_each_goal(graph.atlas(),
                             [&](Spot goal) { may = may || graph.may_reach_goal(from, goal); });
  return may;
}

// Makes the cost of a cell final. False if the allowance ran out first.
bool Errand::cover(Spot spot) {
  if (needs_repair(spot) && !repair()) return false;
  if (own_.cost(spot) != no_way || breed_->graph.entry(spot) == 0 || !may_arrive(spot)) return true;
  while (own_.final_below != no_way && own_.cost(spot) == no_way) {
    if (allowance_.left <= 0) return false;
    allowance_.charge(own_.wave.advance());
    own_.final_below = own_.wave.frontier();
  }
  return true;
}

// A repair that a budget cut short would take the map from agents who are using it in this turn.
Cost Errand::reach(Spot spot) {
  if (needs_aim_ || (needs_repair(spot) && allowance_.left != no_budget)) {
    trusted_below_ = lowest_cost;
  } else {
    cover(spot);
  }
  return own_.cost(spot);
}

}  // namespace gridwend::detail
