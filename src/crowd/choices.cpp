#include "crowd/choices.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

/// What counts against a move, the weightiest first.
struct Demerits {
  bool is_shunned = false;
  bool loses_ground = false;
  std::int64_t waste = 0;  ///< Of a move that gains: its cost over the best one's.
  bool hinders = false;
  bool is_occupied = false;
  bool is_way = false;
  std::int64_t cost = 0;
};

/// Keeps the best moves in order.
class ChoiceRanking {
 public:
  explicit ChoiceRanking(std::uint32_t turn) : salt_(turn * 0x85EBCA6BU) {}

  void add(Spot to, const Demerits& against) {
    const auto capped = [](std::int64_t cost) {
      return std::uint64_t(std::clamp<std::int64_t>(cost, 0, (1 << 24) - 1));
    };
    std::uint64_t key =
        std::uint64_t(against.is_shunned) << 1 | std::uint64_t(against.loses_ground);
    key = key << 24 | capped(against.waste);
    key = key << 3 | unsigned(against.hinders << 2 | against.is_occupied << 1 | against.is_way);
    key = key << 24 | capped(against.cost);
    // Ties that always fell the same way would let agents repeat a failure for ever.
    key = key << 11 | ((to ^ salt_) * 0x9E3779B9U) >> 21;

    std::size_t place = count_;
    for (; place > 0 && key < ranked_[place - 1].key; --place) ranked_[place] = ranked_[place - 1];
    ranked_[place] = {key, to};
    count_ = std::min(count_ + 1, Choices::capacity());
  }

  Choices choices() const {
    Choices list;
    for (std::size_t i = 0; i < count_; ++i) list.push_back(ranked_[i].to);
    return list;
  }

 private:
  struct Entry {
    std::uint64_t key;
    Spot to;
  };

  Entry ranked_[Choices::capacity() + 1];
  std::size_t count_ = 0;
  std::uint32_t salt_;
};

bool meets_anyone(const Roster& roster, const Member& member, Spot to) {
  return roster.seating.find_under(member, to, [](Who) { return true; }) != nobody;
}

std::int64_t waste_of(const Errand& errand, const Step& step, Cost here, Cost there) {
  return errand.slope_is_cost() ? step.cost + there - here : 0;
}

bool overlap(const Seating& seating, const Member& first, Spot first_at, const Member& second,
             Spot second_at) {
  for (std::size_t theirs = 0; theirs < Seating::part_count(second); ++theirs) {
    const Spot covered = seating.part(second, second_at, theirs);
    for (std::size_t ours = 0; ours < Seating::part_count(first); ++ours) {
      if (seating.part(first, first_at, ours) == covered) return true;
    }
  }
  return false;
}

/// Whether a member at `to` would be in the way of `passer` again, once that is at `passing`.
bool would_hinder(const Roster& roster, const Member& member, Spot to, const Member& passer,
                  Spot passing) {
  Errand* route = Roster::guide(passer);
  if (route == nullptr) return false;
  if (!member.is_big && !passer.is_big) return route->cost(to) < route->cost(passing);
  const Spot beyond = route->next(passing);
  return beyond != no_spot && overlap(roster.seating, member, to, passer, beyond);
}

}  // namespace

Choices onward_choices(const Roster& roster, const Member& member, Spot tried) {
  Errand* errand = Roster::guide(member);
  const Spot wish = member.intent.wish;
  const bool has_arrived = member.intent.status == AgentStatus::arrived;
  if (errand == nullptr || (wish == no_spot && !has_arrived)) return {};
  ChoiceRanking ranking(roster.turn);
  const auto delay_at = [&](Spot to) {
    const Who standing = roster.seating.find_under(member, to, [&](Who other) {
      return roster.members[other].is_parked() || roster.members[other].progress.stood > 0;
    });
    return standing != nobody ? errand->unit() : 0;
  };
  if (wish != no_spot && wish != tried) ranking.add(wish, {.waste = delay_at(wish)});
  if (member.detour != 0 || (wish != no_spot && errand->is_only_goal(wish)))
    return ranking.choices();

  const Cost here = errand->cost(member.at);
  for_each_step(Roster::graph(member), member.at, [&](const Step& step) {
    if (step.to == wish) return;
    const Cost there = errand->cost(step.to);
    if (has_arrived ? there > here || !errand->ends_at(step.to) : there >= here) return;
    const std::int64_t waste = has_arrived ? 0 : waste_of(*errand, step, here, there);
    if (waste > roster.options.crowding * errand->unit()) return;
    ranking.add(step.to, {.waste = waste + delay_at(step.to),
                          .is_occupied = meets_anyone(roster, member, step.to),
                          .is_way = step.is_way,
                          .cost = std::int64_t{there} - here + (1 << 23)});
  });
  return ranking.choices();
}

Choices yielding_choices(const Roster& roster, const Member& member, const Member& passer,
                         Spot shunned) {
  Errand* errand = Roster::guide(member);
  const Cost here = errand != nullptr ? errand->cost(member.at) : no_way;
  ChoiceRanking ranking(roster.turn);
  for_each_step(Roster::graph(member), member.at, [&](const Step& step) {
    const Cost there = here != no_way ? errand->cost(step.to) : no_way;
    const bool is_wished = step.to == member.intent.wish;
    const bool gains = is_wished || (there < here && member.detour == 0);
    if (!gains && !step.is_two_way) return;
    ranking.add(step.to,
                {.is_shunned = step.to == shunned,
                 .loses_ground = !gains,
                 .waste = gains && !is_wished ? waste_of(*errand, step, here, there) : 0,
                 .hinders = would_hinder(roster, member, step.to, passer, passer.intent.to),
                 .is_occupied = meets_anyone(roster, member, step.to),
                 .is_way = step.is_way,
                 .cost = step.cost + (there != no_way ? std::int64_t{there} - here : 0)});
  });
  return ranking.choices();
}

Spot sidestep(const Roster& roster, const Member& member, const Member& passer) {
  struct Reached {
    Spot spot;
    Spot first_move;
  };
  const Spot passing = passer.intent.wish;
  ShortList<Reached, 2 * max_footprint_reach + 2> front;
  front.push_back({member.at, no_spot});
  for (std::size_t i = 0; i < front.size(); ++i) {
    bool leads_aside = false;
    for_each_step(Roster::graph(member), front[i].spot, [&](const Step& step) {
      if (!step.is_two_way || step.is_way || meets_anyone(roster, member, step.to)) return;
      const auto is_this = [&](Reached seen) { return seen.spot == step.to; };
      if (!overlap(roster.seating, member, step.to, passer, passing)) {
        leads_aside |= !would_hinder(roster, member, step.to, passer, passing);
      } else if (!front.full() && std::none_of(front.begin(), front.end(), is_this)) {
        front.push_back({step.to, i == 0 ? step.to : front[i].first_move});
      }
    });
    if (leads_aside) return front[i].first_move;
  }
  return no_spot;
}

Choices retreat_choices(const Roster& roster, const Member& member, const Member& partner) {
  ChoiceRanking ranking(roster.turn);
  for_each_step(Roster::graph(member), member.at, [&](const Step& step) {
    if (step.to == partner.at || !step.is_two_way) return;
    ranking.add(step.to, {.hinders = would_hinder(roster, member, step.to, partner, member.at),
                          .is_occupied = meets_anyone(roster, member, step.to),
                          .is_way = step.is_way,
                          .cost = step.cost});
  });
  return ranking.choices();
}

}  // namespace gridwend::detail
