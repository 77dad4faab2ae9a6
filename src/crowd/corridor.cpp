#include "crowd/corridor.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

/// A walk along cells that have one way on.
class CorridorWalk {
 public:
  enum class Outcome { went_on, fork, dead_end };

  CorridorWalk(const Roster& roster, const Member& walker, Spot behind, Spot here)
      : roster_(roster), walker_(walker), start_(behind), behind_(behind), here_(here) {}

  Spot behind() const { return behind_; }
  Spot here() const { return here_; }
  bool is_occupied() const { return roster_.seating[here_].occupant != nobody; }

  /// A ring with no fork counts as a dead end.
  Outcome advance() {
    Spot onward = no_spot;
    bool forks = false;
    for_each_step(walker_.breed->graph, here_, [&](const Step& step) {
      if (!step.is_two_way || step.to == behind_ || is_shut(step.to)) return;
      forks |= onward != no_spot && onward != step.to;
      onward = step.to;
    });
    if (forks) return Outcome::fork;
    if (onward == no_spot || onward == start_ || onward == landmark_) return Outcome::dead_end;
    // Shut cells can bend a walk into a ring that misses its start, which Brent's method finds.
    if (std::has_single_bit(++length_)) landmark_ = here_;
    behind_ = std::exchange(here_, onward);
    return Outcome::went_on;
  }

 private:
  /// By an obstacle, or by an agent that is parked in a niche.
  bool is_shut(Spot spot) const {
    const Who occupant = roster_.seating[spot].occupant;
    const Member& other = roster_.members[occupant];
    if (occupant == nobody || !other.is_parked()) return false;
    if (Roster::is_obstacle(walker_, other)) return true;
    int exits = 0;
    for_each_step(walker_.breed->graph, spot, [&](const Step&) { ++exits; });
    return exits == 1;
  }

  const Roster& roster_;
  const Member& walker_;
  Spot start_;
  Spot behind_;
  Spot here_;
  Spot landmark_ = no_spot;
  unsigned length_ = 0;
};

using Outcome = CorridorWalk::Outcome;

/// Whether the rest of a corridor is too short for those in it and `load` more.
bool lacks_room(CorridorWalk walk, int load) {
  Outcome outcome = Outcome::went_on;
  while (outcome == Outcome::went_on && load > 0) {
    load -= int(!walk.is_occupied());
    outcome = walk.advance();
  }
  return outcome == Outcome::dead_end && load > 0;
}

}  // namespace

bool pushing_traps(const Roster& roster, const Member& pusher, const Member& other, Spot behind,
                   Spot ahead) {
  Errand* route = Roster::guide(pusher);
  if (route == nullptr) return false;
  CorridorWalk walk(roster, pusher, behind, ahead);
  Outcome outcome = Outcome::went_on;
  int load = 0;
  while (outcome == Outcome::went_on && route->cost(walk.here()) < route->cost(walk.behind())) {
    load += int(walk.is_occupied());
    outcome = walk.advance();
  }
  if (outcome == Outcome::fork) return false;

  Errand* theirs = Roster::guide(other);
  if (theirs == nullptr || theirs->cost(other.at) == no_way)
    return outcome == Outcome::dead_end || lacks_room(walk, load);
  return theirs->cost(walk.behind()) < theirs->cost(walk.here()) &&
         (outcome == Outcome::dead_end || route->ends_at(walk.behind()));
}

bool leads_to_fork(const Roster& roster, const Member& walker, Spot behind, Spot ahead) {
  CorridorWalk walk(roster, walker, behind, ahead);
  Outcome outcome = Outcome::went_on;
  while (outcome == Outcome::went_on) outcome = walk.advance();
  return outcome == Outcome::fork;
}

}  // namespace gridwend::detail
