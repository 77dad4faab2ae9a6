#include "crowd/manoeuvres.hpp"

namespace gridwend::detail {
namespace {

/// A step of a manoeuvre may overtake this many earlier ones, if they are on other cells.
constexpr std::size_t look_ahead = 24;
// In the units of `Work`, by their measured times.
constexpr Work work_per_state = 128;
constexpr Work work_per_swap = 4096;

}  // namespace

void Manoeuvres::reserve(std::size_t agents) {
  constexpr std::size_t usual_nodes = 2000;
  constexpr std::size_t usual_cells = 256;
  search_.reserve(usual_nodes);
  slides_.reserve(most_slides);
  awaited_.reserve(usual_cells);
  while (roster_.manoeuvres.size() < std::min(agents / 8 + 1, most_manoeuvres)) {
    Manoeuvre& added = roster_.manoeuvres.emplace_back();
    added.agents.reserve(Puzzle::most_cells);
    added.steps.reserve(most_slides);
    added.locked.reserve(usual_cells);
  }
}

// Carrying out

std::uint32_t Manoeuvres::number_of(const Manoeuvre& manoeuvre) const {
  return std::uint32_t(&manoeuvre - roster_.manoeuvres.data());
}

bool Manoeuvres::is_due(const Manoeuvre& manoeuvre) const {
  return roster_.soloist == no_agent ? !manoeuvre.agents.empty()
                                     : std::ranges::count(manoeuvre.agents, roster_.soloist) != 0;
}

void Manoeuvres::advance() {
  for (Manoeuvre& manoeuvre : roster_.manoeuvres) {
    if (manoeuvre.agents.empty()) continue;
    const auto is_in = [&](AgentIndex index) {
      const History& history = roster_.agents[index].history;
      return history.phase == Phase::manoeuvring && history.detail == number_of(manoeuvre);
    };
    // The game may have stopped giving turns to its agents.
    const bool is_forgotten =
        !is_due(manoeuvre) && roster_.turn - manoeuvre.last_turn > 8 * roster_.size;
    if (is_forgotten || !std::ranges::all_of(manoeuvre.agents, is_in)) end(manoeuvre);
    if (!is_due(manoeuvre)) continue;
    manoeuvre.last_turn = roster_.turn;
    unlock(manoeuvre);
    if (!claim_steps(manoeuvre)) manoeuvre.steps.clear();
    lock(manoeuvre);
  }
}

// It returns false if the world or the game has broken the plan.
bool Manoeuvres::claim_steps(Manoeuvre& manoeuvre) {
  bool is_broken = false;
  for (const AgentIndex index : manoeuvre.agents) {
    Intent& intent = planner_.briefed(index).intent;
    intent.blocker = manoeuvre.agents[index == manoeuvre.agents[0] ? 1 : 0];
    is_broken |= intent.status >= AgentStatus::in_wall;
  }
  if (is_broken) return false;
  Vector<Manoeuvre::Step>& steps = manoeuvre.steps;
  ShortList<AgentIndex, look_ahead> done;  // They have moved in this turn, or must wait.
  bool is_alive = false;
  awaited_.clear();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto [index, to] = steps[i];
    AgentState& agent = roster_.agents[index];
    if (i < look_ahead) {
      bool is_ready = std::ranges::count(done, index) == 0;
      if (is_ready) done.push_back(index);
      agent.mover->for_each_cell(
          to, [&](CellId cell) { is_ready &= std::ranges::count(awaited_, cell) == 0; });
      const bool is_busy = roster_.soloist == no_agent && agent.move_end >= roster_.until;
      const auto stays = [&](AgentIndex other) {
        return planner_.briefed(other).intent.stance != Stance::moving;
      };
      is_alive |= is_busy;
      if (is_ready && !is_busy && agent.agent.speed > 0 &&
          (agent.agent.pushable || index == manoeuvre.agents[0]) &&
          roster_.table.find_under(agent, to, stays) == no_agent &&
          step_cost(Roster::graph(agent), agent.at, to, roster_.ways) != no_way &&
          pibt_.take_move(agent, to)) {
        agent.intent.yields = is_alive = true;
        continue;
      }
      agent.mover->for_each_cell(to, [&](CellId cell) { awaited_.push_back(cell); });
    }
    steps[kept++] = steps[i];
  }
  steps.resize(kept);
  return is_alive;
}

