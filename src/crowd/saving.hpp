#pragma once

#include "crowd/roster.hpp"

namespace gridwend::detail {

inline bool is_between(std::int64_t value, std::int64_t least, std::int64_t most) {
  return value >= least && value <= most;
}

/// Writes a roster to an archive, or reads it from one. Its owner transfers the options and
/// `keeps_maps` first. A roster that is saved has dropped what it has lost. One that is loaded is
/// new and has caught up with its world, and must be thrown away if the save is refused.
class RosterArchive {
 public:
  /// Gives the mover of this world that stands for one that is named in the save.
  using Rename = FunctionRef<MoverId(MoverId)>;

  RosterArchive(Archive& archive, Roster& roster, std::optional<Rename> rename = {})
      : archive_(archive), roster_(roster), atlas_(roster.world.atlas), rename_(rename) {}

  void transfer();
  /// Returns null for a null id.
  const MoveLayer* transfer_mover(MoverId& mover);

  FieldNumbers fields;

 private:
  void transfer_position(CellId& cell_id);
  void transfer_groups();
  void check_groups();
  void transfer_plans();
  void transfer_plan(Plan*& plan);
  void transfer_agents();
  void transfer_agent(AgentState& agent);
  bool check_agent(const AgentState& agent);
  void transfer_history(History& history);
  void transfer_leaving(const AgentState& agent);
  void transfer_manoeuvres();
  void transfer_manoeuvre(Manoeuvre& manoeuvre);
  void transfer_ranking();
  void transfer_paused_search();

  Archive& archive_;
  Roster& roster_;
  const Atlas& atlas_;
  std::optional<Rename> rename_;
  Vector<Plan*> plans_;
  HashMap<const Plan*, std::size_t> numbers_;  ///< These count from 1.
};

}  // namespace gridwend::detail
