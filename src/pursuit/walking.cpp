// A hunter's body on a floor: finding it room, and showing the moves that the crowd makes with it.

#include <algorithm>

#include "grid/wedge.hpp"
#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

// Room

// It looks far only once. One that the game moves stays where the game has put it.
void Chase::seat(Pursuer hunter) {
  constexpr int farthest = 16;
  auto& [order, mind] = hunter;
  AgentState& agent = agent_of(hunter);
  if (agent.mover == nullptr || !atlas().is_loaded(order.cell)) return;
  const CellId wanted = atlas().find(order.cell);
  const int reach = mind.moved_by_game ? 0 : mind.is_crowded_out ? 1 : farthest;
  const CellId cell_id =
      roster_.is_free(agent, wanted) ? wanted : nearest_room(agent, wanted, 1, reach);
  mind.is_crowded_out = cell_id == no_cell_id;
  if (cell_id == no_cell_id && agent.at == wanted) return;
  roster_.put(agent, cell_id != no_cell_id ? cell_id : wanted, cell_id == no_cell_id);
  order.cell = order.next = agent.cell;
  mind.seen = 0;
}

// The party takes up its cell unless it is in a car. One that it steps in front of goes back.
void Chase::seat_party() {
  AgentState& party = *roster_.find(state_.party_agent);
  const CellId cell_id = state_.party && party.mover != nullptr && atlas().is_loaded(*state_.party)
                             ? atlas().find(*state_.party)
                             : no_cell_id;
  const bool is_out = cell_id != no_cell_id && state_.party_car == no_car;
  if (is_out && party.at != cell_id) {
    AgentState& there = roster_.agents[roster_.table[cell_id].occupant];
    if (roster_.is_under_way(there) && roster_.is_free(there, there.from))
      crowd_.cut_move_short(there);
  }
  const AgentIndex occupant = is_out ? roster_.table[cell_id].occupant : no_agent;
  const bool is_ghost = !is_out || (occupant != no_agent && occupant != party.index());
  if (party.at != cell_id || party.is_ghost != is_ghost) roster_.put(party, cell_id, is_ghost);
}

void Chase::take_off_map(Pursuer hunter, Activity activity) {
  hunter.order.activity = activity;
  hunter.mind.is_at_door = hunter.mind.is_crowded_out = false;
  hunter.mind.sets_off_at = no_move;
  send(hunter, nullptr);
  roster_.put(agent_of(hunter), no_cell_id);
}

// A hunter squeezes past others, but not past the party, nor through harm.
CellId Chase::nearest_room(const AgentState& agent, CellId from, int least_moves, int most_moves) {
  const Graph& graph = agent.mover->graph;
  const AgentState& party = *roster_.find(state_.party_agent);
  const auto meets_party = [&](CellId position) {
    return party.at != no_cell_id && state_.party_car == no_car &&
           bodies_overlap(*agent.mover, position, *party.mover, party.at);
  };
  search_.clear();
  search_.offer(from, 0, 0, 0);
  while (const std::optional<std::uint32_t> number = search_.take()) {
    const CellId cell_id = search_[*number].state;
    const std::int64_t moves = search_[*number].paid;
    if (moves >= least_moves && !meets_party(cell_id) && roster_.is_free(agent, cell_id))
      return cell_id;
    if (moves == most_moves || (moves > 0 && cell_id == party.at && meets_party(cell_id))) continue;
    for_each_step(graph, cell_id, WaysTaken::none, [&](const Move& move, bool is_two_way) {
      if (is_two_way && !roster_.is_harmful(graph, cell_id, move.other))
        search_.offer(move.other, *number, moves + 1, std::int64_t(search_.size()));
    });
  }
  return no_cell_id;
}

// Standing and flying

void Chase::halt(Pursuer hunter, Activity activity) {
  HunterOrder& order = hunter.order;
  order.activity = activity;
  order.next = order.cell;
  order.pace = order.progress = order.length = 0;
  hunter.mind.sets_off_at = no_move;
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

void Chase::fly(Pursuer hunter, int elapsed) {
  auto& [order, mind] = hunter;
  const std::int64_t reach = (mind.climb_speed * elapsed + 999) / 1'000;
  order.height += int(std::clamp(std::int64_t{mind.wanted_height} - order.height, -reach, reach));
  if (order.height == mind.wanted_height) mind.seen = 0;
}

// Moving

// It returns the time that the move takes. A flyer first sinks to a crawl that it is going into.
Ticks Chase::begin_move(Pursuer hunter, Cell next) {
  auto& [order, mind] = hunter;
  const Router& router = *router_of(mind.mover);
  const Traveller traveller = router.traveller();
  const Body& body = *router.rules().body;
  order.cell = agent_of(hunter).cell;
  const Passage here = traveller.passage_on(order.cell);
  const bool must_sink = body.flies && traveller.passage_on(next).is_low;
  mind.wanted_height = level_in(must_sink ? crawl_passage : here, router, next.floor);
  if (!body.flies) order.height = mind.wanted_height;
  const Ticks drop = must_sink && can_stand(mind.mover, order.cell)
                         ? std::max<Ticks>(Ticks{order.height} - mind.wanted_height, 0)
                         : 0;
  const Ticks delay = drop * 1'000 * ticks_per_millisecond / mind.climb_speed;

  halt(hunter, drop > 0 ? Activity::waiting : Activity::walking);
  if (mind.moved_by_game && drop > 0) return 0;
  order.next = next;
  const int speed = traveller.speed_in(here);
  order.pace = speed != 0 ? speed : body.move_speed;  // It is leaving a crawl that closed on it.
  const auto [straight, diagonal] = router.rules().grid.step_lengths();
  const int side = atlas().measures().cell_size;
  order.length =
      is_diagonal_move(atlas().grid(), order.cell, next)
          ? int(std::int64_t{side} * std::clamp(diagonal, straight, 2 * straight) / straight)
          : side;
  if (mind.moved_by_game) return 0;
  mind.is_at_door = false;
  mind.sets_off_at = std::max(agent_of(hunter).move_end, roster_.now) + delay;
  return delay +
         std::max(Ticks{order.length} * 1'000 * ticks_per_millisecond / order.pace, Ticks{1});
}

// It shows where the hunter is at the end of this slice.
void Chase::show_move(Pursuer hunter) {
  auto& [order, mind] = hunter;
  const AgentState& agent = agent_of(hunter);
  if (agent.move_end <= slice_end_ || agent.from == agent.at) {
    if (agent.at != no_cell_id) order.cell = agent.cell;
    mind.seen = 0;
    return halt(hunter, Activity::standing);
  }
  if (slice_end_ <= mind.sets_off_at) return;
  order.activity = Activity::walking;
  // Times are cut to 40 bits or so, so that the product fits.
  const Ticks whole = agent.move_end - mind.sets_off_at;
  const int shift = std::max(int(std::bit_width(std::uint64_t(whole))) - 44, 0);
  order.progress = int(order.length * ((slice_end_ - mind.sets_off_at) >> shift) /
                       std::max<Ticks>(whole >> shift, 1));
}

// A move that has begun is finished, unless the world has come to forbid it.
void Chase::check_move(Pursuer hunter) {
  AgentState& agent = agent_of(hunter);
  hunter.mind.seen = state_.world_epoch;
  if (!roster_.is_under_way(agent)) return;
  bool is_legal = false;
  agent.mover->graph.for_each_move_or_escape(agent.from, outgoing, [&](const Move& move) {
    is_legal |= move.other == agent.at && move.direction != along_way;
  });
  if (!is_legal) crowd_.cut_move_short(agent);
}

}  // namespace gridwend::detail::chasing
