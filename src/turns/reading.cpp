#include <algorithm>

#include "turns/frontier.hpp"

namespace gridwend::detail {

bool Frontier::is_current() const {
  const MoveLayer* mover = world_.find_layer(mover_);
  return mover != nullptr && revision_ == revision_of(*mover);
}

TurnPosition Frontier::position(LabelId id) const {
  const Label& label = labels_[id];
  TurnPosition position;
  calendar_.describe(label, position);
  position.cell = cell_of(label);
  if (id != start_label) return position;
  position.turn = 0;
  position.fuel_left = label.spare_turns + calendar_.burn;
  position.may_stop = true;
  return position;
}

/// Describes `firsts_`. Neighbours there mostly share a clock, so it is worked out once for them.
std::span<const TurnPosition> Frontier::report() {
  const std::span<const LabelId> ids = std::span(firsts_).first(first_count_);
  TurnPosition* out = positions_.data();
  if (estimate_.is_on() || (!ids.empty() && ids[0] == start_label)) {
    for (const LabelId id : ids) {
      Label& label = labels_[id];
      *out = position(id);
      label.is_reported =
          (reports_passing_ || out->may_stop) &&
          (!estimate_.is_on() || estimate_.move_cost(out->cell, label.in_hand) == 0);
      out += int(label.is_reported);
    }
    return {positions_.data(), out};
  }
  const bool reports_passing = reports_passing_;
  const std::int64_t extra_weight = calendar_.extra_weight;
  Label* labels = labels_.data();
  Page* const* pages = pages_.entries().data();
  for (auto id = ids.begin(); id != ids.end();) {
    const std::uint64_t clock = labels[*id].clock_bits();
    TurnPosition timed;
    calendar_.describe(Label::make(0, labels[*id].clock(), 0, no_label, true), timed);
    for (; id != ids.end() && labels[*id].clock_bits() == clock; ++id) {
      Label& label = labels[*id];
      const bool is_reported = int(reports_passing) | int(label.may_wait);
      *out = {pages[block_of(label.node)]->sector.cell(index_of(label.node)),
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
  return {positions_.data(), out};
}

TurnStep Frontier::wait_after(LabelId id) const {
  Label waited = labels_[id];
  waited.in_hand = 0;
  TurnStep wait{position(id), true, true};
  calendar_.describe(waited, wait);
  return wait;
}

TurnPath Frontier::path_to(LabelId last) const {
  const auto for_each_step_back = [&](auto&& visit) {
    for (LabelId id = last; id != no_label; id = labels_[id].parent) {
      const Label& label = labels_[id];
      const Label* parent = label.parent != no_label ? &labels_[label.parent] : nullptr;
      const bool is_refill = parent != nullptr && parent->node == label.node;
      if (!is_refill) visit(TurnStep{position(id), false, label.in_hand == 0});
      if (parent != nullptr && parent->turn < label.turn && parent->in_hand > 0) {
        visit(wait_after(label.parent));
      }
    }
  };
  std::size_t count = 0;
  for_each_step_back([&](const TurnStep&) { ++count; });
  TurnPath path{last != no_label ? TurnStatus::found : TurnStatus::unreachable,
                std::vector<TurnStep>(count)};
  for_each_step_back([&](const TurnStep& step) { path.steps[--count] = step; });
  return path;
}

}  // namespace gridwend::detail
