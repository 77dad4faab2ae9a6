#include "crowd/knots.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

constexpr std::size_t most_knots = 64;
constexpr int tries_per_turn = 4;
constexpr int pause_after_failure = 16;
/// For one agent, until it is nearer its goal than ever.
constexpr int most_exchanges = 32;

}  // namespace

void Knots::reserve(std::size_t agents) {
  while (knots_.size() < std::min(agents / 4 + 1, most_knots))
    knots_.emplace_back().slides.reserve(most_slides);
}

void Knots::begin_turn() {
  tries_left_ = tries_per_turn;
  if (std::exchange(seatings_, roster_.seatings) != roster_.seatings) {
    for (Knot& knot : knots_) knot.slides.clear();
  }
  const auto is_due = [&](const Knot& knot) {
    return roster_.soloist == nobody ||
           roster_.members[roster_.soloist].progress.knot == number(knot);
  };
  for (Knot& knot : knots_) {
    if (knot.slides.empty()) continue;
    const bool is_forgotten = roster_.turn - knot.last_turn > 8 * roster_.size;
    if (is_due(knot) || is_forgotten) reopen(knot);
    if (!is_due(knot) && is_forgotten) end(knot);  // The game gives its agents no turns.
  }
  for (Knot& knot : knots_) {
    if (!knot.slides.empty() && is_due(knot)) advance(knot);
  }
}

void Knots::try_to_start(Member& member) {
  if (member.intent.wish == no_spot || member.is_big || tries_left_ == 0) return;
  const Who ahead = roster_.seating[member.intent.wish].occupant;
  if (ahead == nobody || !would_help(member, roster_.briefed(ahead))) return;
  const auto knot = std::find_if(knots_.begin(), knots_.end(),
                                 [](const Knot& other) { return other.slides.empty(); });
  if (knot == knots_.end()) return;
  --tries_left_;
  const Puzzle puzzle = survey(member, *knot);
  if ((puzzle.neighbours[0] & Puzzle::only(1)) == 0 || !plan_exchange(puzzle, knot->slides) ||
      !suits_every_mover(*knot)) {
    knot->slides.clear();
    member.progress.plan_in = pause_after_failure;
    return;
  }

  knot->leader = Roster::who(member);
  knot->partner = ahead;
  knot->cells = 0;
  for (const Slide slide : knot->slides) knot->cells |= Puzzle::only(slide.to);
  for (const int cell : Bits(knot->cells & puzzle.occupied)) {
    Member& involved = roster_.briefed(seat(*knot, cell).occupant);
    involved.progress.knot = number(*knot);
    involved.intent.stance = Stance::fixed;
    roster_.trails.clear(involved.detour);
  }
  ++member.progress.exchanges;
  // Pushing has failed here, and would only undo the exchange.
  roster_.give_up(member);
  if (roster_.members[ahead].errand != nullptr) roster_.give_up(roster_.members[ahead]);
  advance(*knot);
}

// These exchanges alone sort any order of agents: one that both gain by, or one with an agent that
// is at home.
bool Knots::would_help(const Member& member, const Member& other) const {
  return !roster_.options.allies_swap && member.detour == 0 &&
         member.progress.exchanges < most_exchanges && !roster_.defers_to(member, other) &&
         (other.intent.wish == no_spot || other.intent.wish == member.at);
}

