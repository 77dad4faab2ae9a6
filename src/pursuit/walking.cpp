// Standing, walking and flying on a floor.

#include <algorithm>

#include "grid/wedge.hpp"
#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

void Chase::halt(Pursuer hunter, Activity activity) {
  HunterOrder& order = hunter.order;
  place(hunter, activity, order.cell);
  order.next = order.cell;
  order.pace = order.progress = order.length = hunter.mind.covered = 0;
}

void Chase::stand(Pursuer hunter, const Router& router, Activity activity) {
  auto& [order, mind] = hunter;
  halt(hunter, activity);
  mind.wanted_height =
      level_in(router.traveller().passage_on(order.cell), router, order.cell.floor);
  if (!router.rules().body->flies) order.height = mind.wanted_height;
}

int Chase::level_in(const Passage& passage, const Router& router, int floor) const {
  const Body& body = *router.rules().body;
  if (!body.flies) return elevation(floor);
  const int headroom = passage.is_low ? atlas().measures().crawl_height - body.height : max_measure;
  return elevation(floor) + std::clamp(headroom, 0, body.hover_height);
}

void Chase::walk(Pursuer hunter, const Router& router, Cell next) {
  auto& [order, mind] = hunter;
  const Traveller traveller = router.traveller();
  const Body& body = *router.rules().body;
  const Passage here = traveller.passage_on(order.cell);
  const bool must_sink = body.flies && traveller.passage_on(next).is_low;
  mind.wanted_height = level_in(must_sink ? crawl_passage : here, router, next.floor);
  if (!body.flies) order.height = mind.wanted_height;
  if (must_sink && order.height > mind.wanted_height && can_stand(mind.mover, order.cell))
    return halt(hunter, Activity::waiting);

  halt(hunter, Activity::walking);
  order.next = next;
  const int speed = traveller.speed_in(here);
  order.pace = speed != 0 ? speed : body.move_speed;  // It is leaving a crawl that closed on it.
  const bool is_diagonal = is_diagonal_move(atlas().grid(), order.cell, next);
  const int side = atlas().measures().cell_size;
  order.length = is_diagonal ? side * StepLengths{}.diagonal / StepLengths{}.straight : side;
}

void Chase::fly(Pursuer hunter, int elapsed) {
  auto& [order, mind] = hunter;
  const std::int64_t reach = (mind.climb_speed * elapsed + 999) / 1'000;
  order.height += int(std::clamp(std::int64_t{mind.wanted_height} - order.height, -reach, reach));
  if (order.height == mind.wanted_height) mind.seen = 0;
}

// A move that has begun is finished, unless the world has come to forbid it.
void Chase::check_move(Pursuer hunter) {
  auto& [order, mind] = hunter;
  if (std::exchange(mind.seen, epoch_) >= world_epoch_) return;
  const Router* router = router_of(mind.mover);
  const Spot from = atlas().find(order.cell);
  const Spot to = atlas().find(order.next);
  bool is_legal = false;
  if (router != nullptr && from != no_spot) {
    router->graph().for_each_move_or_escape(from, outgoing, [&](const Move& move) {
      is_legal |= move.other == to && move.direction != along_way;
    });
  }
  if (!is_legal) plan(hunter);
}

// The time that is left over goes to the next move, so the size of a step does not change speeds.
void Chase::arrive(Pursuer hunter) {
  auto& [order, mind] = hunter;
  while (order.activity == Activity::walking && order.progress >= order.length) {
    const std::int64_t surplus = mind.covered - order.length * 1'000;
    const int pace = order.pace;
    mind.home_moves >>= 4;
    place(hunter, Activity::walking, order.next);
    plan(hunter);
    if (order.activity != Activity::walking) return;
    mind.covered = int(order.pace == pace ? surplus : surplus * order.pace / pace);
    order.progress = mind.covered / 1'000;
  }
}

}  // namespace gridwend::detail::chasing
