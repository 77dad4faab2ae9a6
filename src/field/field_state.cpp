#include "field/field_state.hpp"

#include "base/assert.hpp"
#include "base/errors.hpp"

namespace gridwend::detail {

void FieldPlan::set_overlay(const Overlay* given) {
  static const Overlay none;
  overlay = given != nullptr ? *given : none;  // Copying, unlike moving, keeps the capacity.
}

FieldState::FieldState(const WorldState& owner, std::optional<MoverId> traveller)
    : world(owner), mover(traveller) {
  if (const MoveLayer* moves = layer()) restart(*moves);
}

void FieldState::discard_costs() {
  needs_restart = true;
  block_search.reset(plan.spread, plan.max_cost);
  repair.clear();
  stale_costs.clear();
  unfinished_work = 0;
  is_repair_put_off = false;
  final_below = once_final_below = lowest_cost;
}

void FieldState::restart(const MoveLayer& moves, Work budget) {
  discard_costs();
  overflowed = goals_changed = false;
  cursor.skip_to_end(logs(moves));
  floors_born = world.atlas.floors_born();
  sources.begin_seeding(world.atlas);
  block_search.graph().reset(moves, &plan.overlay, plan.scale);
  work += sources.seed(block_search, budget);
  aim = sources.only_goal();
  if (sources.is_seeded()) final_below = once_final_below = block_search.frontier();
  needs_restart = false;
}

void FieldState::swap_plans() {
  std::swap(plan, earlier_plan);
  std::swap(sources, earlier_sources);
}

void FieldState::go_back(const MoveLayer& moves) {
  swap_plans();
  plan.kind = FieldKind::goals;
  plan.scale = 1;
  restart(moves);
  work_on(moves, no_budget);
  static_cast<void>(check_overflow());  // If these overflow too, `update` says so.
}

void FieldState::catch_up(const MoveLayer& moves, Work budget) {
  constexpr Work work_per_edit = 32;
  constexpr Work work_per_eased_cell = 8;
  const MoveLogs log = logs(moves);
  if (needs_restart || cursor.is_lost(log) || has_other_goals()) return restart(moves, budget);
  land_revision = world.atlas.land_revision();
  const bool has_new_floors = floors_born != world.atlas.floors_born();
  if (cursor.is_at_end(log) && !has_new_floors && !goals_changed) return;

  needs_restart = true;
  if (has_new_floors || block_search.graph().misses_land())
    block_search.graph().reset(moves, &plan.overlay, plan.scale);
  block_search.accept_offers();
  const auto affect = [&](Cost least) {
    final_below = std::min(final_below, least);
    if (least != no_way) work += work_per_edit;
  };
  cursor.for_each_unread(log, [&](const Change& change) {
    sources.notice(block_search, change);
    affect(repair.notice(change));
  });
  work +=
      sources.settle_changes(block_search, [&](CellId cell_id) { affect(repair.notice(cell_id)); });
  // The search can go on over unrepaired edits once it knows of the moves that they have opened.
  // Where telling it would cost more than the budget, the repair has to come first after all.
  Work eased = 0;
  if (has_new_floors) is_repair_put_off = false;
  if (is_repair_put_off) {
    cursor.for_each_unread(log, [&](const Change& change) {
      const Change around = change.widened();
      const Work cells = std::popcount(around.rows) * std::popcount(around.columns);
      is_repair_put_off = is_repair_put_off && eased + cells * work_per_eased_cell <= budget / 2;
      if (!is_repair_put_off) return;
      eased += cells * work_per_eased_cell;
      block_search.ease(around);
    });
  }
  work += eased;
  cursor.skip_to_end(log);
  floors_born = world.atlas.floors_born();
  aim = sources.only_goal();
  needs_restart = goals_changed = false;
}

void FieldState::work_on(const MoveLayer& moves, Work budget, Cost until, StaleCosts* stale) {
  if (needs_restart) restart(moves, 0);
  needs_restart = true;
  Work done = sources.seed(block_search, budget);
  aim = sources.only_goal();
  Repair::Progress progress =
      sources.is_seeded() ? Repair::Progress::done : Repair::Progress::paused;
  if (sources.is_seeded() && !repair.is_idle())
    progress = repair.run(final_below, budget, done, stale);
  if (progress == Repair::Progress::not_worth_it) restart(moves);
  needs_restart = true;  // A restart has cleared it.
  if (progress != Repair::Progress::paused) {
    done += block_search.run(budget - done, until);
    raise_final_below();
  }
  work += done;
  needs_restart = false;
}

void FieldState::update(const MoveLayer& moves, Work budget) {
  const Work before = work;
  if (budget == no_budget && std::exchange(is_repair_put_off, false)) block_search.accept_offers();
  catch_up(moves, budget);
  const Work left = left_of(budget, work - before);
  if (is_repair_put_off && !repair.is_idle()) {
    needs_restart = true;
    work += block_search.run(left);
    once_final_below = std::max(once_final_below, block_search.frontier());
    needs_restart = false;
  } else {
    work_on(moves, left, highest_cost, budget != no_budget ? &stale_costs : nullptr);
  }

  const bool is_between_repairs = is_repair_put_off || (repair.is_idle() && sources.is_seeded());
  if (is_between_repairs && block_search.frontier() == no_way) {
    stale_costs.clear();
    unfinished_work = 0;
    is_repair_put_off = false;
    return;
  }
  // One repair and the search after it take up to three times a fresh search.
  unfinished_work += work - before;
  const Work fresh_search = std::ssize(block_search.cost_blocks().entries()) * block_cells;
  is_repair_put_off =
      is_repair_put_off || (is_between_repairs && unfinished_work > 4 * fresh_search);
}

void FieldState::settle(CellId cell_id) {
  GW_ASSERT(repair.is_idle() && sources.is_seeded());
  const auto reach = [&](CellId wanted) {
    while (block_search.frontier() != no_way &&
           block_search.cost(wanted) >= block_search.frontier())
      work += block_search.advance();
  };
  if (block_search.graph().entry(cell_id) != 0 || block_search.cost(cell_id) != no_way) {
    reach(cell_id);
  } else {
    for (const Move& move :
         block_search.graph().moves_of_blocked(cell_id, reversed(block_search.sense())))
      reach(move.other);
  }
  raise_final_below();
}

Result<void> FieldState::check_room(Cost max_cost, Work budget) {
  const BlockId blocks = world.atlas.block_count();
  if (blocks <= blocks_with_room || max_cost != unlimited || budget != no_budget) return {};
  GW_TRY(check_memory("the field",
                      std::uint64_t{blocks - blocks_with_room} * (sizeof(CostBlock) + 64)));
  blocks_with_room = blocks;
  return {};
}

Result<void> FieldState::check_overflow() {
  const CellId cell_id = final_below == no_way ? block_search.find_overflow() : no_cell_id;
  overflowed = cell_id != no_cell_id;
  if (!overflowed) return {};
  return fail(ErrorCode::overflow, "the cost of ", world.atlas.cell(cell_id),
              " is too large to add up: it passes ", highest_cost,
              "; use lower entry costs, shorter step lengths or a limit on cost");
}

}  // namespace gridwend::detail
