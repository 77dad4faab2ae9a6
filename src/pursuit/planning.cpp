// Which order a hunter on a floor gets in the crowd.

#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

void Chase::plan(Pursuer hunter) {
  auto& [order, mind] = hunter;
  AgentState& agent = agent_of(hunter);
  if (!mind.is_crowded_out && (agent.at == no_cell_id || agent.is_ghost)) seat(hunter);
  mind.seen = state_.epoch;
  Router* router = router_of(mind.mover);
  if (router == nullptr || agent.at == no_cell_id) return strand(hunter);
  if (mind.moved_by_game) agent.wakes_at = 0;
  if (router->graph().entry(agent.at) == 0) return leave_wall(hunter, *router);

  if (order.aim == Aim::following && mind.field.has_gone()) set_aim(hunter, Aim::resting);
  if (order.aim == Aim::resting || (order.aim == Aim::hunting && !state_.party)) {
    send(hunter, nullptr);
    return stand(hunter, *router);
  }
  if (order.aim == Aim::hunting) {
    if (follow_party(hunter, *router)) return;
    give_up(hunter);
  }
  if (keep_to_way(hunter, *router)) return;
  if (order.aim != Aim::following) return head_home(hunter, *router);
  const Order down{.kind = Order::Kind::follow, .field = mind.field};
  send(hunter, &down);
  stand(hunter, *router);
}

void Chase::leave_wall(Pursuer hunter, const Router& router) {
  AgentState& agent = agent_of(hunter);
  const ShortList<Move, 8> escapes = router.graph().moves_of_blocked(agent.at, outgoing);
  if (escapes.empty()) return strand(hunter);
  forget_way(hunter);
  halt(hunter, Activity::standing);
  for (const Move& escape : escapes) {
    if (!hunter.mind.moved_by_game && (agent.is_ghost || !roster_.is_free(agent, escape.other)))
      continue;
    agent.move_end = std::min(agent.move_end, roster_.now);
    const Ticks duration = begin_move(hunter, atlas().cell(escape.other));
    if (hunter.mind.moved_by_game) return;
    crowd_.start_move(agent, escape.other, std::max(duration, slice_end_ - roster_.now + 1));
    return show_move(hunter);
  }
  hunter.mind.seen = 0;
}

// Hunting

bool Chase::follow_party(Pursuer hunter, Router& router) {
  Mind& mind = hunter.mind;
  const CellId cell_id = agent_of(hunter).at;
  const AgentState& party = *roster_.find(state_.party_agent);
  Heading heading{0, trail_leg(hunter)};
  if (!router.can_take(heading.leg, cell_id)) {
    if (party.at == no_cell_id) return false;
    router.aim_at(
        party, [this](LiftId lift) { return car(lift).is_given_up; }, state_.epoch);
    heading = router.best_heading(cell_id, party);
  }
  if (heading.leg == no_leg) forget_way(hunter);
  if (heading.cost == no_way) return approach_crawl(hunter, router);
  mind.approaches_crawl = mind.has_balked = false;
  if (heading.leg != no_leg) {
    make_for(hunter, router, heading.leg);
  } else {
    send(hunter, router.to_party(party).order);
    stand(hunter, router);
  }
  return true;
}

// Each departure is followed once, or a hunter that has to go back round would take it for ever.
int Chase::trail_leg(Pursuer hunter) const {
  const int floor = hunter.order.cell.floor;
  const auto [way, number] = state_.trail[floor];
  if (floor == state_.party->floor || number <= hunter.mind.trail_taken) return no_leg;
  const int leg = network_.find_leg(way, [&](Cell entry) { return entry.floor == floor; });
  const LiftId lift = leg != no_leg ? network_.legs()[leg].lift : LiftId{};
  return lift && state_.cars[lift.slot].is_given_up ? no_leg : leg;
}

// A body too big for crawls goes the way of one that fits them, for as long as it can.
bool Chase::approach_crawl(Pursuer hunter, Router& router) {
  auto& [order, mind] = hunter;
  if (order.cell.floor != state_.party->floor || router.rules().crawl_pace != 0 ||
      atlas().floor(order.cell.floor)->crawls.empty()) {
    return false;
  }
  MoverId guide;
  world_state_.layers.for_each([&](MoverId id, const auto& layer) {
    if (!guide && layer->rules().crawl_pace != 0) guide = id;
  });
  if (!guide) return false;
  Plan& map = router_of(guide)->to_party(*roster_.find(state_.party_agent));
  const CellId start = agent_of(hunter).at;
  CellId end = start;
  Cost least = crowd_.planner.exact_cost(map, start);
  if (least == no_way) return false;
  for (CellId from = no_cell_id; std::exchange(from, end) != end;) {
    for_each_step(router.graph(), from, WaysTaken::none, [&](const Move& move, bool) {
      const Cost cost = crowd_.planner.exact_cost(map, move.other);
      if (cost < std::exchange(least, std::min(least, cost))) end = move.other;
    });
  }
  const Order mouth{.is_on_foot = true, .cell = atlas().cell(end)};
  send(hunter, &mouth);
  mind.approaches_crawl = true;
  if (end == start && !std::exchange(mind.has_balked, true))
    mind.until = state_.now + state_.options.crawl_patience;
  stand(hunter, router, mind.has_balked ? Activity::balked : Activity::standing);
  return true;
}

// Going home