void Manoeuvres::end_turn() {
  for (Manoeuvre& manoeuvre : roster_.manoeuvres) {
    if (manoeuvre.agents.empty() || manoeuvre.last_turn != roster_.turn) continue;
    unlock(manoeuvre);
    manoeuvre.steps.empty() ? end(manoeuvre) : lock(manoeuvre);
  }
}

void Manoeuvres::lock(Manoeuvre& manoeuvre) {
  for (const auto [index, to] : manoeuvre.steps) {
    roster_.agents[index].mover->for_each_cell(to, [&](CellId cell) {
      if (roster_.table[cell].claimant != no_agent) return;
      roster_.table[cell].claimant = manoeuvre.agents[0];
      manoeuvre.locked.push_back(cell);
    });
  }
}

void Manoeuvres::unlock(Manoeuvre& manoeuvre) {
  for (const CellId cell : manoeuvre.locked) roster_.table[cell].claimant = no_agent;
  manoeuvre.locked.clear();
}

void Manoeuvres::end(Manoeuvre& manoeuvre) {
  unlock(manoeuvre);
  for (const AgentIndex index : manoeuvre.agents) {
    AgentState& agent = roster_.agents[index];
    if (agent.history.phase == Phase::manoeuvring && agent.history.detail == number_of(manoeuvre))
      roster_.set_phase(agent, Phase::travelling);
  }
  manoeuvre.agents.clear();
  manoeuvre.steps.clear();
}

// Searching

Manoeuvres::Outcome Manoeuvres::search(AgentState& agent, AgentState& other, Work most,
                                       Work& work) {
  Vector<Manoeuvre>& all = roster_.manoeuvres;
  const auto number = std::size_t(
      std::ranges::find_if(all, [](const Manoeuvre& one) { return one.agents.empty(); }) -
      all.begin());
  if (number == most_manoeuvres) return Outcome::unknown;
  team_.clear();
  team_.push_back(&agent);
  team_.push_back(&other);
  if (number == all.size()) all.emplace_back();
  Manoeuvre& manoeuvre = all[number];
  // Large agents have to win back what they have lost too, or each push would be undone in turn.
  // A long way back makes a long search, so it counts only as the stall goes on.
  const auto lost_by = [&](const AgentState& one) {
    const Graph& graph = Roster::graph(one);
    const std::int64_t steps = agent.is_large || other.is_large ? 4 + agent.history.stall / 4 : 0;
    const std::int64_t most_lost = steps * graph.length(east);
    return Cost(one.history.setback <= most_lost ? one.history.setback : 0);
  };
  limits_[0] = roster_.cost(agent, agent.at) - std::max(lost_by(agent), 1);
  limits_[1] = Roster::guide(other) != nullptr ? roster_.cost(other, other.at) : no_way;
  if (limits_[1] != no_way) limits_[1] -= lost_by(other);
  if (agent.plan->is_own) limits_[0] = std::max(limits_[0], 0);
  if (limits_[1] != no_way && other.plan->is_own) limits_[1] = std::max(limits_[1], 0);
  if (roster_.cost(agent, agent.at) <= limits_[0]) return Outcome::unknown;

  Work left = std::max<Work>(most, 0);
  const auto charge = [&](Work done) {
    left -= done;
    work += done;
  };
  const auto search_within = [&](Work share) {
    const Ending ending = search_team(std::size_t(share / work_per_state));
    charge(Work(search_.size()) * work_per_state);
    if (ending == Ending::found) trace(manoeuvre);
    return ending;
  };
  // An exchange retraces its steps, so a quick search for something shorter comes first.
  const bool may_swap = !agent.is_large && !other.is_large && left >= 2 * work_per_swap &&
                        agent.plan->reader.next(agent.at) == other.at;
  if (may_swap && search_within(std::min(left / 2, 2 * work_per_swap)) != Ending::found) {
    charge(work_per_swap);
    plan_swap(agent, other, manoeuvre);
  }
  while (manoeuvre.steps.empty()) {
    // Each round leaves work for a larger team, in case this one has much ground but no way
    // through.
    const Ending ending = search_within(team_.full() ? left : left / 2);
    if (ending == Ending::found) break;
    if (recruit_ == nullptr || team_.full() || left < 8 * work_per_state) {
      if (has_met_traffic_) return Outcome::unknown;
      return recruit_ == nullptr && ending == Ending::exhausted ? Outcome::dead_end
                                                                : Outcome::too_hard;
    }
    team_.push_back(&planner_.briefed(recruit_->index()));
  }
  start(manoeuvre);
  return Outcome::started;
}

