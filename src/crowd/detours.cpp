#include "crowd/detours.hpp"

namespace gridwend::detail {
namespace {

/// A search ends this many steps nearer the goal than the agent has been.
constexpr int horizon_steps = 8;
constexpr std::size_t most_detour_nodes = 4000;

}  // namespace

void Detours::reserve() { search_.reserve(most_detour_nodes); }

// A resting ally can be pushed aside, so it counts only for a large agent or an impatient one.
bool Detours::is_obstructed(const AgentState& agent, CellId position) const {
  return roster_.table.find_under(agent, position, [&](AgentIndex index) {
    const AgentState& other = roster_.agents[index];
    if (other.history.phase != Phase::resting)
      return other.history.hold != Hold::none || other.stride > agent.stride;
    return agent.is_large || other.is_large || agent.history.stall > roster_.options.patience ||
           Roster::is_obstacle(agent, other) || Roster::are_kin(agent, other) ||
           (other.status == AgentStatus::arrived && agent.plan->ends_at(other.at));
  }) != no_agent;
}

bool Detours::has_exit(const AgentState& agent) const {
  bool found = false;
  for_each_step(Roster::graph(agent), agent.at, roster_.ways, [&](const Move& move, bool) {
    found = found || !is_obstructed(agent, move.other);
  });
  return found;
}

Work Detours::search(AgentState& agent, Work most) {
  const Plan& plan = *agent.plan;
  const Graph& graph = Roster::graph(agent);
  const CrowdOptions& options = roster_.options;
  const std::int64_t unit = std::int64_t{graph.length(east)} * graph.entry(agent.at);
  const std::int64_t toll =
      unit * (options.crowding + std::max(agent.history.stall - options.patience, 0));
  const Cost start = roster_.cost(agent, agent.at);
  const std::int64_t horizon = start - agent.history.setback - horizon_steps * unit;
  const auto most_nodes =
      std::size_t(std::min<Work>(most / search_.work_per_node, most_detour_nodes));

  search_.clear();
  search_.offer(agent.at, 0, 0, 0);
  while (search_.size() <= most_nodes) {
    const std::optional<std::uint32_t> number = search_.take();
    if (!number) break;
    const CellId cell_id = search_[*number].state;
    const std::int64_t paid = search_[*number].paid;
    const CellId next = plan.reader.next(cell_id);
    if (next == no_cell_id || untaken_way(graph, cell_id, next, roster_.ways) ||
        (roster_.cost(agent, cell_id) <= horizon && !is_obstructed(agent, cell_id))) {
      if (is_worth_taking(agent, *number)) adopt(agent, *number);
      break;
    }
    for_each_step(graph, cell_id, roster_.ways, [&](const Move& move, bool) {
      const Cost ahead = roster_.cost(agent, move.other);
      if (ahead == no_way || (move.other != next && roster_.is_harmful(graph, cell_id, move.other)))
        return;
      std::int64_t total = paid + move.cost;
      // Who stands on a goal is there to stay, so another goal is worth twice the detour.
      if (is_obstructed(agent, move.other))
        total += !plan.ends_at(move.other) ? toll : plan.reader.has_one_goal() ? 0 : 2 * toll;
      search_.offer(move.other, *number, total, total + ahead - start);
    });
  }
  return Work(search_.size()) * search_.work_per_node;
}

// Leaving a queue for one that is only a little shorter would have agents hopping between them.
bool Detours::is_worth_taking(const AgentState& agent, std::uint32_t end) {
  const CellId last = search_[end].state;
  const std::uint32_t before = search_[end].parent;
  if (end == 0 ||
      (is_obstructed(agent, last) && (before == 0 || is_obstructed(agent, search_[before].state))))
    return false;
  int met = 0;
  for (std::uint32_t number = before; number != 0; number = search_[number].parent)
    met += int(is_obstructed(agent, search_[number].state));
  const Cost level = roster_.cost(agent, last);
  int missed = 0;
  for (CellId cell_id = agent.plan->reader.next(agent.at);
       cell_id != no_cell_id && roster_.cost(agent, cell_id) >= level;
       cell_id = agent.plan->reader.next(cell_id))
    missed += int(is_obstructed(agent, cell_id));
  return 3 * met < missed;
}

// The trail ends where the rest of the detour follows the map anyway.
void Detours::adopt(AgentState& agent, std::uint32_t end) {
  Trails& trails = roster_.trails;
  Trails::List trail = 0;
  for (std::uint32_t number = end; number != 0; number = search_[number].parent) {
    const CellId cell_id = search_[number].state;
    if (trail == 0 && agent.plan->reader.next(search_[search_[number].parent].state) == cell_id)
      continue;
    if (trails.is_full()) return trails.clear(trail);
    trails.push_front(trail, cell_id);
  }
  if (trail != 0) roster_.set_phase(agent, Phase::detouring, trail);
}

}  // namespace gridwend::detail
