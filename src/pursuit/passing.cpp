// Going through ways other than lifts, and lying in wait in vents.

#include <algorithm>
#include <limits>

#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

// A hatch is at the upper end of its way.
void Chase::enter(Pursuer hunter, const Router& router) {
  HunterOrder& order = hunter.order;
  const Way& way = *atlas().ways().find(order.way);
  const Traveller traveller = router.traveller();
  if (way.cover == Cover::shut && elevation(order.cell.floor) >= elevation(order.next.floor))
    open_later(order.way);
  order.length = traveller.length_of(way);
  order.pace = traveller.speed_in(traveller.passage_through(way));
  hunter.mind.turned_back = false;
  set_off(hunter, traveller.time_through(way));
  report(hunter, ChaseEventKind::entered);
}

void Chase::set_off(Pursuer hunter, Milliseconds duration) {
  auto& [order, mind] = hunter;
  take_off_map(hunter, Activity::inside);
  order.progress = 0;
  mind.duration = int(std::min<Milliseconds>(duration, std::numeric_limits<int>::max()));
  mind.until = state_.now + mind.duration;
  mind.start_height = order.height;
  mind.wanted_height = elevation(order.next.floor);
}

void Chase::hold(Pursuer hunter) {
  hunter.order.activity = Activity::held;
  hunter.order.pace = 0;
  hunter.mind.until = state_.now;
}

void Chase::open_later(WayId way) {
  if (std::count(to_open_.begin(), to_open_.end(), way) == 0) to_open_.push_back(way);
}

void Chase::climb(Pursuer hunter) {
  auto& [order, mind] = hunter;
  if (mind.lurks) return lurk(hunter);
  if (order.activity == Activity::held) return come_out(hunter);
  if (state_.now >= mind.until) {
    order.progress = order.length;
    order.height = mind.wanted_height;
    hold(hunter);
    return come_out(hunter);
  }
  const std::int64_t spent = mind.duration - (mind.until - state_.now);
  const std::int64_t rise = std::int64_t{mind.wanted_height} - mind.start_height;
  order.progress = int(order.length * spent / mind.duration);
  order.height = int(mind.start_height + rise * spent / mind.duration);
}

// One that has turned back is let out by the grate that it came in at.
bool Chase::is_shut_in(const HunterOrder& order, const Mind& mind) const {
  const Way* way = atlas().ways().find(order.way);
  if (way == nullptr || way->cover != Cover::shut || mind.drops) return false;
  const int from = elevation(order.cell.floor);
  const int to = elevation(order.next.floor);
  return has_grate(way->kind) || from == to ? !mind.turned_back : to > from;
}

