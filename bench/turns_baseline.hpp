#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "gridwend/grid/cell.hpp"

namespace gridwend::bench {

/// The usual turn search: a binary heap, one label a tile and the game's callbacks, on an 8-way
/// map. It keeps its memory, and asks for a tile's behaviour and extra cost only once.
class OneLabelSearch {
 public:
  struct Game {
    int width = 0;
    int height = 0;
    std::function<int(int from, int to)> price;
    std::function<bool(int tile)> ignores;
    std::function<int(int tile)> extra_cost;  ///< May be empty.
  };

  struct Position {
    int tile = 0;
    int turn = 0;
    int moves_left = 0;
    int move_cost = 0;
    int extra_cost = 0;
  };

  template <class Visit>
  void run(const Game& game, Cell start, int rate, Visit&& visit) {
    nodes_.assign(std::size_t(game.width) * game.height, {});
    heap_.clear();
    const int first = start.y * game.width + start.x;
    nodes_[first].status = queued;
    heap_.push_back(first);
    while (!heap_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
      const int tile = int(heap_.back() & tile_mask);
      heap_.pop_back();
      Node& node = nodes_[tile];
      if (node.status == closed) continue;
      node.status = closed;
      const int spent = node.clock % rate;
      visit(Position{tile, node.clock / rate, spent == 0 ? 0 : rate - spent, node.clock,
                     node.extra_cost});
      expand(game, tile, rate, rate - spent);
    }
  }

 private:
  enum Status : std::uint8_t { unread, unreached, queued, closed };
  static constexpr int tile_bits = 20;
  static constexpr std::int64_t tile_mask = (1 << tile_bits) - 1;

  struct Node {
    int clock = 0;
    int extra_cost = 0;
    int own_extra_cost = 0;
    Status status = unread;
    std::uint8_t came_by = 0;
  };

  void expand(const Game& game, int tile, int rate, int in_hand) {
    static constexpr Offset steps[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                       {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    const auto rank = [rate](int clock, int extra_cost) {
      return std::int64_t{clock} * 65'536 + std::int64_t{extra_cost} * rate;
    };
    const Node from = nodes_[tile];
    const Cell cell{tile % game.width, tile / game.width};
    for (std::uint8_t direction = 0; direction < 8; ++direction) {
      const Cell other{cell.x + steps[direction].x, cell.y + steps[direction].y};
      if (!Rect{0, 0, game.width, game.height}.contains(other)) continue;
      const int next = other.y * game.width + other.x;
      Node& node = nodes_[next];
      if (node.status == unread) {
        node.status = game.ignores(next) ? closed : unreached;
        if (game.extra_cost) node.own_extra_cost = game.extra_cost(next);
      }
      if (node.status == closed) continue;
      const int price = game.price(tile, next);
      if (price < 0) continue;
      const int clock = from.clock + std::min(price, in_hand);
      const int extra_cost = from.extra_cost + node.own_extra_cost;
      const std::int64_t key = rank(clock, extra_cost);
      if (node.status == queued && key >= rank(node.clock, node.extra_cost)) continue;
      node = {clock, extra_cost, node.own_extra_cost, queued, direction};
      heap_.push_back(key << tile_bits | next);
      std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
    }
  }

  std::vector<Node> nodes_;
  std::vector<std::int64_t> heap_;
};

}  // namespace gridwend::bench
