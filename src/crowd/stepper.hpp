#pragma once

#include "base/memory.hpp"
#include "crowd/detours.hpp"
#include "crowd/manoeuvres.hpp"

namespace gridwend::detail {

/// One step of a crowd: agents are briefed, decide in the order of their rank, and move. Then those
/// that are stalled look for a remedy. This is the only place where an agent's `History` advances.
class Stepper {
 public:
  /// How long an agent's move to a position takes. It is asked once for each move.
  using Timing = FunctionRef<Ticks(const AgentState&, CellId)>;

  explicit Stepper(const WorldState& world) : roster(world) {}

  /// Makes room for the steps of the agents that there are now, and of one more.
  void reserve();

  /// Moves everybody who is free to within the next `elapsed`.
  void step_all(Ticks elapsed, Timing timing);
  /// One agent's turn, outside the clock. It gives those who moved.
  std::span<const AgentIndex> step_one(AgentState& agent);

  /// Those whom the last `step_all` dealt with. With timed moves it skips those that are busy.
  std::span<const AgentIndex> briefed() const { return planner.briefed().first(concluded_); }

  // Between steps

  /// Follows the world, so that plans can be read with `Planner::exact_cost`.
  void begin_reading();
  /// Starts a timed move onto free cells.
  void start_move(AgentState& agent, CellId to, Ticks duration);
  /// Takes a timed move back if there is room to. Otherwise it ends now, as do those ahead of it.
  void cut_move_short(AgentState& agent);

  Roster roster;
  Groups groups{roster};
  Planner planner{roster, groups};

 private:
  void begin_turn(AgentIndex soloist, Ticks elapsed);
  void abandon_turn(bool is_decided);
  bool is_dormant(const AgentState& agent) const;
  std::uint32_t steps_without_change() const;
  void rank();
  void time_moves(Timing timing);
  void stretch_moves();
  bool wait_for_leavers(AgentState& agent);
  void make_move(AgentState& agent);
  void stay(AgentState& agent);
  void rest(AgentState& agent);
  bool is_ripe_for_manoeuvre(const AgentState& agent, const AgentState& blocker) const;
  void seek_remedy(AgentState& agent);
  void seek_manoeuvre(AgentState& agent, AgentState& blocker, Work most, Work& work);

  Pibt pibt_{roster, planner};
  Detours detours_{roster};
  Manoeuvres manoeuvres_{roster, planner, pibt_};
  Vector<AgentIndex> awake_;
  Vector<AgentIndex> newcomers_;
  Vector<AgentIndex> merged_;
  std::size_t concluded_ = 0;
  bool has_stalled_ = false;
};

}  // namespace gridwend::detail
