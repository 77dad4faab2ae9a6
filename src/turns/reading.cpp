#include <algorithm>

#include "turns/frontier.hpp"

namespace gridwend::detail {

bool Frontier::is_current() const {
  const MoveLayer* mover = world_.find_layer(mover_);
  return mover != nullptr && revision_ == mover->log().revision();
}

LabelId Frontier::reported(Cell cell) const {
  const Spot spot = world_.atlas.find(cell);
  const Page* page = spot != no_spot ? pages_.find(block_of(spot)) : nullptr;
  if (page == nullptr || page->progress[index_of(spot)] != Page::settled) return no_label;
  LabelId id = page->first[index_of(spot)];
  while (!labels_[id].is_best) id = labels_[id].next;
  return id;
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
