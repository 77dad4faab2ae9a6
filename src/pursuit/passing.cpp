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
  place(hunter, Activity::inside, order.cell);
  order.progress = 0;
  mind.duration = int(std::min<Milliseconds>(duration, std::numeric_limits<int>::max()));
  mind.until = state_.now + mind.duration;
  mind.start_height = order.height;
  mind.wanted_height = elevation(order.next.floor);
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
    order.activity = Activity::held;
    order.pace = 0;
    mind.seen = 0;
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
  // Most of a queue finds the same world and the same full mouth as before.
  if (mind.seen >= world_epoch_ && !mind.drops && is_occupied(order.next)) return;
  mind.seen = epoch_;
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
  const std::optional<Cell> cell = landing(hunter, *router);
  if (!cell) return;
  if (is_shut) open_later(order.way);
  emerge(hunter, *cell);
}

std::optional<Cell> Chase::landing(Pursuer hunter, const Router& router) const {
  const Cell mouth = hunter.order.next;
  const Way* way = atlas().ways().find(hunter.order.way);
  std::optional<Cell> found = is_occupied(mouth) ? std::nullopt : std::optional(mouth);
  const bool flies_off_ladder =
      way != nullptr && way->kind == WayKind::ladder && router.rules().body->flies;
  if (found ? !flies_off_ladder : !hunter.mind.drops) return found;

  const Spot spot = atlas().find(mouth);
  bool is_beside = false;
  router.graph().for_each_move(spot, outgoing, [&](const Move& move) {
    const Cell cell = atlas().cell(move.other);
    if (is_beside || move.direction == along_way || is_occupied(cell)) return;
    is_beside = router.graph().move_cost(move.other, spot).has_value();
    if (is_beside) found = cell;
  });
  return found;
}

void Chase::emerge(Pursuer hunter, Cell cell) {
  auto& [order, mind] = hunter;
  const auto [way, number] = state_.trail[order.cell.floor];
  if (way == order.way && !mind.turned_back && cell.floor != order.cell.floor &&
      order.aim == Aim::hunting) {
    mind.trail_taken = std::max(mind.trail_taken, number);
  }
  place(hunter, Activity::standing, cell);
  order.height = mind.wanted_height = elevation(cell.floor);
  order.provoked = order.aim == Aim::hunting;
  mind.drops = mind.turned_back = false;
  mind.home_moves = 0;
  report(hunter, ChaseEventKind::emerged);
  forget_way(hunter);
  plan(hunter);
}

void Chase::hide(Pursuer hunter, WayId vent) {
  set_aim(hunter, Aim::ambushing);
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
  place(hunter, activity, elevation(vent->to.floor) == low ? vent->to : vent->from);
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
        atlas().grid().distance(*state_.party, order.cell, *world_->bounds(order.cell.floor)) <=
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
