#pragma once

#include "turns/calendar.hpp"
#include "turns/estimate.hpp"
#include "turns/step_tables.hpp"
#include "turns/tick_queue.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// The one search behind every query and preset: Dijkstra's, with several labels to a tile.
///
/// One label is not enough, because the end of a turn can erase a lead in moves and leave only the
/// extra cost, and a later arrival may have more in hand or in the tank.
///
/// Labels are handled in batches, in order of time where that will do (ticks.cpp) and otherwise of
/// cost (batch.cpp). Both leave the irregular steps to the full rules (steps.cpp).
class Frontier {
 public:
  explicit Frontier(const WorldState& world) : world_(world) {}

  /// The arguments are checked, and `options` outlives the search.
  void start(const Unit& unit, const TurnOptions& options, const Errand& errand);

  /// The next few tiles in order of cost; none at the end. With goals, it may skip other tiles.
  std::span<const TurnPosition> settle();

  /// In place of `settle`: this turn's part of a plan that begins at the start.
  TurnPath walk(std::span<const TurnStep> plan);

  /// Why the search ended early, if it did.
  Result<void> status() const { return error_ ? Result<void>(*error_) : Result<void>(); }
  /// False before the first search, and once the world has been edited.
  bool is_current() const;
  /// After a query of several units, whose last search is nobody's answer.
  void forget() { revision_.reset(); }

  static constexpr LabelId start_label = 1;
  bool may_stop(LabelId id) const { return labels_[id].may_wait || id == start_label; }
  /// The label that was reported for a tile, if any.
  LabelId reported(Cell cell) const { return reported(world_.atlas.find(cell)); }
  LabelId reported(Spot spot) const {
    const Page* page = spot != no_spot ? pages_.find(block_of(spot)) : nullptr;
    LabelId id = page != nullptr ? page->last[index_of(spot)] : no_label;
    while (id != no_label && !labels_[id].is_reported) id = labels_[id].earlier;
    return id;
  }
  TurnPath path_to(LabelId last) const;

  template <class Visit>
  void for_each_reported(Visit&& visit) const {
    for (LabelId id = start_label; id < label_count_; ++id) {
      if (labels_[id].is_reported) visit(id, cell_of(labels_[id]));
    }
  }

 private:
  static constexpr std::size_t batch_size = 32;
  static constexpr std::int64_t too_dear = std::int64_t{1} << 62;

  /// A label on its way out of its tile.
  struct Departure {
    Page* page;
    std::int64_t extra_cost;
    Score score;
    Clock clock;
    LabelId id;
    int index;
    bool may_wait;
    bool speaks_for_others;  ///< No worse departure from elsewhere fares better on the same tile.
  };

  /// The same in a tick, which has the clock.
  struct Leaver {
    Page* page;
    std::int64_t extra_cost;
    std::int64_t claim;  ///< Its extra cost if it speaks for others, and otherwise `too_dear`.
    LabelId id;
    unsigned index;
  };

  struct Tick {
    Clock clock;        ///< On leaving.
    LabelId first = 0;  ///< The labels that are yet to leave.
    LabelId end = 0;
  };

  /// A new floor counts too: it may move the floors that the pages point at.
  std::uint64_t revision_of(const MoveLayer& mover) const {
    return mover.log().revision() + world_.atlas.floors_born();
  }
  Page& page_of(const Label& label) const { return *pages_.entries()[block_of(label.node)]; }
  Cell cell_of(const Label& label) const {
    return page_of(label).sector.cell(index_of(label.node));
  }
  /// Field by field: a copy of a struct just built would stall on its own stores.
  void prepare(const Calendar& calendar, LabelId id, Departure& from) const {
    const Label& label = labels_[id];
    const auto [turn, in_hand, spare_turns] = calendar.after(label.clock(), label.in_hand == 0);
    from.page = &page_of(label);
    from.extra_cost = label.extra_cost;
    from.clock.turn = turn;
    from.clock.in_hand = in_hand;
    from.clock.spare_turns = spare_turns;
    from.id = id;
    from.index = index_of(label.node);
    from.may_wait = from.speaks_for_others = label.may_wait;
  }

  // reading.cpp
  std::span<const TurnPosition> report();
  TurnPosition position(LabelId id) const;
  TurnStep wait_after(LabelId id) const;

