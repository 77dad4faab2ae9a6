#pragma once

#include <vector>

#include "field/sources.hpp"

namespace gridwend::detail {

/// Prepares a wave to go on after edits: drops every cost that nothing supports any more, then
/// seeds the cells that can be lowered. The scheme is that of Ramalingam and Reps, "An Incremental
/// Algorithm for a Generalization of the Shortest-Path Problem" (1996). A few lost costs are traced
/// cell by cell; many are dropped a tile at a time, a little more than needed.
class Repair {
 public:
  enum class Progress { done, paused, not_worth_it };

  Repair(Wave& wave, Sources& sources) : wave_(wave), sources_(sources) {}

  void clear();
  /// Makes room for most repairs of a wave of this many tiles.
  void reserve(std::size_t tiles) {
    for (std::vector<Spot>* cells : {&suspects_, &loose_}) cells->reserve(4 * tiles);
    for (std::vector<Tile*>* list : {&retracting_, &retracted_}) list->reserve(tiles / 2);
  }
  bool is_idle() const {
    return suspects_.empty() && retracting_.empty() && loose_.empty() && retracted_.empty();
  }

  /// The cells to look at. Sources appends to it.
  std::vector<Spot>& suspects() { return suspects_; }

  /// Takes note of an edit. Returns false once starting afresh would be quicker.
  bool notice(const Change& change);

  /// Adds its work to `work`, and pauses once that reaches `budget`.
  Progress run(Work budget, Work& work);

  std::size_t bytes() const;

 private:
  struct Support {
    std::int64_t any = no_way;   ///< The least cost that a source or a neighbour gives the cell.
    std::int64_t firm = no_way;  ///< The same without free ways, which could prop each other up.
  };

  Support support(Spot spot) const;

  bool is_too_dear() const;
  void examine(Spot spot);
  void drop(Tile& tile, Spot spot);
  void plan_retraction(Tile& tile, Cost threshold);
  void retract(Tile& tile);
  void pass_on(Spot dependant, std::int64_t cost);
  void reseed(Tile& tile);

  Wave& wave_;
  Sources& sources_;
  std::vector<Spot> suspects_;     ///< Cells whose cost may have lost its support.
  std::size_t examined_ = 0;       ///< How many of those are dealt with.
  std::vector<Spot> loose_;        ///< Cells whose cost may be too high.
  std::vector<Tile*> retracting_;  ///< Tiles with costs to drop.
  std::size_t retractions_ = 0;    ///< How many of those are dealt with.
  std::vector<Tile*> retracted_;
  int dropped_ = 0;  ///< Cells, one at a time.
  Work spent_ = 0;
};

}  // namespace gridwend::detail
