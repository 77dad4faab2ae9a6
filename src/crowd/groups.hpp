#pragma once

#include "base/memory.hpp"
#include "crowd/local_search.hpp"
#include "crowd/roster.hpp"

namespace gridwend::detail {

/// The target of a `go_to` order, less the cells that are off the map. `cell_ids` holds its cells.
Target list_target(const Atlas& atlas, const Order& order, Vector<CellId>& cell_ids);

/// Marching as a body, and spreading out at the end.
///
/// A group's goal is an area round the place, with room for all. Each member has a place in a
/// square formation, which is only ever a preference among moves that lead nearer the goal, so a
/// formation bends through a gate and never keeps anyone from arriving. If the area proves too
/// small, it grows.
class Groups {
 public:
  explicit Groups(Roster& roster) : roster_(roster) {}

  /// The agents are distinct, and their movers exist.
  void send(std::span<const AgentIndex> members, const Order& place);

  /// Surveys the groups that move in this turn, and lists their areas.
  void begin_turn();
  /// The positions at which a member has arrived, nearest the place first.
  Target target(const Group& group, MoverId mover, Vector<CellId>& cell_ids) const;
  /// False for a member that the regions keep from its group's area.
  bool may_arrive(const AgentState& agent) const;
  /// Gives a stalled member's group more room, if that is what it lacks.
  void widen_for(const AgentState& member, const AgentState& blocker);

  /// Bends a member's wish towards its place. It is `resting` if it should let the others catch up.
  AgentStatus keep_formation(AgentState& member);
  /// A move within the area, onto free cells and nearer the member's place; else `no_cell_id`.
  CellId settling_move(const AgentState& member);

 private:
  struct Box {
    std::int64_t x, y, width, height;
  };
  struct Recruit {
    Offset at;
    std::int64_t weight;
    AgentState* agent;
  };

  void assign_places(std::span<Recruit> recruits, Box box, Offset scale);
  void survey(Group& group, std::uint32_t number);
  bool find_centre(Group& group);
  void list_area(Group& group);
  std::optional<Offset> offset_from(CellId origin, CellId cell_id) const;

  Roster& roster_;
  LocalSearch<CellId> search_;
  Vector<Recruit> recruits_;
  Vector<CellId> cell_ids_;
  Vector<CellId> goals_;
};

}  // namespace gridwend::detail
