#pragma once

#include <span>
#include <vector>

#include "path/guidance.hpp"

namespace gridwend::detail {

/// The search that serves every case: a guided wave from the goals back to the start.
class WaveSearch {
 public:
  Wave& wave() { return wave_; }
  const Wave& wave() const { return wave_; }

  /// The wave's graph is set, and the goals are open and outlast the search.
  void begin(Spot start, std::span<const Spot> goals, Cost limit, const LandmarkTable* landmarks);

  /// Works until it has a cheapest route or knows that none costs less than `bound`. Returns false
  /// if the budget, which it draws on, runs out first.
  bool run(Cost bound, Work& budget);

  /// The best route so far; `no_way` if there is none.
  Cost cost() const { return Cost(best_end().second); }
  void list_cells(std::vector<Cell>& cells) const;

  /// After a search that found nothing: whether only overflow kept the start unreached.
  bool has_overflowed() const;

  /// Whether the search is still right after this edit.
  bool is_far_from(const Change& change) const;
  /// Whether the start is still left in the same ways.
  bool has_same_ends() const;

 private:
  ShortList<Move, 8> ends_now() const;
  std::pair<Spot, std::int64_t> best_end() const;

  Wave wave_;
  Guidance guidance_;
  Spot start_ = no_spot;
  std::span<const Spot> goals_;
  Cost limit_ = unlimited;
  int cheapest_ = 0;
  ShortList<Move, 8> ends_;  ///< The start, or the steps off it if it is blocked.
};

}  // namespace gridwend::detail
