#pragma once

#include <array>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/turns/options.hpp"
#include "gridwend/turns/position.hpp"

namespace gridwend {

namespace detail {
struct TurnState;
}

/// The tiles where a unit can stop, in order of combined cost, found as they are asked for. It is
/// read once, and may be left and taken up again until its search starts another query.
///
/// A loop cannot return an error. So if one ends early and nobody asks `status` why, destroying the
/// tiles stops the program with the message, as `Result::value` does. `read` returns its errors.
class TurnTiles {
 public:
  class Iterator {
   public:
    using value_type = TurnPosition;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(TurnTiles* tiles = nullptr) : tiles_(tiles) {}
    const TurnPosition& operator*() const { return tiles_->batch_[tiles_->next_]; }
    Iterator& operator++() {
      ++tiles_->next_;
      return *this = tiles_->begin();
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t) const {
      return tiles_->next_ >= tiles_->count_ && tiles_->note_end();
    }

   private:
    TurnTiles* tiles_;
  };

  Iterator begin() {
    if (next_ >= count_) refill();
    return Iterator(this);
  }
  std::default_sentinel_t end() const { return {}; }

  /// Replaces `tiles` with those that about `budget` more work finds. True once there are no more.
  Result<bool> read(std::vector<TurnPosition>& tiles, Work budget = no_budget);

  /// Fails if the tiles ended early or cannot go on: after a callback's bad value, a limit, an
  /// edit to the world or the layers, or a newer query.
  Result<void> status() const;

 private:
  friend class TurnSearch;
  struct Failure;

  explicit TurnTiles(std::shared_ptr<detail::TurnState> state);
  void refill();
  /// Records that a loop has met the end, and returns true.
  bool note_end();

  std::shared_ptr<detail::TurnState> state_;
  std::uint64_t query_;
  std::shared_ptr<Failure> failure_;
  bool is_finished_ = false;
  std::size_t next_ = 0;
  std::size_t count_ = 0;
  std::array<TurnPosition, 32> batch_;
};

/// Movement by turns and move points, on every kind of grid and across floors.
///
/// Every answer has the least combined cost that the rules allow. Among equals the arrival found
/// first wins, and straight steps are tried before diagonal ones. Under fog no answer
/// depends on what is hidden. A query takes time for the tiles that it touches and the lists that
/// it is given; once warm it allocates only its result. One per thread.
///
/// An overload with a last argument for the result uses its memory again, and leaves it as it was
/// on failure. A query that is refused at once leaves the last one readable, and one that fails
/// later leaves none. A callback that edits the world or starts a query here gets an error.
class TurnSearch {
 public:
  using Wanted = FunctionRef<bool(Cell)>;

  /// Once the world has been destroyed or assigned over, every query fails.
  explicit TurnSearch(const World& world);
  TurnSearch(TurnSearch&&) noexcept;
  TurnSearch& operator=(TurnSearch&&) noexcept;
  ~TurnSearch();

  /// The best path to a goal, to the best of several, or to the best tile that is `wanted`.
  Result<TurnPath> path(const Unit& unit, Cell goal, const TurnOptions& options = {});
  Result<TurnPath> path(const Unit& unit, std::span<const Cell> goals,
                        const TurnOptions& options = {});
  Result<TurnPath> path(const Unit& unit, Wanted wanted, const TurnOptions& options = {});
  Result<void> path(const Unit& unit, Cell goal, const TurnOptions& options, TurnPath& path);
  Result<void> path(const Unit& unit, std::span<const Cell> goals, const TurnOptions& options,
                    TurnPath& path);
  Result<void> path(const Unit& unit, Wanted wanted, const TurnOptions& options, TurnPath& path);

  /// Goes on with the last `path`, which spent its budget. After an edit it starts again, with
  /// twice the budget for each such time, so that it always ends. A new query cancels it.
  Result<void> resume(TurnPath& path, Work budget = no_budget);
  /// The same for a search by predicate, which the search cannot keep.
  Result<void> resume(Wanted wanted, TurnPath& path, Work budget = no_budget);
  /// All the work that this object's queries have done.
  Work work_done() const;

  /// Where that path would end; empty if there is none.
  Result<std::optional<TurnPosition>> position(const Unit& unit, Cell goal,
                                               const TurnOptions& options = {});
  /// How soon each unit can reach `target`.
  Result<std::vector<std::optional<TurnPosition>>> arrivals(std::span<const Unit> units,
                                                            Cell target,
                                                            const TurnOptions& options = {});
  Result<void> arrivals(std::span<const Unit> units, Cell target, const TurnOptions& options,
                        std::vector<std::optional<TurnPosition>>& positions);