Puzzle Knots::survey(const Member& member, Knot& knot) const {
  Puzzle puzzle;
  int count = 0;
  const auto number_of = [&](Spot spot) {
    const int found =
        int(std::find(knot.spots.begin(), knot.spots.begin() + count, spot) - knot.spots.begin());
    if (found < count || count == Puzzle::most_cells) return found;
    const Seat seat = roster_.seating[spot];
    const Member& other = roster_.members[seat.occupant];
    const bool is_pinned = seat.occupant != nobody && &other != &member &&
                           (other.is_big || other.progress.knot != 0 ||
                            (other.turn == roster_.turn && other.intent.is_scripted) ||
                            Roster::is_obstacle(member, other));
    if (seat.claimant != nobody || is_pinned) return Puzzle::most_cells;
    puzzle.occupied |= seat.occupant != nobody ? Puzzle::only(count) : 0;
    knot.spots[count] = spot;
    return count++;
  };
  if (number_of(member.at) != 0 || number_of(member.intent.wish) != 1) return {};
  for (int cell = 0; cell < count; ++cell) {
    for_each_step(Roster::graph(member), knot.spots[cell], [&](const Step& step) {
      const int other = step.is_two_way ? number_of(step.to) : Puzzle::most_cells;
      if (other == Puzzle::most_cells) return;
      puzzle.neighbours[cell] |= Puzzle::only(other);
      puzzle.neighbours[other] |= Puzzle::only(cell);
    });
  }
  return puzzle;
}

bool Knots::suits_every_mover(const Knot& knot) const {
  std::array<Who, Puzzle::most_cells> moved{};
  return std::all_of(knot.slides.begin(), knot.slides.end(), [&](Slide slide) {
    moved[slide.to] =
        moved[slide.from] != nobody ? moved[slide.from] : seat(knot, slide.from).occupant;
    return has_step(roster_.members[moved[slide.to]].breed->graph, knot.spots[slide.from],
                    knot.spots[slide.to]);
  });
}

void Knots::advance(Knot& knot) {
  knot.last_turn = roster_.turn;
  for (const int cell : Bits(knot.cells)) {
    const Who occupant = seat(knot, cell).occupant;
    if (occupant == nobody || roster_.briefed(occupant).progress.knot != number(knot)) continue;
    Intent& intent = roster_.members[occupant].intent;
    intent.is_scripted = true;
    intent.blocker = occupant == knot.leader ? knot.partner : knot.leader;
  }
  if (!claim_slides(knot) || knot.slides.empty()) return end(knot);
  for (const int cell : Bits(knot.cells)) {
    if (seat(knot, cell).claimant == nobody) seat(knot, cell).claimant = knot.leader;
  }
}

// A slide need not wait for earlier ones that are on other cells. False if the plan is broken.
bool Knots::claim_slides(Knot& knot) {
  Puzzle::Cells awaited = 0;
  bool is_alive = false;
  const auto make = [&](Slide slide) {
    Member& member = roster_.members[seat(knot, slide.from).occupant];
    const Who ahead = seat(knot, slide.to).occupant;
    if (member.progress.knot != number(knot) || member.intent.stance == Stance::moving ||
        !(member.can_yield() || Roster::who(member) == knot.leader) ||
        (ahead != nobody && (roster_.members[ahead].progress.knot != number(knot) ||
                             roster_.members[ahead].intent.stance != Stance::moving)) ||
        !has_step(member.breed->graph, member.at, knot.spots[slide.to]))
      return false;
    is_alive |= member.agent.speed > 0 && member.intent.is_resting;
    return !member.intent.is_resting && jostle_.take_move(member, knot.spots[slide.to]);
  };
  std::size_t kept = 0;
  for (const Slide slide : knot.slides) {
    const Puzzle::Cells cells = Puzzle::only(slide.from) | Puzzle::only(slide.to);
    if ((cells & awaited) == 0 && make(slide)) {
      is_alive = true;
    } else {
      awaited |= cells;
      knot.slides[kept++] = slide;
    }
  }
  knot.slides.resize(kept);
  return is_alive;
}

void Knots::reopen(const Knot& knot) {
  for (const int cell : Bits(knot.cells)) seat(knot, cell).claimant = nobody;
}

void Knots::end(Knot& knot) {
  knot.slides.clear();
  for (const int cell : Bits(knot.cells)) {
    std::uint8_t& tied_in = roster_.members[seat(knot, cell).occupant].progress.knot;
    if (tied_in == number(knot)) tied_in = 0;
  }
}

}  // namespace gridwend::detail
