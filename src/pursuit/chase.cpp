// The clock of a chase, its hunters and its party.

#include "pursuit/chase.hpp"

#include <algorithm>

namespace gridwend::detail::chasing {
namespace {

/// No hunter has more in one slice.
constexpr std::size_t events_per_hunter = 4;

}  // namespace

Chase::Chase(const WorldState::Handle& world, const PursuitOptions& options)
    : world_(world), world_state_(WorldState::of(*world)), state_{options}, crowd_(world_state_) {
  roster_.options.timed_moves = true;
  roster_.ways = WaysTaken::none;
  search_.reserve(512);
}

void Chase::assign(const Chase& other) {
  Rollback rollback([this] {
    routers_.clear();
    roster_.clear();
    state_ = {state_.options};
  });
  is_layout_matched_ = false;
  state_ = other.state_;
  roster_.assign(other.roster_);
  for (Mind& mind : state_.minds)
    mind.field =
        roster_.counterparts.translate(mind.field, other.roster_.counterparts, world_state_);
  crowd_.reserve();
  for (const Owned<Router>& router : routers_) {
    if (router != nullptr) router->forget_aim();
  }
  if (state_.history == world_state_.history) follow_layout();
  rollback.commit();
}

// It changes nothing if the layout is as it was.
void Chase::match_layout() {
  state_.events.reserve(events_per_hunter * state_.orders.capacity());
  atlas().for_each_floor([&](const Floor& floor) {
    if (floor.number >= std::ssize(state_.trail)) state_.trail.resize(floor.number + 1);
  });
  match_cars();
  for (std::size_t i = 0; i < state_.orders.size(); ++i) {
    if (state_.minds[i].lurks) perch({state_.orders[i], state_.minds[i]});
  }
}

void Chase::follow_layout() {
  if (!state_.party_agent)
    state_.party_agent = roster_.enrol(party_agent, world_state_.default_mover, 0, true).id;
  std::optional<Network> earlier;
  if (layout_revision_ != atlas().layout_revision()) {
    earlier = std::exchange(network_, Network(atlas()));
    layout_revision_ = atlas().layout_revision();
    is_layout_matched_ = false;
  }
  Rollback rollback([this] { routers_.clear(); });
  for (Owned<Router>& router : routers_) {
    if (router != nullptr && world_state_.find_layer(router->mover()) == nullptr) router.reset();
    if (router != nullptr && earlier) router->rewire(*earlier);
    if (router != nullptr) router->catch_up();
  }
  rollback.commit();
  if (!is_layout_matched_) match_layout();
  is_layout_matched_ = true;
}

void Chase::catch_up() {
  roster_.catch_up();
  follow_layout();
  if (state_.history == world_state_.history) return;
  state_.history = world_state_.history;
  state_.world_epoch = ++state_.epoch;
  // A rollback of the world could bring a mover back, but not the hunter's agent with it.
  for (Mind& mind : state_.minds) {
    if (roster_.agents[mind.agent].mover == nullptr) mind.mover = {};
  }
}

Router* Chase::router_of(MoverId mover) {
  if (world_state_.find_layer(mover) == nullptr) return nullptr;
  if (mover.slot >= routers_.size()) routers_.resize(mover.slot + 1);
  Owned<Router>& router = routers_[mover.slot];
  if (router == nullptr) router = make_owned<Router>(crowd_, mover, network_);
  return router.get();
}

void Chase::step(Milliseconds elapsed) {
  // If memory runs out, the chase goes on from that slice as if the world had been edited.
  Rollback rollback([this] {
    roster_.upset();
    state_.history = ~world_state_.history;
  });
  state_.events.clear();
  do {
    const int slice = int(
        std::min<Milliseconds>({elapsed, state_.options.longest_slice, state_.shortest_stride}));
    run_slice(slice);
    elapsed -= slice;
  } while (elapsed > 0);
  rollback.commit();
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
    if (mind.seen < state_.world_epoch) check_move(hunter);
    show_move(hunter);
    if (mind.sets_off_at != no_move) return;
  }
  if (mind.is_crowded_out) seat(hunter);
  if (mind.seen != state_.epoch) plan(hunter);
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
  const AgentState& last = roster_.last_to_leave(cell_id);
  const AgentState* agent = roster_.is_on_map(last) ? roster_.leaver_of(cell_id) : nullptr;
  if (agent == nullptr) agent = roster_.agent_at(cell);
  return agent != nullptr && agent->id != state_.party_agent ? state_.hunters[agent->index()]
                                                             : HunterId{};
}

HunterId Chase::add(const Hunter& hunter) {
  // All the room is made first, so that a lack of memory changes nothing.
  const Router* router = router_of(hunter.mover);
  crowd_.reserve();
  reserve_more(state_.orders);
  reserve_more(state_.minds);
  state_.events.reserve(events_per_hunter * state_.orders.capacity());
  state_.hunters.reserve(roster_.agents.capacity());
  const std::uint64_t salt = hashed(hunter.tag, hunter.cell.x, hunter.cell.y, hunter.cell.floor);
  AgentState& agent =
      roster_.enrol(hunter.moved_by_game ? steered_agent : Agent{}, hunter.mover, salt);
  Rollback rollback([&] { roster_.dismiss(agent); });
  const HunterId id = state_.indices.add(std::uint32_t(state_.orders.size()), salt);
  rollback.commit();
  state_.hunters.resize(roster_.agents.size());
  state_.hunters[agent.index()] = id;
  state_.orders.push_back({.hunter = id, .cell = hunter.cell, .tag = hunter.tag});
  state_.minds.push_back({.agent = agent.index(),
                          .moved_by_game = hunter.moved_by_game,
                          .mover = hunter.mover,
                          .home = hunter.home.value_or(hunter.cell)});

  const Pursuer added = pursuer(id);
  put(added, hunter.cell);
  if (router != nullptr) {
    const int speed = router->traveller().speed_in({});
    agent.stride = ticks_per_millisecond * atlas().measures().cell_size * 1'000 / speed;
    if (!hunter.moved_by_game)
      state_.shortest_stride =
          int(std::clamp<Ticks>(agent.stride / ticks_per_millisecond, 1, state_.shortest_stride));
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
  if (const Plan* plan = agent_of(hunter).plan; plan != nullptr && !plan->is_own)
    send(hunter, nullptr);
  if (!order.is_in_way()) {
    if (mind.sets_off_at == no_move && order.activity != Activity::walking)
      halt(hunter, Activity::standing);
    forget_way(hunter);
  }
  if (aim != Aim::hunting) return;
  for (LiftCar& each : state_.cars) state_.epoch += int(std::exchange(each.is_given_up, false));
}

void Chase::follow(Pursuer hunter, const FollowedField& field) {
  auto& [order, mind] = hunter;
  if (order.aim == Aim::following && mind.field.is_awaited) {
    roster_.counterparts.add(mind.field, field);
    const Order down{.kind = Order::Kind::follow, .field = field};
    if (const Plan* plan = agent_of(hunter).plan;
        plan != nullptr && plan->order->field == mind.field)
      send(hunter, &down);
  } else if (order.aim == Aim::following && mind.field != field) {
    set_aim(hunter, Aim::resting);
  }
  set_aim(hunter, Aim::following);
  mind.field = field;
}

void Chase::move_party(Cell to, WayId by) {
  const std::optional<Cell> from = std::exchange(state_.party, to);
  seat_party();
  if (from == to) return;
  ++state_.epoch;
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
