#pragma once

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
class TurnTiles {
 public:
  class Iterator {
   public:
    using value_type = TurnPosition;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(TurnTiles* tiles = nullptr) : tiles_(tiles) {}
    const TurnPosition& operator*() const { return tiles_->batch_.front(); }
    Iterator& operator++() {
      tiles_->batch_ = tiles_->batch_.subspan(1);
      return *this = tiles_->begin();
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t) const { return tiles_->batch_.empty(); }

   private:
    TurnTiles* tiles_;
  };

  Iterator begin() {
    if (batch_.empty()) refill();
    return Iterator(this);
  }
  std::default_sentinel_t end() const { return {}; }

  /// Fails if the tiles ended early: on a callback's bad value, an overflow, an edit to the world
  /// or a newer query.
  Result<void> status() const;

 private:
  friend class TurnSearch;
  explicit TurnTiles(detail::TurnState& state);
  void refill();

  detail::TurnState* state_;
  std::uint64_t query_;
  std::span<const TurnPosition> batch_;
};

/// Movement by turns and move points, on every kind of grid and across floors.
///
/// Every answer has the least combined cost that the rules allow. Among equals the arrival found
/// first wins, and straight steps are tried before diagonal ones. Under fog no answer
/// depends on what is hidden. A query takes time for the tiles that it touches and the lists that
/// it is given; once warm it allocates only its result. One per thread.
class TurnSearch {
 public:
  using Wanted = FunctionRef<bool(Cell)>;

  /// `world` outlives this and is not edited during a call.
  explicit TurnSearch(const World& world);
  TurnSearch(TurnSearch&&) noexcept;
  TurnSearch& operator=(TurnSearch&&) noexcept;
  ~TurnSearch();

  /// The best path to a goal, to the best of several, or to the best tile that is `wanted`.
  Result<TurnPath> path(const Unit& unit, Cell goal, const TurnOptions& options = {});
  Result<TurnPath> path(const Unit& unit, std::span<const Cell> goals,
                        const TurnOptions& options = {});
  Result<TurnPath> path(const Unit& unit, Wanted wanted, const TurnOptions& options = {});

  /// Where that path would end; empty if there is none.
  Result<std::optional<TurnPosition>> position(const Unit& unit, Cell goal,
                                               const TurnOptions& options = {});
  /// How soon each unit can reach `target`.
  Result<std::vector<std::optional<TurnPosition>>> arrivals(std::span<const Unit> units,
                                                            Cell target,
                                                            const TurnOptions& options = {});

  /// The start, then every tile where the unit can stop. The arguments are copied; the layers and
  /// whatever the callbacks refer to must last while the tiles are read.
  Result<TurnTiles> explore(const Unit& unit, const TurnOptions& options = {});

  /// This turn's tiles in order of cost, with those that the unit can only pass through.
  /// `options.max_turns` widens it.
  Result<std::vector<TurnPosition>> range(const Unit& unit, const TurnOptions& options = {});
  /// The tiles of that range where the unit may stop, and which are listed or `can_attack`.
  Result<std::vector<TurnPosition>> attack_tiles(const Unit& unit, std::span<const Cell> listed,
                                                 const TurnOptions& options = {});
  Result<std::vector<TurnPosition>> attack_tiles(const Unit& unit, Wanted can_attack,
                                                 const TurnOptions& options = {});

  /// Every tile within `attack_range` of where an enemy can stop this turn, in order of `Cell`.
  /// `options` is the player's view: sides are swapped, and enemies on unknown tiles left out.
  Result<std::vector<Threat>> threats(std::span<const Unit> enemies,
                                      const TurnOptions& options = {});
  /// The same, where an attack must also pass `can_hit`, such as a line of sight.
  Result<std::vector<Threat>> threats(std::span<const Unit> enemies,
                                      FunctionRef<bool(Cell from, Cell target)> can_hit,
                                      const TurnOptions& options = {});

  /// This turn's part of a planned path, on the true map, without fog. It ends on the last tile
  /// where the unit may stop before a wait, the end of its moves or a step that proves impossible;
  /// `status` says which. It always has the start, even for an empty plan, which is `unreachable`.
  Result<TurnPath> walk(const Unit& unit, const TurnPath& plan, const TurnOptions& options = {});

  // These read the last query without searching, and find nothing once the world is edited, or
  // after `threats` or `arrivals`.

  /// The path to a tile that it has reported.
  TurnPath path_to(Cell cell) const;
  /// The rim of the tiles that it has reported: all of them, or only those where it `may_stop`.
  std::vector<Border> outline(bool stops_only = false);

 private:
  std::unique_ptr<detail::TurnState> state_;
};

}  // namespace gridwend
