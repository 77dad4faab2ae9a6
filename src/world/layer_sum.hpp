#pragma once

#include "world/atlas.hpp"

namespace gridwend::detail {

/// Adds up the cost layers that a mover has and those that a search names. Stale ones count as 0.
struct LayerSum {
  static constexpr std::int64_t barred = -1;

  bool empty() const { return own.empty() && named.empty(); }

  /// Returns the extra cost of a cell, which stops at `no_way`, or `barred`.
  std::int64_t at(CellId cell_id) const {
    std::int64_t sum = 0;
    bool is_barred = false;
    for_each([&](const LayerCosts& layer, int weight) {
      const std::uint16_t value = layer.at(cell_id);
      is_barred |= value == LayerCosts::barred;
      sum = std::min<std::int64_t>(sum + std::int64_t{value} * weight, no_way);
    });
    return is_barred ? barred : sum;
  }

  /// Applies the layers to the costs of `count` cells of one block, from `first` on. A barred cell
  /// gets 0, and a sum stops at `max_entry_cost`.
  void add_to(CellId first, int count, std::uint16_t* costs) const;

  /// Says what the layers do to a set of blocks.
  struct Effect {
    bool has_costs = false;  ///< Some cell is not 0.
    bool has_bars = false;
  };
  /// Looks at the blocks within `margin` cells of a block.
  Effect around(BlockId id, int margin) const;
  bool bars_all_of(BlockId id) const;

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const std::span<const LayerWeight> some : {own, named}) {
      for (const auto& [id, weight] : some) {
        if (const LayerCosts* layer = atlas->cost_layers().find(id)) visit(*layer, weight);
      }
    }
  }

  const Atlas* atlas = nullptr;
  std::span<const LayerWeight> own = {};
  std::span<const LayerWeight> named = {};
};

}  // namespace gridwend::detail
