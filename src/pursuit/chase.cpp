// The clock of a chase, its hunters and its party.

#include "pursuit/chase.hpp"

#include <algorithm>

namespace gridwend::detail::chasing {
namespace {

/// No hunter has more in one slice.
constexpr std::size_t events_per_hunter = 4;

/// The crowd moves neither the party, nor a hunter that the game moves.
constexpr Agent party_agent{.speed = 0, .team = 1};
constexpr Agent steered_agent{.speed = 0};

}  // namespace

Chase::Chase(const WorldState::Handle& world, const PursuitOptions& options)
    : world_(world), world_state_(WorldState::of(*world)), state_{options}, crowd_(world_state_) {
  roster_.options.timed_moves = true;
  roster_.table.keep_leavers();
  roster_.ways = WaysTaken::none;
  state_.longest_slice = options.longest_slice;
  state_.party_agent = roster_.enrol(party_agent, world_state_.default_mover, true).id;
  search_.reserve(512);
  catch_up();
}

void Chase::assign(const Chase& other) {
  state_ = other.state_;
  roster_.assign(other.roster_);
  crowd_.reserve();
  for (Mind& mind : state_.minds) mind.seen = 0;
  catch_up();
  match_layout();
}

void Chase::match_layout() {
  state_.events.reserve(events_per_hunter * state_.orders.capacity());
  atlas().for_each_floor([&](const Floor& floor) {
    if (floor.number >= std::ssize(state_.trail)) state_.trail.resize(floor.number + 1);
  });
  match_cars();
  for (std::size_t i = 0; i < state_.orders.size(); ++i) {
    if (state_.minds[i].lurks) perch({state_.orders[i], state_.minds[i]});
  }
  note_world_change();
}

void Chase::note_world_change() { world_epoch_ = ++epoch_; }

void Chase::catch_up() {
  roster_.catch_up();
  std::optional<Network> earlier;
  if (std::exchange(layout_revision_, atlas().layout_revision()) != atlas().layout_revision())
    earlier = std::exchange(network_, Network(atlas()));
  for (Owned<Router>& router : routers_) {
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
  Owned<Router>& router = routers_[mover.slot];
  if (router == nullptr) router = make_owned<Router>(crowd_, mover, network_);
  return router.get();
}

void Chase::step(Milliseconds elapsed) {
  state_.events.clear();
  do {
    const int slice = int(std::min<Milliseconds>(elapsed, state_.longest_slice));
    run_slice(slice);
    elapsed -= slice;
  } while (elapsed > 0);
}

void Chase::run_slice(int elapsed) {
  slice_start_ = std::exchange(state_.now, state_.now + elapsed);
  slice_end_ = roster_.now + elapsed * ticks_per_millisecond;
  searches_left_ = state_.options.searches_per_slice;
  seat_party();
  for (LiftCar& each : state_.cars) {
    if (each.lift()) run_car(each, elapsed);
  }
  crowd_.begin_reading();
  Mind* mind = state_.minds.data();
  for (HunterOrder& order : state_.orders) act({order, *mind++}, elapsed);

  crowd_.step_all(slice_end_ - roster_.now, [&](const AgentState& agent, CellId to) {
    return begin_move(pursuer(state_.hunters[agent.index()]), atlas().cell(to));
  });
  for (const AgentIndex index : crowd_.briefed()) {
    if (const HunterId id = index < state_.hunters.size() ? state_.hunters[index] : HunterId{})
      heed_crowd(pursuer(id));
  }

  if (to_open_.empty()) return;
  for (const WayId way : to_open_) world_->set_open(way, true).value();
  to_open_.clear();
  catch_up();
}

// It does all that comes before the crowd's step. A move that ends in this slice counts as over.
inline void Chase::act(Pursuer hunter, int elapsed) {
  auto& [order, mind] = hunter;
  if (order.is_in_way()) {
    if (mind.car == no_car) climb(hunter);
    return;
  }
  if (order.height != mind.wanted_height) fly(hunter, elapsed);
  if (mind.car != no_car)
    state_.cars[mind.car].expect(order.cell.floor, mind.far_floor, mind.share);
  if (mind.sets_off_at != no_move) {
    if (mind.seen < world_epoch_) check_move(hunter);
    show_move(hunter);
    if (mind.sets_off_at != no_move) return;
  }
  if (mind.is_crowded_out) seat(hunter);
  if (mind.seen != epoch_) plan(hunter);
  if (mind.has_balked && state_.now >= mind.until) {
    give_up(hunter);
    plan(hunter);
  }
  if (mind.is_at_door) return await_car(hunter, state_.cars[mind.car]);
  if (order.activity != Activity::waiting || mind.car != no_car || mind.moved_by_game) return;
  // A flyer that sinks to the mouth of a way keeps its place.
  AgentState& agent = agent_of(hunter);
  agent.from = agent.at;
  agent.move_end = slice_end_;
}

Pursuer Chase::pursuer(HunterId id) {
  const std::uint32_t index = *state_.indices.find(id);
  return {state_.orders[index], state_.minds[index]};
}

HunterId Chase::hunter_at(Cell cell) const {
  const CellId cell_id = atlas().find(cell);
  if (cell_id == no_cell_id || !roster_.table.has_cell(cell_id)) return {};
  const AgentState& last = roster_.agents[roster_.table.leaver(cell_id)];
  const AgentState* agent = roster_.is_on_map(last) ? roster_.leaver_of(cell_id) : nullptr;
  if (agent == nullptr) agent = roster_.agent_at(cell);
  return agent != nullptr && agent->id != state_.party_agent ? state_.hunters[agent->index()]
                                                             : HunterId{};
}

HunterId Chase::add(const Hunter& hunter) {
  AgentState& agent = roster_.enrol(hunter.moved_by_game ? steered_agent : Agent{}, hunter.mover);
  const HunterId id = state_.indices.add(std::uint32_t(state_.orders.size()), agent.id.generation);
  crowd_.reserve();
  state_.hunters.resize(roster_.agents.size());
  state_.hunters[agent.index()] = id;
  state_.orders.push_back({.hunter = id, .cell = hunter.cell, .tag = hunter.tag});
  state_.minds.push_back({.agent = agent.index(),
                          .moved_by_game = hunter.moved_by_game,
                          .mover = hunter.mover,
                          .home = hunter.home.value_or(hunter.cell)});
  state_.events.reserve(events_per_hunter * state_.orders.capacity());

  const Pursuer added = pursuer(id);
  put(added, hunter.cell);
  if (const Router* router = router_of(hunter.mover)) {
    const int speed = router->traveller().speed_in({});
    agent.stride = ticks_per_millisecond * atlas().measures().cell_size * 1'000 / speed;
    if (!hunter.moved_by_game)
      state_.longest_slice =
          int(std::clamp<Ticks>(agent.stride / ticks_per_millisecond, 1, state_.longest_slice));
    added.mind.climb_speed = router->rules().body->climb_speed;
    if (world_->contains(hunter.cell)) stand(added, *router);
    added.order.height = added.mind.wanted_height;
  }
  if (hunter.hunting) set_aim(added, Aim::hunting);
  return id;
}

void Chase::remove(HunterId id) {
  const Pursuer hunter = pursuer(id);
  if (hunter.order.is_in_way() && hunter.mind.car != no_car) {
    state_.cars[hunter.mind.car].remove(id);
    line_up(state_.cars[hunter.mind.car]);
  }
  state_.hunters[hunter.mind.agent] = {};
  roster_.dismiss(agent_of(hunter));
  *state_.indices.find(state_.orders.back().hunter) = *state_.indices.find(id);
  hunter.order = state_.orders.back();
  hunter.mind = state_.minds.back();
  state_.orders.pop_back();
  state_.minds.pop_back();
  state_.indices.remove(id);
}

// A hunter whose cell is taken has a position but no room, until the next slice finds it some.
void Chase::put(Pursuer hunter, Cell cell) {
  auto& [order, mind] = hunter;
  mind.seen = 0;
  mind.is_at_door = mind.is_crowded_out = false;
  if (cell.floor != order.cell.floor) {
    const std::int64_t above = std::int64_t{order.height} - elevation(order.cell.floor);
    order.height = elevation(cell.floor) + int(std::clamp<std::int64_t>(above, 0, max_measure));
    mind.wanted_height = order.height;
  }
  order.cell = cell;
  halt(hunter, Activity::standing);
  AgentState& agent = agent_of(hunter);
  const CellId cell_id = agent.mover != nullptr ? atlas().find(cell) : no_cell_id;
  roster_.put(agent, cell_id, cell_id != no_cell_id && !roster_.is_free(agent, cell_id));
}

void Chase::set_aim(Pursuer hunter, Aim aim) {
  auto& [order, mind] = hunter;
  if (std::exchange(order.aim, aim) == aim) return;
  order.provoked = mind.approaches_crawl = mind.has_balked = false;
  mind.seen = 0;
  mind.trail_taken = 0;
  mind.field = {};
  if (!order.is_in_way()) {
    if (mind.sets_off_at == no_move && order.activity != Activity::walking)
      halt(hunter, Activity::standing);
    forget_way(hunter);
  }
  if (aim != Aim::hunting) return;
  for (LiftCar& each : state_.cars) epoch_ += int(std::exchange(each.is_given_up, false));
}

void Chase::follow(Pursuer hunter, const FollowedField& field) {
  if (hunter.order.aim == Aim::following && hunter.mind.field != field)
    set_aim(hunter, Aim::resting);
  set_aim(hunter, Aim::following);
  hunter.mind.field = field;
}

void Chase::move_party(Cell to, WayId by) {
  const std::optional<Cell> from = std::exchange(state_.party, to);
  seat_party();
  if (from == to) return;
  ++epoch_;
  if (from && from->floor == to.floor) return;
  if (from) state_.trail[from->floor] = {by, ++state_.departures};
  for (LiftCar& each : state_.cars) {
    each.patience_ends = state_.now + state_.options.lift_patience;
    each.is_given_up = false;
    if (each.is_loading() && each.car().floor == to.floor &&
        pursuer(each.riders()[0]).order.aim == Aim::hunting) {
      each.begin_unloading();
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

void Chase::report(Pursuer hunter, ChaseEventKind kind, int riders) {
  const HunterOrder& order = hunter.order;
  const WayId way = kind < ChaseEventKind::gave_up ? order.way : WayId{};
  state_.events.push_back({state_.now, order.hunter, kind, order.cell, way, riders, order.tag});
}

}  // namespace gridwend::detail::chasing