// The crowd's map has led it to a way, which it keeps to for as long as it may take it.
bool Chase::keep_to_way(Pursuer hunter, Router& router) {
  const Cell mouth = hunter.mind.mouth;
  const int leg = network_.find_leg(hunter.order.way, [&](Cell entry) { return entry == mouth; });
  const bool may_take = router.can_take(leg, agent_of(hunter).at);
  may_take ? make_for(hunter, router, leg) : forget_way(hunter);
  return may_take;
}

void Chase::head_home(Pursuer hunter, Router& router) {
  auto& [order, mind] = hunter;
  const AgentState& agent = agent_of(hunter);
  stand(hunter, router);
  if (order.cell == mind.home) {
    send(hunter, nullptr);
    order.aim = Aim::resting;
    return report(hunter, ChaseEventKind::home);
  }
  if (!can_stand(mind.mover, mind.home) ||
      !router.graph().may_reach(agent.at, atlas().find(mind.home)))
    return strand(hunter);
  const Order homeward{.cell = mind.home};
  if (agent.plan != nullptr && *agent.plan->order == homeward) return;
  if (searches_left_ == 0) {
    mind.seen = 0;
    return send(hunter, nullptr);
  }
  --searches_left_;
  order.aim = Aim::going_home;
  send(hunter, &homeward);
}

// Ways

// Those who wait for a lift stand beside its stop, so that its riders can come out.
void Chase::make_for(Pursuer hunter, Router& router, int leg) {
  auto& [order, mind] = hunter;
  const auto& [way, entry, exit, lift] = network_.legs()[leg];
  const Cell mouth = network_.mouths()[entry].cell;
  const Cell far_mouth = network_.mouths()[exit].cell;
  if (order.way != way) forget_way(hunter);
  order.way = way;
  mind.mouth = mouth;
  mind.far_floor = far_mouth.floor;
  mind.car = lift ? int(lift.slot) : no_car;
  if (lift) mind.share = router.rules().body->width + atlas().lifts().find(lift)->rider_gap;

  const AgentState& agent = agent_of(hunter);
  bool is_there = order.cell == mouth;
  Plan* map = &router.to_mouth(entry);
  if (lift && !mind.moved_by_game) {
    const Cost cost = crowd_.planner.exact_cost(router.to_door(entry), agent.at);
    if (cost != no_way) map = &router.to_door(entry);
    is_there |= cost == 0;
  }
  send(hunter, map->order);
  const bool was_at_door = std::exchange(mind.is_at_door, lift && is_there);
  stand(hunter, router,
        is_there || (lift && agent.history.hold != Hold::none) ? Activity::waiting
                                                               : Activity::standing);
  if (!is_there) return;
  order.next = far_mouth;
  mind.wanted_height = elevation(order.cell.floor);
  if (lift && !was_at_door) begin_waiting(hunter);
  if (!lift && order.height == mind.wanted_height) enter(hunter, router);
}

// It acts on what the crowd's step has found out about a hunter.
void Chase::heed_crowd(Pursuer hunter) {
  auto& [order, mind] = hunter;
  AgentState& agent = agent_of(hunter);
  const Intent& intent = agent.intent;
  if (mind.sets_off_at != no_move) return show_move(hunter);
  if (order.is_in_way() || intent.status >= AgentStatus::in_wall) return;
  if (mind.moved_by_game && order.aim != Aim::following)
    agent.wakes_at = std::numeric_limits<Ticks>::max();

  if (mind.moved_by_game && order.activity == Activity::walking) halt(hunter, Activity::standing);
  if (mind.moved_by_game && intent.wish != no_cell_id) {
    begin_move(hunter, atlas().cell(intent.wish));
  } else if (intent.status == AgentStatus::at_way) {
    order.way = untaken_way(agent.plan->reader.graph(), agent.at, intent.exit, WaysTaken::none);
    mind.mouth = order.cell;
    mind.seen = 0;
  } else if (intent.status == AgentStatus::too_far && order.aim == Aim::going_home) {
    order.aim = Aim::stranded;
    report(hunter, ChaseEventKind::stranded);
  } else if (order.aim == Aim::following && intent.status == AgentStatus::idle) {
    mind.seen = 0;
  } else if (mind.car != no_car && !mind.is_at_door) {
    order.activity = agent.history.hold != Hold::none ? Activity::waiting : Activity::standing;
  } else if (mind.approaches_crawl && !mind.has_balked && agent.status == AgentStatus::blocked) {
    mind.has_balked = true;
    mind.until = state_.now + state_.options.crawl_patience;
    order.activity = Activity::balked;
  }
}

void Chase::send(Pursuer hunter, const Order* order) {
  roster_.give_order(agent_of(hunter), order);
}

void Chase::forget_way(Pursuer hunter) {
  hunter.order.way = {};
  hunter.mind.car = no_car;
  hunter.mind.is_at_door = false;
}

void Chase::give_up(Pursuer hunter) {
  set_aim(hunter, Aim::going_home);
  report(hunter, ChaseEventKind::gave_up);
}

void Chase::strand(Pursuer hunter) {
  HunterOrder& order = hunter.order;
  if (order.aim == Aim::hunting) give_up(hunter);
  if (!order.is_in_way()) {
    forget_way(hunter);
    send(hunter, nullptr);
    halt(hunter, Activity::standing);
  }
  hunter.mind.field = {};
  if (std::exchange(order.aim, Aim::stranded) != Aim::stranded)
    report(hunter, ChaseEventKind::stranded);
}

}  // namespace gridwend::detail::chasing
