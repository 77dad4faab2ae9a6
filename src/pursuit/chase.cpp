// The clock of a chase, its hunters and its party.

#include "pursuit/chase.hpp"

#include <algorithm>

namespace gridwend::detail::chasing {
namespace {

/// No hunter has more in one slice.
constexpr std::size_t events_per_hunter = 4;

bool takes_up_cell(Activity activity) { return activity < Activity::waiting; }

}  // namespace

Chase::Chase(const WorldState::Handle& world, ChaseState state)
    : world_(world), world_state_(WorldState::of(*world)), state_(std::move(state)) {
  replace_state(state_);
}

void Chase::replace_state(const ChaseState& state) {
  state_ = state;
  for (Mind& mind : state_.minds) mind.seen = 0;
  catch_up();
  match_layout();
}

void Chase::match_layout() {
  reserve_for_hunters();
  atlas().for_each_floor([&](const Floor& floor) {
    if (floor.number >= std::ssize(state_.trail)) state_.trail.resize(floor.number + 1);
  });
  match_cabins();
  for (std::size_t i = 0; i < state_.orders.size(); ++i) {
    if (state_.minds[i].lurks) perch({state_.orders[i], state_.minds[i]});
  }
  note_world_change();
}

void Chase::reserve_for_hunters() {
  state_.headcount.reserve(state_.orders.size());
  state_.events.reserve(events_per_hunter * state_.orders.capacity());
}

void Chase::note_world_change() { world_epoch_ = ++epoch_; }

void Chase::catch_up() {
  std::optional<Network> earlier;
  if (std::exchange(layout_revision_, atlas().layout_revision()) != atlas().layout_revision())
    earlier = std::exchange(network_, Network(atlas()));
  for (std::unique_ptr<Router>& router : routers_) {
    if (router == nullptr) continue;
    if (world_state_.find_layer(router->mover()) == nullptr) router.reset();
    if (router != nullptr && earlier) router->rewire(*earlier);
    if (router == nullptr || router->catch_up()) note_world_change();
  }
  if (earlier) match_layout();
}

Router* Chase::router_of(MoverId mover) {
  if (world_state_.find_layer(mover) == nullptr) return nullptr;
  if (mover.slot >= routers_.size()) routers_.resize(mover.slot + 1);
  std::unique_ptr<Router>& router = routers_[mover.slot];
  if (router == nullptr) router = std::make_unique<Router>(*world_, mover, network_);
  return router.get();
}

void Chase::step(Milliseconds elapsed) {
  state_.events.clear();
  do {
    const int slice = int(std::min<Milliseconds>(elapsed, state_.options.longest_slice));
    run_slice(slice);
    elapsed -= slice;
  } while (elapsed > 0);
}

void Chase::run_slice(int elapsed) {
  slice_start_ = std::exchange(state_.now, state_.now + elapsed);
  searches_left_ = state_.options.searches_per_slice;
  for (Cabin& each : state_.cabins) {
    if (each.lift) run_car(each, elapsed);
  }
  Mind* mind = state_.minds.data();
  for (HunterOrder& order : state_.orders) act({order, *mind++}, elapsed);

  if (to_open_.empty()) return;
  for (const WayId way : to_open_) world_->set_open(way, true).value();
  to_open_.clear();
  catch_up();
}

inline void Chase::act(Pursuer hunter, int elapsed) {
  auto& [order, mind] = hunter;
  if (order.is_in_way()) {
    if (mind.car == no_car) climb(hunter);
    return;
  }
  if (order.height != mind.wanted_height) fly(hunter, elapsed);
  if (mind.seen != epoch_) {
    order.activity == Activity::walking && !mind.moved_by_game ? check_move(hunter) : plan(hunter);
  }
  if (order.activity == Activity::walking) {
    if (!mind.moved_by_game) {
      mind.covered += order.pace * elapsed;
      order.progress = mind.covered / 1'000;
      if (order.progress >= order.length) arrive(hunter);
    }
  } else if (order.activity == Activity::balked && state_.now >= mind.until) {
    give_up(hunter);
    plan(hunter);
  }
  if (mind.car == no_car) return;
  Cabin& wanted = state_.cabins[mind.car];
  if (wanted.destination == mind.far_floor && wanted.car.floor == order.cell.floor &&
      mind.share <= wanted.room) {
    wanted.is_awaiting_more = true;
  }
  if (order.activity == Activity::waiting) await_car(hunter, wanted);
}

Pursuer Chase::pursuer(HunterId id) {
  const std::uint32_t index = *state_.indices.find(id);
  return {state_.orders[index], state_.minds[index]};
}

HunterId Chase::add(const Hunter& hunter) {
  const HunterId id = state_.indices.add(std::uint32_t(state_.orders.size()));
  state_.orders.push_back({.hunter = id, .activity = Activity::waiting, .tag = hunter.tag});
  state_.minds.push_back({.moved_by_game = hunter.moved_by_game,
                          .mover = hunter.mover,
                          .home = hunter.home.value_or(hunter.cell)});
  reserve_for_hunters();

  const Pursuer added = pursuer(id);
  put(added, hunter.cell);
  if (const Router* router = router_of(hunter.mover); router && world_->contains(hunter.cell)) {
    added.mind.climb_speed = router->rules().body->climb_speed;
    stand(added, *router);
    added.order.height = added.mind.wanted_height;
  }
  if (hunter.hunting) set_aim(added, Aim::hunting);
  return id;
}

void Chase::remove(HunterId id) {
  const Pursuer hunter = pursuer(id);
  if (hunter.order.is_in_way() && hunter.mind.car != no_car) unlist(hunter);
  place(hunter, Activity::inside, hunter.order.cell);
  *state_.indices.find(state_.orders.back().hunter) = *state_.indices.find(id);
  hunter.order = state_.orders.back();
  hunter.mind = state_.minds.back();
  state_.orders.pop_back();
  state_.minds.pop_back();
  state_.indices.remove(id);
}

void Chase::put(Pursuer hunter, Cell cell) {
  auto& [order, mind] = hunter;
  mind.home_moves =
      order.activity == Activity::walking && cell == order.next ? mind.home_moves >> 4 : 0;
  mind.seen = 0;
  if (cell.floor != order.cell.floor) {
    const std::int64_t above = std::int64_t{order.height} - elevation(order.cell.floor);
    order.height = elevation(cell.floor) + int(std::clamp<std::int64_t>(above, 0, max_measure));
    mind.wanted_height = order.height;
  }
  place(hunter, Activity::standing, cell);
  halt(hunter, Activity::standing);
}

void Chase::set_aim(Pursuer hunter, Aim aim) {
  auto& [order, mind] = hunter;
  if (std::exchange(order.aim, aim) == aim) return;
  order.provoked = false;
  mind.seen = mind.home_moves = 0;
  mind.trail_taken = 0;
  if (!order.is_in_way()) {
    if (order.activity != Activity::walking) halt(hunter, Activity::standing);
    forget_way(hunter);
  }
  if (aim != Aim::hunting) return;
  for (Cabin& each : state_.cabins) epoch_ += int(std::exchange(each.is_given_up, false));
}

void Chase::move_party(Cell to, WayId by) {
  const std::optional<Cell> from = std::exchange(state_.party, to);
  if (from == to) return;
  ++epoch_;
  if (from && from->floor == to.floor) return;
  if (from) state_.trail[from->floor] = {by, ++state_.departures};
  for (Cabin& each : state_.cabins) {
    each.patience_ends = state_.now + state_.options.lift_patience;
    each.is_given_up = false;
    if (each.is_loading() && each.car.floor == to.floor &&
        pursuer(each.riders[0]).order.aim == Aim::hunting) {
      each.is_unloading = true;
    }
  }
}

int Chase::elevation(int floor) const {
  const Floor* found = atlas().floor(floor);
  return found != nullptr ? found->elevation : 0;
}

bool Chase::can_stand(MoverId mover, Cell cell) const {
  return world_->entry_cost(cell, mover).has_value();
}

bool Chase::is_occupied(Cell cell) const {
  return (state_.party == cell && state_.party_car == no_car) || state_.headcount.has_any(cell);
}

void Chase::place(Pursuer hunter, Activity activity, Cell cell) {
  HunterOrder& order = hunter.order;
  if (takes_up_cell(order.activity) != takes_up_cell(activity) || order.cell != cell) {
    if (takes_up_cell(order.activity)) state_.headcount.remove(order.cell);
    if (takes_up_cell(activity)) state_.headcount.add(cell);
  }
  order.activity = activity;
  order.cell = cell;
}

void Chase::report(Pursuer hunter, ChaseEventKind kind, int riders) {
  const HunterOrder& order = hunter.order;
  const WayId way = kind < ChaseEventKind::gave_up ? order.way : WayId{};
  state_.events.push_back({state_.now, order.hunter, kind, order.cell, way, riders, order.tag});
}

}  // namespace gridwend::detail::chasing
