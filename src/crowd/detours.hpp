#pragma once

#include "base/min_heap.hpp"
#include "crowd/roster.hpp"

namespace gridwend::detail {

/// Finds ways round the agents that stand in another's way: A* with a toll on their cells, and the
/// agent's own map as the estimate. All agents draw on one allowance of work for each step.
class Detours {
 public:
  explicit Detours(Roster& roster);

  /// Adds to the allowance.
  void begin_turn();

  /// Every few steps, gives a briefed member a detour, or a better one, or none.
  void consider(Member& member) {
    const Progress& progress = member.progress;
    // The one in front may have stopped a step later, and not count as jammed yet.
    const bool has_just_jammed =
        progress.stood == jammed_after || progress.stood == jammed_after + 1;
    if ((progress.look_in <= 0 || has_just_jammed) && member.is_striving() &&
        member.intent.stance == Stance::open)
      look(member);
  }

 private:
  struct Node {
    Spot spot;
    std::uint32_t parent;
    std::int64_t paid;
    std::uint32_t slot;  ///< In `table_`.
    bool is_obstructed;
    bool is_closed;
  };

  void look(Member& member);
  bool obstructs(const Member& member, const Member& other) const;
  bool is_obstructed(const Member& member, Spot position) const;
  bool sees_obstruction(const Member& member) const;
  bool is_hemmed_in(const Member& member) const;
  const Node* search(const Member& member, int toll);
  void expand(const Member& member, std::uint32_t number, std::int64_t toll, Cost start);
  std::uint32_t node_at(const Member& member, Spot spot);
  bool is_worth_taking(const Member& member, const Node& end) const;
  void adopt(Member& member, const Node& end, int toll);

  Roster& roster_;
  std::int64_t allowance_;
  std::vector<Node> nodes_;
  std::vector<std::uint16_t> table_;  ///< Open addressing by cell: a node's number plus one.
  MinHeap queue_;
};

}  // namespace gridwend::detail
