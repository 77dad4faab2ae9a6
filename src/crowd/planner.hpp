#pragma once

#include "crowd/roster.hpp"

namespace gridwend::detail {

/// Shares a turn's budget between the agents whose errands need work: first come, first served,
/// and by their cells if they came together. With no budget, each is served as it is briefed.
class Planner {
 public:
  explicit Planner(Roster& roster) : roster_(roster), allowance_(roster.errands.allowance) {}

  /// Comes before any briefing. What it leaves of the budget extends maps for detours.
  void begin_turn();
  /// Ends the spending, before work whose order depends on where agents are stored.
  void close() {
    if (allowance_.left != no_budget) allowance_.left = 0;
  }

 private:
  bool is_due(const Member& member);
  void enqueue(Member& member);
  void serve_queue();
  bool serve(Member& member);

  Roster& roster_;
  Allowance& allowance_;
};

}  // namespace gridwend::detail
