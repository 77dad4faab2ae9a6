#include "crowd/roster.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {

Breed& Roster::breed_of(MoverId mover) {
  for (Breed& breed : breeds) {
    if (breed.mover == mover) return breed;
  }
  return breeds.emplace_back(world, mover, *world.find_layer(mover));
}

Member& Roster::enrol(const Agent& agent, Breed& breed) {
  const AgentId id = ids.add({});
  if (id.slot + 1 == members.size()) members.emplace_back();
  trails.reserve(4096 + 8 * ++size);
  return members[id.slot + 1] = {
             .breed = &breed, .agent = agent, .id = id, .is_big = breed.footprint.size() > 1};
}

void Roster::dismiss(Member& member) {
  seat(member, no_spot);
  give_order(member, nullptr);
  leave_queue(member);
  ids.remove(member.id);
  member = {};
  --size;
}

void Roster::give_order(Member& member, const Order* order) {
  if (order != nullptr && member.errand != nullptr && member.errand->order() == *order) return;
  errands.leave(member.errand);
  member.errand = order != nullptr ? errands.join(*order, *member.breed) : nullptr;
  restart(member);
}

void Roster::seat(Member& member, Spot spot) {
  const Who self = who(member);
  if (member.at != no_spot) {
    seating.for_each_seat(member, member.at, [&](Seat& left) {
      if (left.occupant == self) left.occupant = nobody;
    });
  }
  member.at = spot;
  if (spot == no_spot) return;
  seating.for_each_seat(member, spot, [&](Seat& taken) { taken = {self, nobody}; });
  member.cell = world.atlas.cell(spot);
  member.floor_born = std::uint32_t(world.atlas.floor_of(spot).born);
}

void Roster::leave_queue(Member& member) {
  if (std::exchange(member.is_queued, false)) std::erase(queue, who(member));
}

void Roster::restart(Member& member) {
  // Or one whose order keeps changing would hold up the rest for ever.
  if (member.is_queued && queue[0] == who(member)) leave_queue(member);
  trails.clear(member.detour);
  member.progress = {};
  member.tower = nobody;
  member.status = member.errand != nullptr ? AgentStatus::waiting : AgentStatus::idle;
  ++news;
}

void Roster::give_up(Member& member) {
  constexpr int first_nap = 4;
  constexpr int most_doublings = 6;
  Progress& progress = member.progress;
  progress.nap = first_nap << progress.give_ups;
  if (std::exchange(progress.has_given_up, true)) return;
  progress.give_ups += int(progress.give_ups < most_doublings);
  progress.reversals = 0;
  progress.news = news;
  progress.is_ranked = false;
  trails.clear(member.detour);
}

bool Roster::defers_to(const Member& member, const Member& other) const {
  if (member.agent.priority > other.agent.priority) return false;
  if (are_kin(member, other)) return member.breed == other.breed || !faces(other, member);
  // A goal goes to the first to get there, unless that one has others and this one has none.
  const Errand* errand = guide(member);
  return other.intent.status == AgentStatus::arrived && errand != nullptr &&
         errand->ends_at(other.at) &&
         (!errand->is_only_goal(other.at) || other.errand->is_only_goal(other.at));
}

bool Roster::is_on_map(const Member& member) const {
  const Floor* floor = world.atlas.floor(member.cell.floor);
  return member.at != no_spot && floor != nullptr &&
         std::uint32_t(floor->born) == member.floor_born &&
         world.find_layer(member.breed->mover) != nullptr;
}

void Roster::catch_up() {
  // Removing a floor is one of the edits that the log cannot describe.
  const EditLog& log = world.find_layer({})->log();
  bool is_upset = !log.reaches_back_to(revision) || !seating.fits_world();
  news += std::uint32_t(std::exchange(revision, log.revision()) != log.revision());
  for (Breed& breed : breeds) {
    if (world.find_layer(breed.mover) == nullptr) is_upset |= !std::exchange(breed.is_gone, true);
  }
  if (is_upset) reseat();
}

void Roster::reseat() {
  seating.clear();
  ++seatings;
  for (Member& member : members) {
    member.progress.knot = 0;
    const Spot spot = is_on_map(member) ? member.at : no_spot;
    member.at = no_spot;
    seat(member, spot);
    trails.clear(member.detour);
  }
}

void Roster::begin_turn(Who only) {
  catch_up();
  soloist = only;
  if (++turn == 0) ++turn;
}

void Roster::brief(Member& member) {
  member.turn = turn;
  Intent& intent = member.intent = {};
  intent.status = find_wish(member);
  if (intent.status == AgentStatus::in_wall || member.status == AgentStatus::in_wall)
    member.status = intent.status;  // Others go by this, so it cannot wait for the turn's end.
  if (intent.status >= AgentStatus::in_wall || member.progress.knot != 0) {
    intent.stance = Stance::fixed;
  } else if (soloist != nobody && soloist != who(member) && intent.wish != no_spot) {
    intent.stance = Stance::held;
  }
  if (soloist == nobody) {
    if (member.energy < options.top_speed) member.energy += member.agent.speed;
    if (member.energy >= options.top_speed) return;
    intent.stance = Stance::fixed;
    intent.is_resting = true;
    if (intent.wish != no_spot) intent.status = AgentStatus::resting;
  }
}

Errand* Roster::reviewed_errand(const Member& member) {
  if (member.errand == nullptr || member.at == no_spot || member.breed->graph.entry(member.at) == 0)
    return nullptr;
  const AgentId target = member.errand->order().target;
  const Member* quarry = target ? find(target) : nullptr;
  if (target && quarry == nullptr) return nullptr;
  member.errand->review(turn, quarry);
  return member.errand;
}

AgentStatus Roster::find_wish(Member& member) {
  if (member.at == no_spot) return AgentStatus::off_map;
  if (member.breed->graph.entry(member.at) == 0) return AgentStatus::in_wall;
  if (member.errand == nullptr) return AgentStatus::idle;
  Errand& errand = *member.errand;
  const AgentId target = errand.order().target;
  if (target && find(target) == nullptr) {
    leave_queue(member);
    give_order(member, nullptr);
    return AgentStatus::idle;
  }
  errand.review(turn, target ? find(target) : nullptr);
  if (options.budget == no_budget && errand.is_due(member.at)) errand.plan(member.at);

  const Spot next = guide(member) != nullptr ? errand.known_next(member.at) : no_spot;
  if (member.detour != 0 &&
      (next == no_spot || !has_step(graph(member), member.at, trails.front(member.detour))))
    trails.clear(member.detour);
  if (next == no_spot) {
    if (guide(member) != nullptr && errand.ends_at(member.at)) return AgentStatus::arrived;
    if (errand.is_due(member.at) || errand.awaits_game(member.at)) return AgentStatus::planning;
    return errand.has_overflowed() ? AgentStatus::too_far : AgentStatus::no_route;
  }
  if (member.detour == 0 && timed_way(errand.graph(), member.at, next)) return AgentStatus::at_way;
  member.intent.wish = member.detour != 0 ? trails.front(member.detour) : next;
  return AgentStatus::waiting;
}

}  // namespace gridwend::detail