  // frontier.cpp
  Page& page(BlockId id);
  void read_row(Page& page, int row);
  const TileRules& tile(Page& page, int index) {
    if ((page.rows_read & bit(row_of(index))) == 0) [[unlikely]]
      read_row(page, row_of(index));
    return page.tiles[index];
  }
  std::pair<Page&, int> landing_of(Page& from, std::size_t index, std::size_t direction) {
    const auto [beside, landing] = landings[index][direction];
    Page*& known = from.around[beside];
    if (known == nullptr) [[unlikely]]
      known = &page(block_of(world_.atlas.beside(spot_in(from.id, int(index)), int(direction))));
    return {*known, landing};
  }
  void begin(Cell cell, Clock clock);
  bool may_go_by_time() const;
  void choose_order();
  std::span<const TurnPosition> settle_unguided();
  void refuse(Error error);
  void refuse_overflow(const Label& label);
  bool make_room(std::size_t labels);
  void enqueue(LabelId first);

  // batch.cpp
  std::span<const TurnPosition> settle_by_cost();
  void keep_undominated(std::span<const LabelId> popped);
  bool is_dominated(const Label& label, LabelId by) const;
  std::span<Step> choose_steps();
  std::span<Step> claim_tiles(std::span<Step> steps);
  void take_steps(std::span<const Step> steps);

  // ticks.cpp. With `Extra`, extra costs may count.
  std::span<const TurnPosition> settle_by_time();
  std::span<const TurnPosition> settle_by_time_and_extra();
  void demote(LabelId last);
  void begin_first_tick(Page& home, int index);
  template <bool Extra>
  bool begin_tick();
  template <bool Extra>
  std::span<Step> choose_leavers_steps();
  std::span<Step> claim_by_extra_cost(std::span<Step> steps);
  template <bool Extra>
  void take_leavers_steps(std::span<const Step> steps);
  std::pair<unsigned, bool> leave_by_the_rules(LabelId id);
  void step_by_the_rules(LabelId id, Page& page, int index);

  // walking.cpp
  std::optional<Cell> blame(LabelId at, std::span<const TurnStep> plan, std::size_t next,
                            std::optional<Cell> dearer);
  bool could_follow_afresh(LabelId id, Cell to);

  // steps.cpp
  /// Steps from a label to a neighbouring tile; `no_label` if the rules forbid it.
  LabelId follow(LabelId id, Spot to);
  bool can_leave(Departure& from);
  unsigned leave_irregularly(Departure& from);
  template <class Visit>
  void for_each_move(const Departure& from, bool with_steps, Visit&& visit);
  void offer(const Departure& from, Page& page, int index, std::optional<int> way_steps = {});
  int price_of(const Departure& from, Page& page, int index, std::optional<int> way_steps);
  void add(Page& page, int index, Clock clock, std::int64_t extra_cost, LabelId parent,
           bool may_wait);

  const WorldState& world_;
  const TurnOptions* options_ = nullptr;
  std::optional<MoverId> mover_;
  std::optional<std::uint64_t> revision_;
  Board board_;
  Estimate estimate_;
  Calendar calendar_;
  ZoneRule zones_ = ZoneRule::off;
  bool reports_passing_ = false;
  bool weighs_ = false;  ///< Extra cost or fuel may count, or labels come out of order of time.
  bool goes_by_time_ = false;
  std::int64_t patience_ = 0;        ///< In labels, with an estimate.
  bool steps_leave_bucket_ = false;  ///< So a batch may hold several keys.

  BlockTable<Page> pages_;
  std::vector<Label> labels_;  ///< Room for them, from a blank one; `label_count_` are in use.
  LabelId label_count_ = 0;
  LabelQueue queue_;  ///< In order of time, it holds the labels that may be reported.
  std::optional<Error> error_;

  std::array<LabelId, batch_size> kept_;  ///< The last batch, which is yet to be expanded.
  std::size_t kept_count_ = 0;
  std::array<LabelId, batch_size> firsts_;  ///< Those of them that are to be reported.
  std::size_t first_count_ = 0;
  std::array<TurnPosition, batch_size> positions_;
  std::array<Departure, batch_size> departures_;
  std::array<Step, 8 * batch_size> steps_;

  Tick tick_;
  TickQueue ticks_;
  std::array<Leaver, batch_size> leavers_;
};

}  // namespace gridwend::detail
