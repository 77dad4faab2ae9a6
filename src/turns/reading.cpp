#include <algorithm>

#include "turns/frontier.hpp"

namespace gridwend::detail {

bool Frontier::is_current() const {
  const MoveLayer* mover = world_.find_layer(mover_);
  return mover != nullptr && revision_ == revision_of(*mover);
}

LabelId Frontier::reported(Cell cell) const {
  const Spot spot = world_.atlas.find(cell);
  const Page* page = spot != no_spot ? pages_.find(block_of(spot)) : nullptr;
  LabelId id = page != nullptr ? page->last[index_of(spot)] : no_label;
  while (id != no_label && !labels_[id].is_reported) id = labels_[id].earlier;
  return id;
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
  TurnPath path{last != no_label, std::vector<TurnStep>(count)};
  for_each_step_back([&](const TurnStep& step) { path.steps[--count] = step; });
  return path;
}

}  // namespace gridwend::detail
