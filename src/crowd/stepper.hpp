#pragma once

#include "crowd/detours.hpp"
#include "crowd/knots.hpp"
#include "crowd/planner.hpp"

namespace gridwend::detail {

/// Runs a turn: briefs and ranks the agents, lets each decide, then makes and reports the moves.
class Stepper {
 public:
  explicit Stepper(Roster& roster) : roster_(roster), detours_(roster), jostle_(roster) {}

  /// Takes all the memory that a turn of the whole roster needs.
  void reserve();

  std::span<const AgentMove> step_all();
  std::span<const AgentMove> step_one(Member& member);

 private:
  void begin_turn(Who only);
  std::span<const AgentMove> end_turn();
  template <class Fetch, class Visit>
  void for_each_ranked(Fetch&& fetch_for, Visit&& visit);
  void brief_all();
  bool needs_rank(Member& member);
  void rank_newcomers();
  void conclude(Member& member, AgentMove& move);
  AgentStatus make_move(Member& member);
  AgentStatus stay(Member& member);
  void track_progress(Member& member);

  Roster& roster_;
  Planner planner_{roster_};
  Detours detours_;
  Jostle jostle_;
  Knots knots_{roster_, jostle_};
  std::vector<Who> ranking_;  ///< Those with somewhere to go, in the order in which they decide.
  std::vector<Who> newcomers_;
  std::vector<Who> unranked_;
  std::vector<Who> merged_;  ///< Scratch.
  std::vector<AgentMove> moves_;
  std::vector<AgentMove> next_moves_;  ///< More room, since the game may still be reading `moves_`.
  std::uint64_t last_seniority_ = 0;
  bool has_news_ = false;
};

}  // namespace gridwend::detail
