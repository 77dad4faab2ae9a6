#pragma once

#include "bench/textbook.hpp"

namespace gridwend::bench {

/// A* with a binary heap, on the flat arrays of textbook.hpp. Stamps spare it from clearing them.
class PlainAStar {
 public:
  explicit PlainAStar(const Map& map) : map_(map), nodes_(map_.size()) {}

  /// Returns the cost and lists the cells, goal first. The goal can be reached.
  template <Moves Kind>
  Cost find(Cell from, Cell to, std::vector<Cell>& cells) {
    ++stamp_;
    open_.clear();
    const std::uint8_t* entry = map_.entry();
    const auto offer = [&](int node, int parent, int cost) {
      Node& known = nodes_[FlatMap::index_of<Kind>(node)];
      if (known.stamp == stamp_ && known.cost <= cost) return;
      known = {stamp_, cost, parent};
      open_.push_back(
          {cost + estimate<Kind>(map_.cell(FlatMap::index_of<Kind>(node)), to), cost, node});
      std::push_heap(open_.begin(), open_.end());
    };
    for (offer(map_.node<Kind>(from), -1, 0); open_.front().node != map_.node<Kind>(to);) {
      std::pop_heap(open_.begin(), open_.end());
      const Waiting next = open_.back();
      const int index = FlatMap::index_of<Kind>(next.node);
      open_.pop_back();
      if (next.cost != nodes_[index].cost) continue;
      FlatMap::for_each_neighbour<Kind>(entry, map_.pitch(), next.node,
                                        [&](int other, bool is_diagonal) {
                                          const int price = entry[FlatMap::index_of<Kind>(other)];
                                          if (price != 0)
                                            offer(other, index,
                                                  next.cost + price * (Kind != Moves::eight ? 1
                                                                       : is_diagonal        ? 99
                                                                                            : 70));
                                        });
    }
    cells.clear();
    for (int index = map_.index(to); index >= 0; index = nodes_[index].parent)
      cells.push_back(map_.cell(index));
    return nodes_[map_.index(to)].cost;
  }

 private:
  struct Node {
    int stamp = 0;
    int cost = 0;
    int parent = 0;
  };

  struct Waiting {
    int hope;
    int cost;
    int node;

    /// Of equal hopes the one that has come farthest goes first.
    bool operator<(const Waiting& other) const {
      return hope != other.hope ? hope > other.hope : cost < other.cost;
    }
  };

  template <Moves Kind>
  static int estimate(Cell from, Cell to) {
    const int down = std::abs(from.y - to.y);
    if (Kind == Moves::hex)
      return (down + std::max(down, std::abs(2 * (from.x - to.x) + (from.y & 1) - (to.y & 1)))) / 2;
    const int across = std::abs(from.x - to.x);
    return Kind == Moves::four ? across + down
                               : 70 * std::max(across, down) + 29 * std::min(across, down);
  }

  FlatMap map_;
  std::vector<Node> nodes_;
  std::vector<Waiting> open_;
  int stamp_ = 0;
};

}  // namespace gridwend::bench
