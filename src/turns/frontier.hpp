#pragma once

#include "gridwend/turns/position.hpp"
#include "turns/estimate.hpp"
#include "turns/label.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// The one search behind every query and preset: Dijkstra's, with several labels to a tile.
///
/// One label is not enough, because the end of a turn can erase a lead in moves and leave only the
/// extra cost, and a later arrival may have more in hand or in the tank.
class Frontier {
 public:
  explicit Frontier(const WorldState& world) : world_(world) {}

  /// The arguments are checked, and `options` outlives the search.
  void start(const Unit& unit, const TurnOptions& options, const Errand& errand);

  /// Fills `out` with the next tiles in order of cost, and returns the part that it filled.
  std::span<TurnPosition> settle(std::span<TurnPosition> out);

  /// Steps from a label to a neighbouring tile; `no_label` if the rules forbid it.
  LabelId follow(LabelId from, Spot to);

  /// Why the search ended early, if it did.
  Result<void> status() const { return error_ ? Result<void>(*error_) : Result<void>(); }
  /// False before the first search, and once the world has been edited.
  bool is_current() const;
  const Board& board() const { return board_; }

  static constexpr LabelId start_label = 1;
  bool may_stop(LabelId id) const { return labels_[id].may_wait || id == start_label; }
  /// The label that was reported for a tile, if any.
  LabelId reported(Cell cell) const;
  TurnPath path_to(LabelId last) const;

  template <class Visit>
  void for_each_reported(Visit&& visit) const {
    for (LabelId id = start_label; id < label_count_; ++id) {
      if (labels_[id].is_best) visit(position(id));
    }
  }

 private:
  /// A label that is being expanded.
  struct Departure {
    LabelId id;
    Page* page;
    int index;
    Clock clock;
    std::int64_t extra_cost;
    bool may_wait;
    bool is_in_zone;
  };

  std::int64_t move_cost(Clock clock) const {
    return std::int64_t{clock.turn} * rate_ + first_moves_ - clock.in_hand;
  }
  std::int64_t fuel_range(Clock clock) const {
    return clock.in_hand + std::int64_t{clock.spare_turns} * rate_;
  }
  Page& page_of(const Label& label) const { return *pages_.entries()[block_of(label.node)]; }

  TurnPosition position(LabelId id) const;
  TurnStep wait_after(LabelId id) const;
  void describe(LabelId id, TurnPosition& position) const;
  void describe(Cell cell, Clock clock, std::int64_t extra_cost, TurnPosition& position) const;

  Page& page(BlockId id);
  const TileRules& tile(Page& page, int index);
  void refuse(Error error);

  bool begin_next_turn(Clock& clock) const;
  std::optional<Departure> depart(LabelId id);
  void expand(LabelId id);
  void expand_in_block(const Departure& from, unsigned moves);
  Gate gate(Clock clock, std::int64_t extra_cost) const;
  template <class Visit>
  void for_each_other_move(const Departure& from, bool with_steps, Visit&& visit);
  void offer_move(const Departure& from, Spot to, std::optional<int> way_steps);
  bool offer(const Departure& from, Page& page, int index, std::optional<int> way_steps);
  bool arrive(const Departure& from, Clock clock, int price, Page& page, int index);
  bool dominates(const Label& label, const Label& other) const;
  void add(Page& page, int index, Clock clock, std::int64_t extra_cost, LabelId parent,
           bool may_wait);

  const WorldState& world_;
  const TurnOptions* options_ = nullptr;
  std::optional<MoverId> mover_;
  std::optional<std::uint64_t> revision_;
  Board board_;
  Estimate estimate_;

  int rate_ = 0;
  int first_moves_ = 0;
  int tank_ = 0;
  int burn_ = 0;  ///< Turns of fuel that a turn takes: 0 or 1.
  int max_turns_ = 0;
  int least_price_ = 0;
  std::int64_t turn_factor_ = 0;
  std::int64_t extra_weight_ = 0;
  std::int64_t longest_range_ = 0;
  ZoneRule zones_ = ZoneRule::off;
  bool is_strict_ = false;
  bool reports_passing_ = false;

  BlockTable<Page> pages_;
  std::vector<Label> labels_;  ///< Room for them; `label_count_` are in use.
  LabelId label_count_ = 0;
  LabelQueue queue_;
  LabelId unexpanded_ = no_label;  ///< The last label reported, which may be all that was wanted.
  std::optional<Error> error_;
};

}  // namespace gridwend::detail
