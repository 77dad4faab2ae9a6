#pragma once

#include "base/memory.hpp"
#include "crowd/groups.hpp"

namespace gridwend::detail {

/// Keeps the plans of a crowd level with the world, and tells each agent what it would do alone.
///
/// A map reaches only as far as it has been read. An agent that goes a long way alone, or a group
/// that goes together, has a route instead, and a small map of the next leg of it.
class Planner {
 public:
  Planner(Roster& roster, Groups& groups) : roster_(roster), groups_(groups) {}

  void reserve(std::size_t agents) {
    briefed_.reserve(agents);
    waiting_.reserve(agents);
    found_.cells.reserve(1024);
  }

  /// Serves those who wait for the budget, and the groups.
  void begin_turn();

  /// An agent with its intent for this turn.
  AgentState& briefed(AgentIndex index) {
    AgentState& agent = roster_.agents[index];
    if (agent.intent.turn != roster_.turn) brief(agent);
    return agent;
  }

  /// All who have been briefed in this turn.
  std::span<const AgentIndex> briefed() const { return briefed_; }

  /// Makes a plan look farther ahead, for a search that needs room. It does so in the next turn.
  static void lengthen_leg(Plan& plan);
  /// Makes the map of the leg reach other floors too, from the next turn.
  static void widen_leg(Plan& plan);
  /// Its only agent has been put somewhere else.
  void forget_route(Plan& plan);

  /// Brings a plan that has no route level with the world, once in a turn, and gives an exact cost.
  Cost exact_cost(Plan& plan, CellId cell_id);

 private:
  void brief(AgentState& agent);
  AgentStatus find_wish(AgentState& agent);
  /// Null if the agent has no plan, or cannot act on it.
  Plan* reviewed_plan(AgentState& agent);
  void review(Plan& plan);
  const Graph& graph_of(const Plan& plan, const MoveLayer& layer);
  void follow_edits(Plan& plan, const MoveLayer& layer);

  bool is_due(Plan& plan, const AgentState& agent);
  bool is_met(Plan& plan, const AgentState& agent);
  bool awaits_area(const Plan& plan) const;
  void serve(AgentState& agent);
  bool prepare(Plan& plan, const AgentState& agent);
  bool cover_leg(Plan& plan, const AgentState& agent);
  Target final_target(const Plan& plan);
  void aim(Plan& plan);
  /// A route that costs `to_beat` or more leaves the old one in place.
  bool find_route(Plan& plan, const AgentState& agent, std::int64_t to_beat = no_way);
  void finish_search(const Result<void>& outcome, Work work_before, std::int64_t to_beat = no_way);
  /// The plan's map leads to the cell `leg_end` of its route.
  static std::int64_t cost_by_route(const Plan& plan, const AgentState& agent,
                                    std::uint32_t leg_end);
  void include_floors(Route& route, std::uint32_t from) const;
  void begin_next_leg(Plan& plan, const AgentState& agent);

  Roster& roster_;
  Groups& groups_;
  Vector<AgentIndex> briefed_;
  Vector<AgentIndex> waiting_;
  Vector<CellId> target_;
  Vector<CellId> goals_;
  Vector<Cell> goal_cells_;
  Overlay overlay_;
  Graph graph_;
  Path found_;
};

}  // namespace gridwend::detail
