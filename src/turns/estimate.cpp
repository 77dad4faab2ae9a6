#include "turns/estimate.hpp"

namespace gridwend::detail {

void Estimate::reset(const Board& board, std::span<const Cell> goals, int move_rate) {
  goals_.clear();
  if (goals.empty() || goals.size() > most_places) return;
  board_ = &board;
  rate_ = move_rate;
  price_ = std::min(board.least_price(), move_rate);
  if (price_ == 0) return;

  goals_.assign(goals.begin(), goals.end());
  ++query_;
  last_leg_ = far;
  for (const Cell goal : goals_) {
    for (const Cell mouth : mouths_on(goal.floor))
      last_leg_ = std::min(last_leg_, steps_to_nearest(mouth, {&goal, 1}));
  }
}

std::span<const Cell> Estimate::mouths_on(int floor) const {
  const Atlas& atlas = board_->atlas();
  if (atlas.floor(floor)->ways.empty()) return {};
  mouths_.resize(std::max<std::size_t>(mouths_.size(), floor + 1));
  auto& [query, cells] = mouths_[floor];
  if (std::exchange(query, query_) == query_) return cells;
  cells.clear();
  for (const WayId id : atlas.floor(floor)->ways) {
    const Way& way = *atlas.ways().find(id);
    if (board_->fog().hides(way.from) || board_->fog().hides(way.to)) continue;
    for (const Cell mouth : {way.from, way.to}) {
      if (mouth.floor == floor) cells.push_back(mouth);
    }
  }
  return cells;
}

int Estimate::steps_to_nearest(Cell from, std::span<const Cell> places) const {
  const Grid& grid = board_->graph().layer().rules().grid;
  const Rect bounds = board_->atlas().floor(from.floor)->lattice.bounds();
  int least = far;
  for (const Cell place : places) {
    if (place.floor != from.floor) continue;
    least = std::min(least, grid.wrap == Wrap::none ? grid.distance(from, place)
                                                    : grid.distance(from, place, bounds));
  }
  return least;
}

int Estimate::steps_from(Cell from) const {
  const std::span<const Cell> mouths = mouths_on(from.floor);
  const int first_leg = mouths.size() <= most_places ? steps_to_nearest(from, mouths) : 0;
  return std::min(steps_to_nearest(from, goals_), first_leg + last_leg_);
}

std::int64_t Estimate::move_cost(Cell from, int in_hand) const {
  const int steps = steps_from(from);
  const int later = steps - (in_hand + price_ - 1) / price_;
  if (later < 0) return std::int64_t{steps} * price_;
  const int per_turn = (rate_ + price_ - 1) / price_;
  return in_hand + std::int64_t{later / per_turn} * rate_ + later % per_turn * price_;
}

}  // namespace gridwend::detail
