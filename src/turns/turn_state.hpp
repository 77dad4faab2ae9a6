#pragma once

#include "base/memory.hpp"
#include "base/rollback.hpp"
#include "gridwend/turns/turn_search.hpp"
#include "turns/label_search.hpp"

namespace gridwend::detail {

/// Counts the threats to the cells of one block. Enemies are numbered from 1.
struct ThreatBlock {
  BlockId id;
  int attackers[block_cells];
  std::uint32_t last_attacker[block_cells];
  std::uint32_t last_cover[block_cells];  ///< The last enemy that could attack from the cell.
};

/// A cell from which an enemy can strike, and the position at which its body covers that cell.
struct StrikeOrigin {
  CellId cell;
  CellId position;
};

/// What a `TurnSearch` owns, and shares with its `TurnTiles`.
///
/// A query checks its arguments, calls `begin`, searches, calls `check_outcome`, and only then
/// writes its result. `run_query` wraps all of that.
struct TurnState {
  /// A `path` that has spent its budget. Its unit, options and goals are the kept ones.
  struct PausedPath {
    bool is_by_predicate = false;
    int restarts = 0;
  };

  explicit TurnState(WorldRef shared) : world(std::move(shared)), search(*world) {}

  /// Drops the last query, and indexes the lists of a new one. With `keeps_options` it copies the
  /// options, for a query that outlasts the call.
  void begin(const TurnOptions& given, const TurnQuery& asked, bool keeps_options = false);
  /// Starts the search of one unit, towards the positions from which it reaches `listed`.
  void start(const Unit& unit, std::span<const Cell> listed = {});
  /// Checks the arguments of a query for one unit with no goals, and starts it.
  Result<void> check_and_start(const Unit& unit, const TurnOptions& given, const TurnQuery& asked);
  /// Leaves nothing to read or to resume. `reason` is a literal.
  void forget(std::string_view reason);
  /// Lists the numbers of the units in `order`, so that those with one mover come together.
  void group_by_mover(std::span<const Unit> units);

  /// Searches on until a position passes `is_end`, or until the budget is spent.
  std::optional<TurnPosition> find_first(TurnSearch::Wanted is_end);
  /// The same for the goals that `start` was given.
  std::optional<TurnPosition> find_goal();
  /// Searches to the end, and leaves in `found` the tiles that it reported.
  Result<void> finish();

  /// Fails if the layers have been edited since `begin`, or the world has gone.
  Result<void> check_sources() const;
  /// Fails too if the search failed.
  Result<void> check_outcome() const;
  /// Fails too if the budget was spent.
  Result<void> check_complete() const;
  /// Fails unless the labels of the last query describe the world as it is.
  Result<void> check_current() const;
  bool have_layers_changed() const;

  WorldRef world;
  LabelSearch search;
  const TurnOptions* options = nullptr;  ///< The caller's during a call, or `kept_options`.
  TurnQuery query;
  std::optional<MoverId> mover;  ///< That of the unit last started.
  std::uint64_t query_count = 0;
  std::uint64_t world_revision = 0;
  std::uint64_t layers_revision = 0;
  std::string_view forgotten = "the search has had no query";  ///< Empty while one can be read.
  bool is_touched = false;  ///< The running call has changed the search, so a failure spoils it.

  std::optional<PausedPath> paused;
  TurnOptions kept_options;
  Unit kept_unit;
  Vector<Cell> kept_goals;
  Vector<Cell> goals;  ///< The positions at which the unit has reached a goal, sorted.

  // Scratch.
  std::array<TurnPosition, LabelSearch::batch_size> batch;
  Vector<TurnPosition> found;
  Vector<std::optional<TurnPosition>> arrivals;
  Vector<std::uint32_t> order;
  Vector<Cell> cells;
  Vector<CellId> cell_ids;
  Vector<Border> borders;
  Vector<Threat> threats;
  Vector<Strike> strikes;
  Vector<StrikeOrigin> origins;
  BlockTable<ThreatBlock> threat_blocks;
};

/// Fails if the search has been moved from.
Result<void> check_exists(const TurnState* state);

/// Runs `work(state)` with the world and the search closed to callbacks. If it fails or throws
/// after touching the search, nothing is left to read.
template <class Work>
Result<void> run_query(const std::shared_ptr<TurnState>& owner, Work&& work) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a callback may destroy the owner.
  const std::shared_ptr<TurnState> state = owner;
  GW_TRY(check_exists(state.get()));
  GW_TRY(state->world->check_alive());
  GW_TRY(CallbackScope::check_free(state.get(), "the search"));
  const CallbackScope reading(state->world.get());
  const CallbackScope searching(state.get());
  state->is_touched = false;
  Rollback spoil([&] {
    if (state->is_touched) state->forget("the last query failed");
  });
  GW_TRY(or_out_of_memory("the search", [&]() -> Result<void> { return work(*state); }));
  spoil.commit();
  return {};
}

/// Calls an overload that refills its last argument, and returns what it was given.
template <class Answer, class Refill>
Result<Answer> fresh_answer(Refill&& refill) {
  Answer answer;
  GW_TRY(refill(answer));
  return answer;
}

}  // namespace gridwend::detail
