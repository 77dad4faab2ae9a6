// Turns labels into the positions and paths that the game reads.

#include <algorithm>
#include <cstring>

#include "base/assert.hpp"
#include "turns/label_search.hpp"

namespace gridwend::detail {

TurnPosition LabelSearch::position(LabelId id) const {
  const Label& label = labels_[id];
  TurnPosition position;
  arithmetic_.describe(label, position);
  position.cell = cell_of(label);
  if (id != start_label) return position;
  position.turn = 0;
  position.fuel_left = label.spare_turns + arithmetic_.burn;
  position.may_stop = true;
  return position;
}

/// Whether a move that ends at this label takes all that the unit has left. That comes after the
/// arrival, so it changes no cost.
bool LabelSearch::forfeits_moves(LabelId id) const {
  const LabelBlock& block = block_holding(labels_[id]);
  const int index = index_of(labels_[id].node);
  // A tile whose full rules were never read is an ordinary one.
  if ((block.rows_read & bit(row_of(index))) == 0) return false;
  return id != start_label && (block.tiles[index].behaviour == Behaviour::stop_ends_turn ||
                               (reader_.attacks_after_move() && is_target(block, index)));
}

TurnPosition LabelSearch::stop_position(LabelId id) const {
  TurnPosition stop = position(id);
  if (may_forfeit_moves_ && stop.may_stop && forfeits_moves(id)) {
    stop.turn = stop.arrival_turn;
    stop.moves_left = 0;
  }
  return stop;
}

/// Describes the labels of `to_report_`. Neighbours in that list mostly share a clock, so its
/// figures are worked out once for them.
std::span<const TurnPosition> LabelSearch::report() {
  const std::span<const LabelId> ids = std::span(to_report_).first(report_count_);
  TurnPosition* out = positions_;
  if (heuristic_.is_on() || has_goal_bounds_ || may_forfeit_moves_ ||
      (!ids.empty() && ids[0] == start_label)) {
    for (const LabelId id : ids) {
      Label& label = labels_[id];
      *out = stop_position(id);
      // A bound depends on the moves in hand, so only where it is 0 is the first label the best.
      const bool is_best =
          has_goal_bounds_
              ? is_goal(out->cell)
              : !heuristic_.is_on() || heuristic_.move_cost(out->cell, label.in_hand) == 0;
      label.is_reported = is_best && (reports_passing_ || out->may_stop);
      out += int(label.is_reported);
    }
    return {positions_, out};
  }
  const bool reports_passing = reports_passing_;
  const std::int64_t extra_weight = arithmetic_.extra_weight;
  Label* const labels = labels_.data();
  LabelBlock* const* const blocks = blocks_.entries().data();
  for (auto id = ids.begin(); id != ids.end();) {
    const std::uint64_t clock = labels[*id].clock_bits();
    TurnPosition timed;
    arithmetic_.describe(Label::make(0, labels[*id].clock(), 0, no_label, true), timed);
    for (; id != ids.end() && labels[*id].clock_bits() == clock; ++id) {
      Label& label = labels[*id];
      const bool is_reported = int(reports_passing) | int(label.may_wait);
      *out = {blocks[block_of(label.node)]->sources.cell(index_of(label.node)),
              timed.turn,
              timed.arrival_turn,
              timed.moves_left,
              timed.fuel_left,
              label.may_wait,
              timed.move_cost,
              label.extra_cost,
              timed.combined_cost + label.extra_cost * extra_weight};
      label.is_reported = is_reported;
      out += int(is_reported);
    }
  }
  return {positions_, out};
}

/// The same for a batch of the search by time whose labels all may wait and are their tiles' best.
std::span<const TurnPosition> LabelSearch::report_departures(std::size_t count) {
  Label* const labels = &labels_[timed_.first];
  TurnPosition timed;
  arithmetic_.describe(*labels, timed);
  TurnPosition* const out = positions_;
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(out + i, &timed, sizeof timed);
    out[i].cell = timed_.blocks[i]->sources.verbatim_cell(int(timed_.indices[i]));
    labels[i].is_reported = true;
  }
  return {out, count};
}

TurnStep LabelSearch::wait_after(LabelId id) const {
  Label waited = labels_[id];
  waited.in_hand = 0;
  TurnStep wait{position(id), true, true};
  arithmetic_.describe(waited, wait);
  return wait;
}

void LabelSearch::path_to(LabelId last, TurnPath& path) const {
  GW_ASSERT(last != no_label && last < label_count_);
  const auto for_each_step_back = [&](auto&& visit) {
    const TurnPosition end = stop_position(last);
    for (LabelId id = last, child = no_label; id != no_label;
         child = std::exchange(id, labels_[id].parent)) {
      const Label& label = labels_[id];
      const Label* parent = label.parent != no_label ? &labels_[label.parent] : nullptr;
      const bool is_refill = parent != nullptr && parent->node == label.node;
      if (id == last) {
        GW_ASSERT(!is_refill);
        visit(TurnStep{end, false, label.in_hand == 0 || (end.may_stop && forfeits_moves(id))});
      } else if (!is_refill) {
        // A spent turn may still have an attack to come.
        visit(
            TurnStep{position(id), false, label.in_hand == 0 && labels_[child].turn > label.turn});
      }
      if (parent != nullptr && parent->turn < label.turn && parent->in_hand > 0) {
        visit(wait_after(label.parent));
      }
    }
  };
  std::size_t count = 0;
  for_each_step_back([&](const TurnStep&) { ++count; });
  path.steps.resize(count);
  for_each_step_back([&](const TurnStep& step) { path.steps[--count] = step; });
  path.status = TurnStatus::found;
  path.obstacle.reset();
}

bool LabelSearch::keep_moves_for_attack(TurnPosition& tile) {
  const auto can_attack = [&](LabelId id) {
    const bool has_later_turn =
        arithmetic_.rate > 0 && labels_[id].turn + 1 < arithmetic_.max_turns;
    const LabelId parent = labels_[id].parent;
    const bool is_refill = parent != no_label && labels_[parent].node == labels_[id].node;
    return may_stop(id) && !is_refill && (labels_[id].in_hand > 0 || has_later_turn);
  };
  const auto cost_of = [&](LabelId id) {
    return arithmetic_.combined_cost(labels_[id].clock(), labels_[id].extra_cost);
  };
  const LabelId cheapest = reported(tile.cell);
  if (can_attack(cheapest)) return true;
  // Within a limit of turns, a spent label dominates none that has moves left. So those were kept.
  LabelId best = no_label;
  const Label& label = labels_[cheapest];
  for (LabelId id = block_holding(label).last[index_of(label.node)]; id != no_label;
       id = labels_[id].earlier) {
    if (can_attack(id) && (best == no_label || cost_of(id) <= cost_of(best))) best = id;
  }
  if (best == no_label) return false;
  labels_[cheapest].is_reported = false;
  labels_[best].is_reported = true;
  tile = stop_position(best);
  return true;
}

}  // namespace gridwend::detail