bool Manoeuvres::is_pinned(const AgentState& other) const {
  return Roster::is_obstacle(*team_[0], other) || other.history.phase == Phase::manoeuvring;
}

// The puzzle is the cells nearest the two, less those that are harmful or cannot be emptied.
Puzzle Manoeuvres::survey(const AgentState& agent, const AgentState& other) {
  const Graph& graph = Roster::graph(agent);
  Puzzle puzzle;
  int count = 0;
  const auto number_of_cell = [&](CellId cell_id) {
    const auto first = puzzle_cells_.begin();
    const int found = int(std::find(first, first + count, cell_id) - first);
    if (found < count || count == Puzzle::most_cells) return found;
    const auto [occupant, claimant] = roster_.table[cell_id];
    const AgentState& there = roster_.agents[occupant];
    if (claimant != no_agent || roster_.is_harmful(graph, agent.at, cell_id) ||
        (occupant != no_agent && &there != &agent && (there.is_large || is_pinned(there))))
      return Puzzle::most_cells;
    puzzle.occupied |= occupant != no_agent ? Puzzle::only(count) : 0;
    puzzle_cells_[count] = cell_id;
    return count++;
  };
  if (number_of_cell(agent.at) != 0 || number_of_cell(other.at) != 1) return {};
  for (int cell = 0; cell < count; ++cell) {
    for_each_step(graph, puzzle_cells_[cell], roster_.ways, [&](const Move& move, bool is_two_way) {
      const int beside = is_two_way ? number_of_cell(move.other) : Puzzle::most_cells;
      if (beside == Puzzle::most_cells) return;
      puzzle.neighbours[cell] |= Puzzle::only(beside);
      puzzle.neighbours[beside] |= Puzzle::only(cell);
    });
  }
  return puzzle;
}

void Manoeuvres::plan_swap(AgentState& agent, AgentState& other, Manoeuvre& manoeuvre) {
  const Puzzle puzzle = survey(agent, other);
  if ((puzzle.neighbours[0] & Puzzle::only(1)) == 0 || !plan_exchange(puzzle, slides_)) return;
  std::array<AgentIndex, Puzzle::most_cells> on{};
  for (const int cell : Bits(puzzle.occupied))
    on[cell] = roster_.table[puzzle_cells_[cell]].occupant;
  manoeuvre.agents = {agent.index(), other.index()};
  for (const auto [from, to] : slides_) {
    const AgentState& moved = planner_.briefed(on[to] = on[from]);
    const Graph& graph = Roster::graph(moved);
    if (step_cost(graph, puzzle_cells_[from], puzzle_cells_[to], roster_.ways) == no_way ||
        roster_.is_harmful(graph, moved.at, puzzle_cells_[to])) {
      manoeuvre.agents.clear();
      manoeuvre.steps.clear();
      return;
    }
    manoeuvre.steps.push_back({moved.index(), puzzle_cells_[to]});
    if (std::ranges::count(manoeuvre.agents, moved.index()) == 0)
      manoeuvre.agents.push_back(moved.index());
  }
}

// Two that pass each other keep close, so the states in which they do are looked at first.
std::int64_t Manoeuvres::separation(const Positions& positions) const {
  const Atlas& atlas = roster_.world.atlas;
  const Coords first = atlas.coords(positions[0]);
  const Coords second = atlas.coords(positions[1]);
  const int touching = std::max(team_[0]->mover->side(), team_[1]->mover->side());
  return std::clamp(
      std::max(std::abs(first.x - second.x), std::abs(first.y - second.y)) - touching - 1, 0, 8);
}

