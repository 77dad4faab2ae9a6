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
  mouths_.clear();
  last_leg_ = far;
  board.atlas().ways().for_each([&](WayId, const Way& way) {
    if (board.fog().hides(way.from) || board.fog().hides(way.to)) return;
    for (const Cell mouth : {way.from, way.to}) {
      mouths_.push_back(mouth);
      last_leg_ = std::min(last_leg_, steps_to_nearest(mouth, goals_));
    }
  });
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

std::int64_t Estimate::move_cost(Cell from, int in_hand) const {
  const int first_leg = mouths_.size() <= most_places ? steps_to_nearest(from, mouths_) : 0;
  const int steps = std::min(steps_to_nearest(from, goals_), first_leg + last_leg_);
  const int later = steps - (in_hand + price_ - 1) / price_;
  if (later < 0) return std::int64_t{steps} * price_;
  const int per_turn = (rate_ + price_ - 1) / price_;
  return in_hand + std::int64_t{later / per_turn} * rate_ + later % per_turn * price_;
}

}  // namespace gridwend::detail
