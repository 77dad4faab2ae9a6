#pragma once

#include "base/memory.hpp"
#include "crowd/agent.hpp"

namespace gridwend::detail {

struct Reservation {
  AgentIndex occupant;
  AgentIndex claimant;  ///< Who means to be here after this step. Those who stay claim nothing.
};

/// Who stands on each cell of a world, who is about to, and who was the last to leave.
class ReservationTable {
 public:
  /// It has room for no cell until it is cleared.
  explicit ReservationTable(const Atlas& atlas) : atlas_(atlas) {}

  /// The most that `clear` and `keep_leavers` allocate.
  std::uint64_t bytes_needed() const {
    return (std::uint64_t{atlas_.block_count()} + 1) * block_cells *
           (sizeof(Reservation) + sizeof(AgentIndex));
  }
  /// Frees the table's memory.
  void release();
  /// Empties the table, and sizes it for the world as it is now.
  void clear();
  /// Makes room for `leaver`, now and after each `clear`.
  void keep_leavers();
  bool has_cell(CellId cell_id) const { return block_of(cell_id) < block_count_; }

  Reservation& operator[](CellId cell_id) { return cells_[cell_id]; }
  const Reservation& operator[](CellId cell_id) const { return cells_[cell_id]; }
  /// Only timed moves keep this up, after `keep_leavers`. The agent may have moved again since.
  AgentIndex& leaver(CellId cell_id) { return leavers_[cell_id]; }
  AgentIndex leaver(CellId cell_id) const { return leavers_[cell_id]; }

  /// The first other agent that `is_sought` under an agent at `position`.
  template <class Sought>
  AgentIndex find_under(const AgentState& agent, CellId position, Sought&& is_sought) const {
    AgentIndex found = no_agent;
    agent.mover->for_each_cell(position, [&](CellId cell) {
      const AgentIndex other = cells_[cell].occupant;
      if (found == no_agent && other != no_agent && other != agent.index() && is_sought(other))
        found = other;
    });
    return found;
  }
  AgentIndex first_under(const AgentState& agent, CellId position) const {
    return find_under(agent, position, [](AgentIndex) { return true; });
  }

  /// The other two cells of the square that a move spans; its own ends unless it is diagonal.
  std::pair<CellId, CellId> corners(CellId from, CellId to) const {
    if (block_of(from) != block_of(to)) return corners_across_blocks(from, to);
    return {(from & ~15U) | (to & 15), (to & ~15U) | (from & 15)};
  }

 private:
  std::pair<CellId, CellId> corners_across_blocks(CellId from, CellId to) const;

  const Atlas& atlas_;
  Zeroed<Reservation> cells_;
  Zeroed<AgentIndex> leavers_;
  BlockId block_count_ = 0;
};

}  // namespace gridwend::detail
