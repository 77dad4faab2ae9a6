#pragma once

#include <deque>

#include "crowd/errands.hpp"
#include "crowd/seating.hpp"
#include "crowd/trails.hpp"

namespace gridwend::detail {

/// An agent that has stood for this many steps is in a jam, not in traffic.
inline constexpr int jammed_after = 2;
/// How far along its route an agent looks for others in its way.
inline constexpr int cells_in_view = 8;

/// The agents of a crowd: where they stand, and what each wants in the step under way.
struct Roster {
  explicit Roster(const WorldState& owner) : world(owner), seating(owner.atlas), errands(owner) {}

  static Who who(const Member& member) { return member.id.slot + 1; }
  /// Null for a stale id.
  Member* find(AgentId id) { return ids.find(id) != nullptr ? &members[id.slot + 1] : nullptr; }

  /// The mover must exist.
  Breed& breed_of(MoverId mover);
  Member& enrol(const Agent& agent, Breed& breed);
  void dismiss(Member& member);
  /// Null for none.
  void give_order(Member& member, const Order* order);
  /// Moves a member to free cells, or with `no_spot` off the map.
  void seat(Member& member, Spot spot);
  /// Makes a member start afresh under its order.
  void restart(Member& member);

  /// A member's errand, level with the world; null if it has none or cannot act on it.
  Errand* reviewed_errand(const Member& member);

  /// Makes a member stop pushing for a while, which is longer each time.
  void give_up(Member& member);

  /// Holds even before `catch_up`.
  bool is_on_map(const Member& member) const;
  /// Takes agents whose floor or mover has gone off the map, and makes seats on new floors.
  void catch_up();

  /// The turn is for `only` one agent, or with `nobody` for all.
  void begin_turn(Who only);
  /// A member with its intent for this turn.
  Member& briefed(Who index) {
    Member& member = members[index];
    if (member.turn != turn) brief(member);
    return member;
  }

  /// Null if it has no order, or its field says nothing about where it is.
  static Errand* guide(const Member& member) {
    return member.errand != nullptr && member.errand->serves(member.cell.floor) ? member.errand
                                                                                : nullptr;
  }
  /// Its moves, under the overlay of its field.
  static const Graph& graph(const Member& member) {
    const Errand* errand = guide(member);
    return errand != nullptr && errand->graph().entry(member.at) != 0 ? errand->graph()
                                                                      : member.breed->graph;
  }
  static bool are_kin(const Member& a, const Member& b) {
    return a.errand != nullptr && b.errand != nullptr &&
           (a.errand == b.errand || (a.breed != b.breed && a.errand->order() == b.errand->order()));
  }
  /// Whether a briefed member wants a cell that `other` is on.
  bool faces(const Member& member, const Member& other) const {
    const auto is_other = [&](Who found) { return found == who(other); };
    return member.intent.wish != no_spot &&
           seating.find_under(member, member.intent.wish, is_other) != nobody;
  }
  /// Whether two briefed members are after the same thing, so that one should queue behind the
  /// other: to push it back would only change their places.
  bool defers_to(const Member& member, const Member& other) const;
  /// Whether `member` can never move `other`.
  static bool is_obstacle(const Member& member, const Member& other) {
    return !other.can_yield() || other.agent.team != member.agent.team ||
           other.status == AgentStatus::in_wall ||
           (member.errand != nullptr && member.errand->order().target == other.id);
  }

  const WorldState& world;
  CrowdOptions options;
  Slots<Agent, std::monostate> ids;
  std::vector<Member> members{1};  ///< By `Who`.
  std::size_t size = 0;
  std::deque<Breed> breeds;
  Seating seating;
  Errands errands;
  Trails trails;
  std::vector<Who> queue;  ///< Those who wait for the budget, longest first.
  std::uint32_t turn = 0;
  Who soloist = nobody;
  std::uint32_t news = 0;      ///< Changes whenever something might have freed those who gave up.
  std::uint32_t seatings = 0;  ///< How often every seat has been emptied.
  std::uint64_t revision = 0;

 private:
  void brief(Member& member);
  AgentStatus find_wish(Member& member);
  void reseat();
  void leave_queue(Member& member);
};

}  // namespace gridwend::detail