void Chase::come_out(Pursuer hunter) {
  auto& [order, mind] = hunter;
  const Router* router = router_of(mind.mover);
  if (router == nullptr) return strand(hunter);

  const bool is_shut = is_shut_in(order, mind);
  if (!can_stand(mind.mover, order.next) ||
      (is_shut && router->traveller().fit_through(*atlas().ways().find(order.way)) == Fit::no)) {
    if (!can_stand(mind.mover, order.cell)) return strand(hunter);
    std::swap(order.cell, order.next);
    mind.turned_back = !mind.turned_back;
    order.pace = int(std::int64_t{order.length} * 1'000 / std::max(mind.duration, 1));
    return set_off(hunter, mind.duration);
  }
  const std::optional<Cell> cell = landing(hunter, order.next);
  if (!cell) return;
  if (is_shut) open_later(order.way);
  emerge(hunter, *cell);
}

// The party on a mouth keeps in all but an ambush and the riders of a lift. A hunter squeezes out
// ever farther the longer it is held, so a mouth is never stopped up by those who came through
// first.
std::optional<Cell> Chase::landing(Pursuer hunter, Cell mouth) {
  constexpr int farthest = 8;
  auto& [order, mind] = hunter;
  if (state_.party == mouth && mind.car == no_car && state_.party_car == no_car && !mind.drops)
    return std::nullopt;
  const AgentState& agent = agent_of(hunter);
  const Way* way = atlas().ways().find(order.way);
  const bool flies_off_ladder = way != nullptr && way->kind == WayKind::ladder &&
                                agent.mover->graph.layer().rules().body->flies;
  const Milliseconds pause = std::max<Milliseconds>(2 * agent.stride / ticks_per_millisecond, 1);
  const Milliseconds pauses = (state_.now - mind.until) / pause;
  // The ground beyond the mouth is searched once in each pause.
  const bool looks_round = slice_start_ < mind.until + pauses * pause;
  const int reach =
      looks_round ? int(std::min<Milliseconds>(pauses + int(mind.drops), farthest)) : 0;

  const CellId cell_id = atlas().find(mouth);
  const bool is_open = roster_.is_free(agent, cell_id);
  CellId found = is_open && flies_off_ladder ? nearest_room(agent, cell_id, 1, 1) : no_cell_id;
  if (found == no_cell_id && (is_open || reach > 0)) found = nearest_room(agent, cell_id, 0, reach);
  return atlas().cell_if_any(found);
}

void Chase::emerge(Pursuer hunter, Cell cell) {
  auto& [order, mind] = hunter;
  const auto [way, number] = state_.trail[order.cell.floor];
  if (way == order.way && !mind.turned_back && cell.floor != order.cell.floor &&
      order.aim == Aim::hunting) {
    mind.trail_taken = std::max(mind.trail_taken, number);
  }
  put(hunter, cell);
  if (!mind.moved_by_game) agent_of(hunter).move_end = slice_end_;
  order.height = mind.wanted_height = elevation(cell.floor);
  order.provoked = order.aim == Aim::hunting;
  mind.drops = mind.turned_back = false;
  report(hunter, ChaseEventKind::emerged);
  forget_way(hunter);
  stand(hunter, *router_of(mind.mover));
}

void Chase::hide(Pursuer hunter, WayId vent) {
  set_aim(hunter, Aim::ambushing);
  forget_way(hunter);
  hunter.order.way = vent;
  hunter.mind.lurks = true;
  perch(hunter);
}

// Above the lower mouth, which changes if a floor is raised past the other.
void Chase::perch(Pursuer hunter) {
  const Way* vent = atlas().ways().find(hunter.order.way);
  if (vent == nullptr) return;
  const auto [low, high] = std::minmax({elevation(vent->from.floor), elevation(vent->to.floor)});
  const Activity activity = std::max(hunter.order.activity, Activity::inside);
  if (!hunter.order.is_in_way()) take_off_map(hunter, activity);
  hunter.order.cell = elevation(vent->to.floor) == low ? vent->to : vent->from;
  halt(hunter, activity);
  hunter.order.height = high > low ? high : low + atlas().measures().floor_height;
}

void Chase::lurk(Pursuer hunter) {
  auto& [order, mind] = hunter;
  const Way* vent = atlas().ways().find(order.way);
  const bool is_shut = vent != nullptr && vent->cover == Cover::shut;
  if (order.aim == Aim::ambushing) {
    const bool is_party_below =
        vent != nullptr && state_.party && state_.party->floor == order.cell.floor &&
        atlas().grid().distance(*state_.party, order.cell,
                                atlas().floor(order.cell.floor)->lattice.bounds()) <=
            state_.options.ambush_reach;
    if (vent != nullptr && (is_shut || !is_party_below)) return;
    set_aim(hunter, is_party_below ? Aim::hunting : Aim::going_home);
  }
  order.activity = Activity::held;
  if (is_shut) return;
  mind.lurks = false;
  mind.drops = true;
  order.length = int(std::clamp<std::int64_t>(
      std::int64_t{order.height} - elevation(order.cell.floor), 0, max_distance));
  order.pace = atlas().measures().fall_speed;
  set_off(hunter, std::int64_t{order.length} * 1'000 / order.pace);
}

}  // namespace gridwend::detail::chasing