  /// The start, then every tile where the unit can stop. The arguments are copied; whatever the
  /// callbacks refer to must last while the tiles are read.
  Result<TurnTiles> explore(const Unit& unit, const TurnOptions& options = {});

  /// This turn's tiles in order of cost, with those that the unit can only pass through.
  /// `options.max_turns` widens it.
  Result<std::vector<TurnPosition>> range(const Unit& unit, const TurnOptions& options = {});
  Result<void> range(const Unit& unit, const TurnOptions& options,
                     std::vector<TurnPosition>& tiles);
  /// The tiles of that range which are listed or `can_attack`, and where the unit may stop with
  /// the moves that an attack needs.
  Result<std::vector<TurnPosition>> attack_tiles(const Unit& unit, std::span<const Cell> listed,
                                                 const TurnOptions& options = {});
  Result<std::vector<TurnPosition>> attack_tiles(const Unit& unit, Wanted can_attack,
                                                 const TurnOptions& options = {});
  Result<void> attack_tiles(const Unit& unit, std::span<const Cell> listed,
                            const TurnOptions& options, std::vector<TurnPosition>& tiles);
  Result<void> attack_tiles(const Unit& unit, Wanted can_attack, const TurnOptions& options,
                            std::vector<TurnPosition>& tiles);

  /// Every tile that an enemy can strike from one of its attack tiles, as its `attack_range`,
  /// `min_attack_range` and `attack_sight` allow, in order of `Cell`. A range of 1 stops at thin
  /// walls. `options` is the player's view: sides are swapped, and enemies that the player cannot
  /// see are left out.
  Result<std::vector<Threat>> threats(std::span<const Unit> enemies,
                                      const TurnOptions& options = {});
  /// The same, where an attack must also pass `can_hit` from some cell of the body.
  Result<std::vector<Threat>> threats(std::span<const Unit> enemies,
                                      FunctionRef<bool(Cell from, Cell target)> can_hit,
                                      const TurnOptions& options = {});
  Result<void> threats(std::span<const Unit> enemies, const TurnOptions& options,
                       std::vector<Threat>& threats);
  Result<void> threats(std::span<const Unit> enemies,
                       FunctionRef<bool(Cell from, Cell target)> can_hit,
                       const TurnOptions& options, std::vector<Threat>& threats);

  /// The same threats, with who makes each and from where, in order of `Cell` and then of enemy.
  Result<std::vector<Strike>> strikes(std::span<const Unit> enemies,
                                      const TurnOptions& options = {});
  Result<std::vector<Strike>> strikes(std::span<const Unit> enemies,
                                      FunctionRef<bool(Cell from, Cell target)> can_hit,
                                      const TurnOptions& options = {});
  Result<void> strikes(std::span<const Unit> enemies, const TurnOptions& options,
                       std::vector<Strike>& strikes);
  Result<void> strikes(std::span<const Unit> enemies,
                       FunctionRef<bool(Cell from, Cell target)> can_hit,
                       const TurnOptions& options, std::vector<Strike>& strikes);

  /// This turn's part of a planned path, on the true map, without fog. It ends on the last tile
  /// where the unit may stop before a wait, the end of its moves or a step that proves impossible;
  /// `status` says which. It always has the start, even for a plan with no steps.
  Result<TurnPath> walk(const Unit& unit, const TurnPath& plan, const TurnOptions& options = {});
  Result<void> walk(const Unit& unit, const TurnPath& plan, const TurnOptions& options,
                    TurnPath& walked);

  /// Fails if there is no query for `path_to` and `outline` to read: before the first, once the
  /// world is edited, after one that failed, and after `threats`, `strikes` or `arrivals`.
  Result<void> status() const;
  /// The path to a tile that the last query reported, with no new search.
  TurnPath path_to(Cell cell) const;
  Result<void> path_to(Cell cell, TurnPath& path) const;
  /// The rim of the tiles that it reported: all of them, or only those where it `may_stop`. It is
  /// empty if `status` fails.
  std::vector<Border> outline(bool stops_only = false);
  Result<void> outline(bool stops_only, std::vector<Border>& borders);

 private:
  std::shared_ptr<detail::TurnState> state_;
};

}  // namespace gridwend
