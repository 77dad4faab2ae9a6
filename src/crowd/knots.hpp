#pragma once

#include "crowd/exchange.hpp"
#include "crowd/jostle.hpp"

namespace gridwend::detail {

/// The last resort of an agent that pushing has failed: it changes places with the one in its way,
/// by a plan that takes several steps and leaves everyone else where they were. While the plan
/// runs, its agents make no other moves and its cells are closed to the rest.
class Knots {
 public:
  Knots(Roster& roster, Jostle& jostle) : roster_(roster), jostle_(jostle) {}

  void reserve(std::size_t agents);

  /// Claims this turn's moves of every plan, or in one agent's turn of the plan that it is in.
  void begin_turn();

  /// Starts a plan for a briefed member, if it needs one and one is found.
  void consider(Member& member) {
    const Progress& progress = member.progress;
    if (progress.stood > (progress.has_given_up ? 0 : roster_.options.patience) &&
        progress.plan_in == 0 && member.intent.stance == Stance::open)
      try_to_start(member);
  }

 private:
  struct Knot {
    std::array<Spot, Puzzle::most_cells> spots{};
    Puzzle::Cells cells = 0;    ///< Those that the plan uses.
    std::vector<Slide> slides;  ///< Still to be made; empty in a vacant knot.
    Who leader = nobody;
    Who partner = nobody;
    std::uint32_t last_turn = 0;
  };

  void try_to_start(Member& member);
  bool would_help(const Member& member, const Member& other) const;
  Puzzle survey(const Member& member, Knot& knot) const;
  bool suits_every_mover(const Knot& knot) const;
  void advance(Knot& knot);
  bool claim_slides(Knot& knot);
  void reopen(const Knot& knot);
  void end(Knot& knot);

  std::uint8_t number(const Knot& knot) const { return std::uint8_t(&knot - knots_.data() + 1); }
  Seat& seat(const Knot& knot, int cell) const { return roster_.seating[knot.spots[cell]]; }

  Roster& roster_;
  Jostle& jostle_;
  std::vector<Knot> knots_;
  std::uint32_t seatings_ = 0;  ///< The roster's, when the plans were made.
  int tries_left_ = 0;
};

}  // namespace gridwend::detail