Manoeuvres::Ending Manoeuvres::search_team(std::size_t most_nodes) {
  recruit_ = nullptr;
  has_met_traffic_ = false;
  Positions first{};
  for (std::size_t member = 0; member < team_.size(); ++member) first[member] = team_[member]->at;
  search_.clear();
  search_.offer(first, 0, 0, 0);
  while (search_.size() <= most_nodes) {
    const std::optional<std::uint32_t> number = search_.take();
    if (!number) return Ending::exhausted;
    const Positions positions = search_[*number].state;
    const std::int64_t moves = search_[*number].paid + 1;
    const std::int64_t lack = shortfall(positions);
    last_node_ = *number;
    if (lack == 0) return Ending::found;
    for (std::size_t member = 0; member < team_.size(); ++member) {
      const AgentState& agent = *team_[member];
      const Graph& graph = Roster::graph(agent);
      const CellId from = positions[member];
      for_each_step(graph, from, roster_.ways, [&](const Move& move, bool is_two_way) {
        if ((!is_two_way || roster_.is_harmful(graph, from, move.other)) &&
            (Roster::guide(agent) == nullptr || roster_.cost(agent, from) == no_way ||
             agent.plan->reader.next(from) != move.other))
          return;
        if (!fits(member, move.other, positions, moves + lack)) return;
        Positions next = positions;
        next[member] = move.other;
        search_.offer(next, *number, moves,
                      moves + 2 * (member < 2 ? shortfall(next) : lack) + 8 * separation(next));
      });
    }
  }
  return Ending::cut_short;
}

// The steps that the two are short of their limits, roughly; 0 only if both are within them.
std::int64_t Manoeuvres::shortfall(const Positions& positions) {
  std::int64_t steps = 0;
  for (const std::size_t member : {0, 1}) {
    const AgentState& agent = *team_[member];
    if (limits_[member] == no_way) continue;
    const std::int64_t excess =
        std::int64_t{roster_.cost(agent, positions[member])} - limits_[member];
    if (excess <= 0) continue;
    const Graph& graph = Roster::graph(agent);
    const std::int64_t step = std::int64_t{graph.length(east)} * graph.entry(positions[member]);
    steps += 1 + (excess - 1) / std::max<std::int64_t>(step, 1);
  }
  return steps;
}

bool Manoeuvres::fits(std::size_t member, CellId to, const Positions& positions,
                      std::int64_t promise) {
  const AgentState& agent = *team_[member];
  for (std::size_t other = 0; other < team_.size(); ++other) {
    if (other != member && bodies_overlap(*agent.mover, to, *team_[other]->mover, positions[other]))
      return false;
  }
  bool is_free = true;
  agent.mover->for_each_cell(to, [&](CellId cell) {
    const auto [occupant, claimant] = roster_.table[cell];
    AgentState* other = &roster_.agents[occupant];
    const bool is_outsider = occupant != no_agent && std::ranges::count(team_, other) == 0;
    is_free &= !is_outsider && claimant == no_agent;
    has_met_traffic_ |= claimant != no_agent;
    if (!is_outsider) return;
    if (is_pinned(*other)) {
      has_met_traffic_ |=
          other->history.phase != Phase::resting && other->history.phase != Phase::blocked;
    } else if (recruit_ == nullptr || promise < recruit_promise_) {
      recruit_ = other;
      recruit_promise_ = promise;
    }
  });
  return is_free;
}

void Manoeuvres::trace(Manoeuvre& manoeuvre) {
  for (std::uint32_t number = last_node_; number != 0; number = search_[number].parent) {
    const Positions& after = search_[number].state;
    const auto moved = std::ranges::mismatch(after, search_[search_[number].parent].state).in1;
    manoeuvre.steps.push_back({team_[std::size_t(moved - after.begin())]->index(), *moved});
  }
  std::ranges::reverse(manoeuvre.steps);
  for (const AgentState* agent : team_) manoeuvre.agents.push_back(agent->index());
}

void Manoeuvres::start(Manoeuvre& manoeuvre) {
  for (const AgentIndex index : manoeuvre.agents) {
    roster_.set_phase(roster_.agents[index], Phase::manoeuvring, number_of(manoeuvre));
    roster_.agents[index].wakes_at = 0;
  }
  manoeuvre.last_turn = roster_.turn;
  lock(manoeuvre);
}

}  // namespace gridwend::detail
