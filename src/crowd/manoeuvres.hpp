#pragma once

#include "base/memory.hpp"
#include "crowd/exchange.hpp"
#include "crowd/local_search.hpp"
#include "crowd/pibt.hpp"

namespace gridwend::detail {

/// Deadlock resolution: how one agent can pass another where pushing does not help, as in a dead
/// end or a corridor with a bay.
///
/// A best-first search over the positions of both looks for moves that leave the first nearer its
/// goal and the second no farther from its own. Everybody else is a wall at first. If that fails,
/// the agent that was most in the way joins the search, as in Standley's independence detection
/// (2010). If a crowd can reach its goals at all, such moves exist, so a search that runs out of
/// states with nobody left to join has proved a dead end. It knows nothing of sizes or grids.
///
/// That search grows too fast with the agents in a warren of corridors, so before others join, two
/// agents of one cell try the exchange of exchange.hpp, which does not.
class Manoeuvres {
 public:
  enum class Outcome {
    started,
    dead_end,
    too_hard,  ///< The search ran out of work, or of room in its team.
    unknown,   ///< It failed among agents that are on the move.
  };

  Manoeuvres(Roster& roster, Planner& planner, Pibt& pibt)
      : roster_(roster), planner_(planner), pibt_(pibt) {}

  /// Makes room for the usual searches and manoeuvres of this many agents.
  void reserve(std::size_t agents);

  /// Claims the moves that are due in this turn, and ends the manoeuvres that are broken.
  void advance();
  /// Ends those that are over, and keeps others off the cells that the rest still need.
  void end_turn();

  /// Both are briefed, and `agent` has a guide. It adds what it does to `work`.
  Outcome search(AgentState& agent, AgentState& other, Work most, Work& work);

 private:
  static constexpr std::size_t most_agents = 6;
  using Positions = std::array<CellId, most_agents>;

  enum class Ending { found, exhausted, cut_short };

  bool is_due(const Manoeuvre& manoeuvre) const;
  bool claim_steps(Manoeuvre& manoeuvre);
  void lock(Manoeuvre& manoeuvre);
  void unlock(Manoeuvre& manoeuvre);
  void end(Manoeuvre& manoeuvre);
  std::uint32_t number_of(const Manoeuvre& manoeuvre) const;

  void plan_swap(AgentState& agent, AgentState& other, Manoeuvre& manoeuvre);
  Puzzle survey(const AgentState& agent, const AgentState& other);
  bool is_pinned(const AgentState& other) const;
  std::int64_t separation(const Positions& positions) const;
  Ending search_team(std::size_t most_nodes);
  std::int64_t shortfall(const Positions& positions);
  bool fits(std::size_t member, CellId to, const Positions& positions, std::int64_t promise);
  void trace(Manoeuvre& manoeuvre);
  void start(Manoeuvre& manoeuvre);

  Roster& roster_;
  Planner& planner_;
  Pibt& pibt_;
  Vector<CellId> awaited_;  ///< Scratch.

  // The search under way.
  std::array<CellId, Puzzle::most_cells> puzzle_cells_{};
  Vector<Slide> slides_;
  LocalSearch<Positions> search_;
  ShortList<AgentState*, most_agents> team_;
  Cost limits_[2] = {};  ///< The two must end at these costs or below.
  std::uint32_t last_node_ = 0;
  AgentState* recruit_ = nullptr;
  std::int64_t recruit_promise_ = 0;
  bool has_met_traffic_ = false;  ///< Somebody was in the way who may soon be gone.
};

}  // namespace gridwend::detail
