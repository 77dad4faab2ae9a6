#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

#include "gridwend/grid/cell.hpp"

namespace gridwend::bench {

/// The best plain loop for turns: one label a tile, flat arrays with a border, and a ring of flat
/// buckets by move cost. It serves an 8-way map with paid steps, where a shortfall is forgiven.
/// With extra costs it breaks ties by them, and so is sometimes wrong.
class OneLabelSearch {
 public:
  struct Position {
    int tile = 0;
    int turn = 0;
    int moves_left = 0;
    int move_cost = 0;
    int extra_cost = 0;
  };

  /// Both lists are row by row. A price of 0 is a wall, and there may be no extra costs.
  OneLabelSearch(int width, const std::vector<int>& prices,
                 const std::vector<int>& extra_costs = {})
      : pitch_(width + 2),
        tiles_(pitch_ * (prices.size() / width + 2)),
        keys_(tiles_.size()),
        parents_(tiles_.size()),
        buckets_(ring_size * tiles_.size()),
        has_extra_costs_(!extra_costs.empty()) {
    for (int i = 0; i < int(prices.size()); ++i) {
      tiles_[tile({i % width, i / width})] = {std::uint8_t(prices[i]),
                                              std::uint8_t(has_extra_costs_ ? extra_costs[i] : 0)};
    }
  }

  int tile(Cell cell) const { return (cell.y + 1) * pitch_ + cell.x + 1; }
  std::size_t size() const { return tiles_.size(); }

  template <class Visit>
  void run(Cell start, int rate, Visit&& visit) {
    const auto as_listed = [](int, int, int price) { return price; };
    has_extra_costs_ ? search<false>(start, rate, as_listed, visit)
                     : search<true>(start, rate, as_listed, visit);
  }

  /// `price_of(from, to, price)` prices each step.
  template <class Price, class Visit>
  void run(Cell start, int rate, Price&& price_of, Visit&& visit) {
    search<false>(start, rate, price_of, visit);
  }

  /// The same search with a binary heap, which is how Freeciv orders extra costs.
  template <class Visit>
  void run_by_heap(Cell start, int rate, Visit&& visit) {
    std::ranges::transform(tiles_, keys_.begin(),
                           [](Tile one) { return one.price != 0 ? unreached : 0; });
    keys_[tile(start)] = 0;
    for (heap_.push(tile(start)); !heap_.empty();) {
      const int key = int(heap_.top() >> 32);
      const int from = int(heap_.top());
      heap_.pop();
      if (key != keys_[from]) continue;
      const int clock = key >> 16;
      const int in_hand = rate - clock % rate;
      visit(Position{from, clock / rate, in_hand == rate ? 0 : in_hand, clock, key & 0xFFFF});
      for (const int offset :
           {-1, 1, -pitch_, pitch_, -pitch_ - 1, 1 - pitch_, pitch_ - 1, pitch_ + 1}) {
        const int to = from + offset;
        const int next =
            key + (std::min<int>(tiles_[to].price, in_hand) << 16) + tiles_[to].extra_cost;
        if (next >= keys_[to]) continue;
        keys_[to] = next;
        parents_[to] = from;
        heap_.push(std::int64_t{next} << 32 | to);
      }
    }
  }

 private:
  static constexpr int unreached = std::numeric_limits<int>::max();
  static constexpr unsigned ring_size = 16;  ///< It is more than any rate.

  struct Tile {
    std::uint8_t price = 0;
    std::uint8_t extra_cost = 0;
  };

  /// A key is the move cost, then 16 bits of extra cost. Walls have key 0, so no step lowers them.
  template <bool FirstArrivalIsBest, class Price, class Visit>
  void search(Cell start, int rate, Price& price_of, Visit& visit) {
    const Tile* tiles = tiles_.data();
    int* keys = keys_.data();
    int* parents = parents_.data();
    const int pitch = pitch_;
    std::ranges::transform(tiles_, keys, [](Tile one) { return one.price != 0 ? unreached : 0; });
    std::array<int*, ring_size> tails;
    for (std::size_t slot = 0; slot < ring_size; ++slot) tails[slot] = &buckets_[slot * size()];
    keys[*tails[0]++ = tile(start)] = 0;
    for (unsigned clock = 0, idle = 0; idle < ring_size; ++clock) {
      int* const first = &buckets_[clock % ring_size * size()];
      const int* const end = std::exchange(tails[clock % ring_size], first);
      idle = first == end ? idle + 1 : 0;
      const int turn = int(clock) / rate;
      const int in_hand = rate - int(clock) % rate;
      for (const int* at = first; at != end; ++at) {
        const int from = *at;
        const int key = FirstArrivalIsBest ? int(clock << 16) : keys[from];
        if (unsigned(key) >> 16 != clock) continue;
        visit(Position{from, turn, in_hand == rate ? 0 : in_hand, int(clock), key & 0xFFFF});
        const auto step = [&](int to) {
          const int known = keys[to];
          if (FirstArrivalIsBest ? known != unreached : known <= key) return;
          const int paid = std::min(price_of(from, to, tiles[to].price), in_hand);
          const int next = key + (paid << 16) + tiles[to].extra_cost;
          if (!FirstArrivalIsBest && next >= known) return;
          keys[to] = next;
          parents[to] = from;
          if (FirstArrivalIsBest || next >> 16 != known >> 16)
            *tails[(clock + paid) % ring_size]++ = to;
        };
        step(from - 1), step(from + 1), step(from - pitch), step(from + pitch);
        step(from - pitch - 1), step(from - pitch + 1), step(from + pitch - 1),
            step(from + pitch + 1);
      }
    }
  }

  int pitch_;
  std::vector<Tile> tiles_;
  std::vector<int> keys_;
  std::vector<int> parents_;
  std::vector<int> buckets_;
  std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> heap_;
  bool has_extra_costs_;
};

}  // namespace gridwend::bench
