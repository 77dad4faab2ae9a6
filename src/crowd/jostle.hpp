#pragma once

#include "crowd/choices.hpp"

namespace gridwend::detail {

/// Settles who moves where, by priority inheritance with backtracking: Okumura, Machida, Défago and
/// Tamura, "Priority Inheritance with Backtracking for Iterative Multi-agent Path Finding" (2022).
///
/// An agent claims the cells of a move, and whoever stands there must move first or the claim is
/// taken back. The chain is a stack of bids, not of calls. An agent bids a bounded number of times
/// in a step, so the work is linear.
class Jostle {
 public:
  explicit Jostle(Roster& roster) : roster_(roster) {}

  void reserve(std::size_t agents) {
    bids_.reserve(agents);
    movers_.reserve(agents);
  }

  /// Settles the move of a briefed member, if it is still open, and of all that it displaces.
  void decide(Member& member);
  /// Claims a move to a cell that is empty or being left, unless another move is in its way.
  bool take_move(Member& member, Spot to);

  void begin_turn() { movers_.clear(); }
  /// Those that move in this turn.
  std::span<const Who> movers() const { return movers_; }

 private:
  enum class Manner : std::uint8_t {
    willing,     ///< Takes only moves that it wants.
    forced,      ///< Must leave its cell.
    retreating,  ///< Backs out of a corridor, and draws `partner` after it.
  };

  /// One agent's search for a move.
  struct Bid {
    Member* member;
    Manner manner;
    bool is_listed = true;  ///< False while `choices` has only the wish.
    bool has_claim = false;
    std::uint8_t tried = 0;
    std::uint32_t part = 0;  ///< The next cell of the claim to clear.
    std::uint32_t movers_before = 0;
    Member* partner = nullptr;
    Choices choices = {};
  };

  void open_bid(Member& member, Manner manner, const Member* pusher);
  void list_forced(Bid& bid, const Member& pusher);
  void list_willing(Bid& bid);
  /// Whether the agent in front of a member will not leave its way unless it is made to.
  bool is_at_odds(const Member& member, const Member& other) const;
  void wave_aside(Bid& bid, Member& other);
  void resolve_in_corridor(Bid& bid, Member& other);
  bool is_narrow_pair(const Member& member, const Member& other) const;
  bool claim_next(Bid& bid);
  void clear_claim(Bid& bid);
  std::optional<Manner> manner_of_push(const Bid& bid, const Member& other) const;
  bool may_force(const Bid& bid, const Member& other) const;
  void refuse(Bid& bid, Who blocker);
  void accept(const Bid& bid);

  Who rival_for(const Member& member, Spot to) const;
  void claim(Member& member, Spot to);
  void release(Member& member);

  Roster& roster_;
  std::vector<Bid> bids_;
  std::vector<Who> movers_;
};

}  // namespace gridwend::detail
