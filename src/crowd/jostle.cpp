#include "crowd/jostle.hpp"

#include "crowd/corridor.hpp"
#include "crowd/steps.hpp"

namespace gridwend::detail {

void Jostle::decide(Member& member) {
  Intent& intent = member.intent;
  if (intent.stance != Stance::open || intent.wish == no_spot) return;
  const Member& tower = roster_.members[member.tower];
  if (tower.progress.towing == Roster::who(member) &&
      member.progress.stood <= roster_.options.patience) {
    intent.blocker = member.tower;  // A move of its own would undo the tow.
    return;
  }
  if (!member.is_big && roster_.seating[intent.wish].occupant == nobody &&
      take_move(member, intent.wish))
    return;
  open_bid(member, Manner::willing, nullptr);
  while (!bids_.empty()) {
    Bid& bid = bids_.back();
    if (bid.has_claim || claim_next(bid)) {
      clear_claim(bid);
      continue;
    }
    Member& loser = *bid.member;
    loser.intent.stance = bid.manner == Manner::forced ? Stance::fixed : Stance::held;
    bids_.pop_back();
    if (bids_.empty()) break;
    // No corridor rule serves big agents, so one that has cornered another gives way in its turn.
    Member& pusher = *bids_.back().member;
    pusher.intent.has_cornered |= loser.intent.stance == Stance::fixed &&
                                  (loser.is_big || pusher.is_big) && roster_.faces(loser, pusher);
    refuse(bids_.back(), Roster::who(loser));
  }
}

bool Jostle::take_move(Member& member, Spot to) {
  if (rival_for(member, to) != nobody) return false;
  claim(member, to);
  movers_.push_back(Roster::who(member));
  return true;
}

void Jostle::open_bid(Member& member, Manner manner, const Member* pusher) {
  Bid& bid = bids_.emplace_back(
      Bid{.member = &member, .manner = manner, .movers_before = std::uint32_t(movers_.size())});
  manner == Manner::forced ? list_forced(bid, *pusher) : list_willing(bid);
}

void Jostle::list_forced(Bid& bid, const Member& pusher) {
  const Member& member = *bid.member;
  const Spot wish = member.intent.wish;
  // It does not go into a corridor ahead of one that has to get farther in.
  const bool lets_in_first = wish != no_spot && wish != pusher.at &&
                             is_narrow_pair(pusher, member) &&
                             pushing_traps(roster_, pusher, member, member.at, wish);
  const Member& passer = pusher.errand != nullptr ? pusher : *bids_.front().member;
  bid.choices = yielding_choices(roster_, member, passer, lets_in_first ? wish : no_spot);
}

void Jostle::list_willing(Bid& bid) {
  Member& member = *bid.member;
  const Spot wish = member.intent.wish;
  const auto lingers = [&](Who other) {
    return roster_.briefed(other).progress.stood > 0 || is_at_odds(member, roster_.members[other]);
  };
  const Who lingerer = wish != no_spot ? roster_.seating.find_under(member, wish, lingers) : nobody;
  bid.is_listed = wish == no_spot || lingerer != nobody;
  if (!bid.is_listed) return bid.choices.push_back(wish);
  bid.choices = onward_choices(roster_, member, no_spot);
  if (wish == no_spot) return;
  if (member.is_big || roster_.members[lingerer].is_big) {
    if (bid.choices[0] == wish) wave_aside(bid, roster_.members[lingerer]);
  } else if (const Who ahead = roster_.seating[bid.choices[0]].occupant) {
    resolve_in_corridor(bid, roster_.briefed(ahead));
  }
}

bool Jostle::is_at_odds(const Member& member, const Member& other) const {
  return !other.is_striving() || roster_.faces(other, member) ||
         member.progress.towing == Roster::who(other);
}

// A push must clear the claim in one move, which across a wide front leads only straight ahead.
void Jostle::wave_aside(Bid& bid, Member& other) {
  Member& member = *bid.member;
  if (!is_at_odds(member, other) || other.intent.stance == Stance::moving ||
      manner_of_push(bid, other) != Manner::forced)
    return;
  const Spot aside = sidestep(roster_, other, member);
  if (aside == no_spot || !take_move(other, aside)) return;
  other.intent.yields = true;
  member.intent.blocker = Roster::who(other);
  bid.choices.clear();
}

bool Jostle::is_narrow_pair(const Member& member, const Member& other) const {
  return !roster_.options.allies_swap && !member.is_big && !other.is_big && member.detour == 0 &&
         other.detour == 0 && member.errand != other.errand;
}

void Jostle::resolve_in_corridor(Bid& bid, Member& other) {
  Member& member = *bid.member;
  if (!is_at_odds(member, other) || !is_narrow_pair(member, other) ||
      other.intent.stance == Stance::moving || manner_of_push(bid, other) != Manner::forced ||
      !pushing_traps(roster_, member, other, member.at, other.at))
    return;
  if (leads_to_fork(roster_, member, other.at, member.at)) {
    bid.manner = Manner::retreating;
    bid.partner = &other;
    bid.choices = retreat_choices(roster_, member, other);
  } else if (leads_to_fork(roster_, member, member.at, other.at)) {
    return;  // Once this one has arrived, the other backs out and draws it.
  } else {
    member.intent.status = AgentStatus::blocked;
    bid.choices.clear();
  }
  member.intent.blocker = Roster::who(other);
}

bool Jostle::claim_next(Bid& bid) {
  Member& member = *bid.member;
  for (;;) {
    if (bid.tried == bid.choices.size() && !std::exchange(bid.is_listed, true)) {
      bid.choices = onward_choices(roster_, member, member.intent.wish);
      bid.tried = 0;
    }
    if (bid.tried == bid.choices.size()) return false;
    const Spot to = bid.choices[bid.tried++];
    const Who rival = rival_for(member, to);
    if (rival == nobody) {
      claim(member, to);
      bid.part = 0;
      return bid.has_claim = true;
    }
    if (member.intent.blocker == nobody || to == member.intent.wish) member.intent.blocker = rival;
  }
}

void Jostle::clear_claim(Bid& bid) {
  Member& member = *bid.member;
  for (; bid.part < Seating::part_count(member); ++bid.part) {
    const Who occupant =
        roster_.seating[roster_.seating.part(member, member.intent.to, bid.part)].occupant;
    if (occupant == nobody) continue;
    Member& other = roster_.briefed(occupant);
    if (other.intent.stance == Stance::moving) continue;
    const std::optional<Manner> manner = manner_of_push(bid, other);
    return manner ? open_bid(other, *manner, &member) : refuse(bid, occupant);
  }
  accept(bid);
  bids_.pop_back();
}

std::optional<Jostle::Manner> Jostle::manner_of_push(const Bid& bid, const Member& other) const {
  const Member& member = *bid.member;
  if (other.intent.stance == Stance::fixed) return std::nullopt;
  const bool is_polite = bid.manner == Manner::willing && roster_.defers_to(member, other);
  if (!is_polite && may_force(bid, other)) return Manner::forced;
  const bool may_go_first =
      other.intent.stance == Stance::open &&
      (other.intent.wish != no_spot || (is_polite && !Roster::is_obstacle(member, other)));
  return may_go_first ? std::optional(Manner::willing) : std::nullopt;
}

bool Jostle::may_force(const Bid& bid, const Member& other) const {
  const Member& member = *bid.member;
  if (Roster::is_obstacle(member, other)) return false;
  if (member.progress.has_given_up && bid.manner == Manner::willing) return false;
  if (other.intent.stance == Stance::open || !other.is_striving() || !member.agent.pushable ||
      other.progress.stood >= jammed_after || member.progress.towing == Roster::who(other))
    return true;
  // Out of its own turn, an agent is not hurried along its way.
  const bool is_hurried =
      roster_.soloist != nobody && bid.manner == Manner::willing && !roster_.faces(other, member);
  return !is_hurried && outranks(*bids_.front().member, other);
}

void Jostle::refuse(Bid& bid, Who blocker) {
  Member& member = *bid.member;
  if (member.intent.blocker == nobody || member.intent.to == member.intent.wish)
    member.intent.blocker = blocker;
  // Only a big agent can have moved some before it meets one that stays.
  for (; movers_.size() > bid.movers_before; movers_.pop_back()) {
    Member& moved = roster_.members[movers_.back()];
    release(moved);
    moved.intent.pulled = nobody;
    if (moved.intent.blocker == nobody) moved.intent.blocker = Roster::who(member);
    moved.intent.stance =
        std::exchange(moved.intent.was_undone, true) ? Stance::fixed : Stance::open;
  }
  release(member);
  bid.has_claim = false;
}

void Jostle::accept(const Bid& bid) {
  Member& member = *bid.member;
  member.intent.yields = bid.manner != Manner::willing;
  movers_.push_back(Roster::who(member));
  Member* partner = bid.partner;
  if (partner == nullptr || partner->intent.stance >= Stance::moving ||
      !has_step(partner->breed->graph, partner->at, member.at) ||
      rival_for(*partner, member.at) != nobody)
    return;
  claim(*partner, member.at);
  partner->intent.yields = true;
  member.intent.pulled = Roster::who(*partner);
  movers_.push_back(Roster::who(*partner));
}

Who Jostle::rival_for(const Member& member, Spot to) const {
  const Seating& seating = roster_.seating;
  for (std::size_t index = 0; index < Seating::part_count(member); ++index) {
    const Spot entered = seating.part(member, to, index);
    if (const Who claimant = seating[entered].claimant) return claimant;
    const Who crossed = seating.crossing(
        Roster::who(member), seating.part(member, member.at, index), entered, [&](Who other) {
          return !roster_.options.allies_swap ||
                 roster_.members[other].agent.team != member.agent.team;
        });
    if (crossed != nobody) return crossed;
  }
  return nobody;
}

void Jostle::claim(Member& member, Spot to) {
  member.intent.to = to;
  member.intent.stance = Stance::moving;
  roster_.seating.for_each_seat(member, to,
                                [&](Seat& seat) { seat.claimant = Roster::who(member); });
}

void Jostle::release(Member& member) {
  roster_.seating.for_each_seat(member, member.intent.to,
                                [](Seat& seat) { seat.claimant = nobody; });
}

}  // namespace gridwend::detail
