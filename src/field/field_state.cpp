#include "field/field_state.hpp"

#include "base/errors.hpp"

namespace gridwend::detail {

void FieldPlan::set_overlay(const Overlay* given) {
  static const Overlay none;
  overlay = given != nullptr ? *given : none;  // A copy keeps the capacity.
}

FieldState::FieldState(const WorldState& owner, std::optional<MoverId> traveller)
    : world(owner), mover(traveller) {
  if (const MoveLayer* moves = layer()) restart(*moves);
}

void FieldState::reset_wave(const MoveLayer& moves) {
  wave.reset(plan.spread, plan.max_cost);
  wave.graph().reset(moves, &plan.overlay, plan.scale);
  repair.clear();
  final_below = no_way;
  overflowed = goals_changed = false;
  aim = no_spot;
  revision = moves.log().revision();
  floors_born = world.atlas.floors_born();
}

void FieldState::restart(const MoveLayer& moves) {
  reset_wave(moves);
  sources.plant_all(wave);
  aim = sources.only_goal();
  final_below = wave.frontier();
}

void FieldState::catch_up(const MoveLayer& moves) {
  const EditLog& log = moves.log();
  if (!log.reaches_back_to(revision)) return restart(moves);
  const bool edited = revision != log.revision() || floors_born != world.atlas.floors_born();
  if (!edited && !goals_changed) return;

  if (edited) wave.graph().reset(moves, &plan.overlay);
  wave.accept_offers();
  for (; revision != log.revision(); ++revision) {
    if (!repair.notice(log.after(revision))) return restart(moves);
  }
  sources.renew_blocked(wave, repair.suspects());
  floors_born = world.atlas.floors_born();
  aim = sources.only_goal();
  goals_changed = false;
}

void FieldState::work_on(const MoveLayer& moves, Work budget, Cost until) {
  Work done = 0;
  const Repair::Progress progress =
      repair.is_idle() ? Repair::Progress::done : repair.run(budget, done);
  if (progress == Repair::Progress::not_worth_it) restart(moves);
  if (progress == Repair::Progress::paused) {
    final_below = lowest_cost;
  } else {
    done += wave.run(budget - done, until);
    final_below = wave.frontier();
  }
  work += done;
}

void FieldState::settle(Spot spot) {
  const auto reach = [&](Spot wanted) {
    while (wave.frontier() != no_way && wave.cost(wanted) >= wave.frontier())
      work += wave.advance();
  };
  if (wave.graph().entry(spot) != 0 || wave.cost(spot) != no_way) {
    reach(spot);
  } else {
    for (const Move& move : wave.graph().moves_of_blocked(spot, reversed(wave.sense())))
      reach(move.other);
  }
  final_below = wave.frontier();
}

Result<void> FieldState::check_overflow() {
  const Spot spot = final_below == no_way ? wave.find_overflow() : no_spot;
  overflowed = spot != no_spot;
  if (!overflowed) return {};
  return fail(ErrorCode::overflow, "the cost of ", world.atlas.cell(spot),
              " is too large to add up: it passes ", highest_cost,
              "; use lower entry costs, shorter step lengths or a limit on cost");
}

}  // namespace gridwend::detail
