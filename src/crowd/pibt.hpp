#pragma once

#include "base/memory.hpp"
#include "crowd/choices.hpp"
#include "crowd/planner.hpp"

namespace gridwend::detail {

/// Decides the moves of one step by priority inheritance with backtracking: Okumura, Machida,
/// Défago and Tamura, "Priority inheritance with backtracking for iterative multi-agent path
/// finding" (2022).
///
/// An agent claims the cells of its best move, and every undecided agent under them must then find
/// a move of its own. If one cannot, all moves made for that claim are undone and the next is
/// tried. Claims never overlap, and a claim stands only once all under it have claims too, so
/// neither do the agents. An agent is asked at most four times, so a step takes time for the size
/// of the crowd.
class Pibt {
 public:
  Pibt(Roster& roster, Planner& planner) : roster_(roster), planner_(planner) {}

  void reserve(std::size_t agents);
  void begin_turn() {
    movers_.clear();
    frames_.clear();
  }
  /// The agent is briefed.
  void decide(AgentState& agent);
  /// Claims a move that needs nobody pushed. It returns false if another claim rules it out.
  bool take_move(AgentState& agent, CellId to);

  /// Those who move, each after those whom it pushed.
  std::span<const AgentIndex> movers() const { return movers_; }

 private:
  enum class Manner : std::uint8_t { willing, forced };

  struct Frame {
    AgentState* agent;
    Choices choices;
    std::uint32_t movers_before;
    std::uint8_t tried = 0;
    Manner manner;
    Stance stance_before;
    bool has_claim = false;
  };

  void open_frame(AgentState& agent, Manner manner, const AgentState* pusher);
  bool ask_aside(AgentState& agent, AgentState& other);
  bool claim_next(Frame& frame);
  void clear_claim(Frame& frame);
  void give_up(const Frame& frame);
  void refuse(Frame& frame, const AgentState& blocker);

  bool defers_to(const AgentState& agent, CellId to, const AgentState& other) const;
  bool may_force(const Frame& frame, const AgentState& other) const;
  std::optional<Manner> manner_of_ask(const Frame& frame, const AgentState& other) const;
  Hold hold_by(const AgentState& agent, CellId to, const AgentState& other) const;

  AgentIndex rival_for(const AgentState& agent, CellId to);
  AgentIndex crossing(const AgentState& agent, CellId from, CellId to);
  void claim(AgentState& agent, CellId to);
  void release(const AgentState& agent);

  Roster& roster_;
  Planner& planner_;
  Vector<Frame> frames_;  ///< A stack of its own, since one push can move a line of any length.
  Vector<AgentIndex> movers_;
  Vector<CellId> cells_;  ///< Scratch.
};

}  // namespace gridwend::detail
