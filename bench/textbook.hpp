#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "bench/maps.hpp"

// The loops that a careful game programmer writes: one flat array with a border of wall, and walls
// stored as distance 0, so that a neighbour costs one comparison. Distances start at 1.

namespace gridwend::bench {

enum class Moves { four, eight, hex };

/// A map with a border, and the neighbours of its cells.
class FlatMap {
 public:
  explicit FlatMap(const Map& map) : pitch_(map.width + 2), entry_(pitch_ * (map.height + 2)) {
    for (int y = 0; y < map.height; ++y)
      std::copy_n(&map.costs[y * map.width], map.width, &entry_[index({0, y})]);
  }

  int index(Cell cell) const { return (cell.y + 1) * pitch_ + cell.x + 1; }
  Cell cell(int index) const { return {index % pitch_ - 1, index / pitch_ - 1}; }
  std::size_t size() const { return entry_.size(); }
  const std::uint8_t* entry() const { return entry_.data(); }

  /// What a search carries for a cell: its index, and on hex grids (odd-r) its row's parity too.
  template <Moves Kind>
  int node(Cell cell) const {
    return Kind == Moves::hex ? index(cell) * 2 + (cell.y & 1) : index(cell);
  }
  template <Moves Kind>
  static int index_of(int node) {
    return Kind == Moves::hex ? node >> 1 : node;
  }

  /// Calls `visit(node, is_diagonal)`. Diagonals do not cut corners.
  template <Moves Kind, class Visit>
  [[gnu::always_inline]] static void for_each_neighbour(const std::uint8_t* entry, int pitch,
                                                        int node, Visit&& visit) {
    if constexpr (Kind == Moves::hex) {
      const int slanted = (node ^ 1) + 2 * (node & 1);
      visit(node - 2, false);
      visit(node + 2, false);
      visit(slanted - 2 * pitch - 2, false);
      visit(slanted - 2 * pitch, false);
      visit(slanted + 2 * pitch - 2, false);
      visit(slanted + 2 * pitch, false);
    } else {
      visit(node - 1, false);
      visit(node + 1, false);
      visit(node - pitch, false);
      visit(node + pitch, false);
      if constexpr (Kind == Moves::eight) {
        const bool left = entry[node - 1] != 0;
        const bool right = entry[node + 1] != 0;
        const bool up = entry[node - pitch] != 0;
        const bool down = entry[node + pitch] != 0;
        if (up && left) visit(node - pitch - 1, true);
        if (up && right) visit(node - pitch + 1, true);
        if (down && left) visit(node + pitch - 1, true);
        if (down && right) visit(node + pitch + 1, true);
      }
    }
  }

  int pitch() const { return pitch_; }

 private:
  int pitch_;
  std::vector<std::uint8_t> entry_;
};

class TextbookField {
 public:
  explicit TextbookField(const Map& map) : map_(map), distance_(map_.size()), queue_(map_.size()) {}

  std::optional<Cost> cost(Cell cell) const {
    const int distance = distance_[map_.index(cell)];
    return distance == 0 || distance == no_way ? std::nullopt : std::optional(distance - 1);
  }

  template <Moves Kind>
  void breadth_first(Cell goal) {
    int* distance = start(goal);
    int* tail = queue_.data();
    *tail++ = map_.node<Kind>(goal);
    const std::uint8_t* entry = map_.entry();
    const int pitch = map_.pitch();
    for (const int* head = queue_.data(); head != tail; ++head) {
      const int next = distance[FlatMap::index_of<Kind>(*head)] + 1;
      FlatMap::for_each_neighbour<Kind>(entry, pitch, *head, [&](int other, bool) {
        if (distance[FlatMap::index_of<Kind>(other)] <= next) return;
        distance[FlatMap::index_of<Kind>(other)] = next;
        *tail++ = other;
      });
    }
  }

  /// Dial's ring of buckets. A bucket is as wide as the shortest step, so any order in it will do.
  template <Moves Kind>
  void bucket_queue(Cell goal) {
    constexpr int straight = Kind == Moves::eight ? 70 : 1;
    constexpr unsigned width = Kind == Moves::eight ? 64 : 1;
    int* distance = start(goal);
    const std::uint8_t* entry = map_.entry();
    const int pitch = map_.pitch();
    buckets_[1 / width].push_back({map_.node<Kind>(goal), 1});
    for (std::size_t waiting = 1, turn = 0; waiting > 0; ++turn) {
      std::vector<Entry>& bucket = buckets_[turn % buckets_.size()];
      for (const auto [node, cost] : bucket) {
        if (distance[FlatMap::index_of<Kind>(node)] != cost) continue;
        const int price = entry[FlatMap::index_of<Kind>(node)];
        FlatMap::for_each_neighbour<Kind>(
            entry, pitch, node, [&, from = cost](int other, bool is_diagonal) {
              const int next = from + price * (is_diagonal ? 99 : straight);
              if (distance[FlatMap::index_of<Kind>(other)] <= next) return;
              distance[FlatMap::index_of<Kind>(other)] = next;
              buckets_[unsigned(next) / width % buckets_.size()].push_back({other, next});
              ++waiting;
            });
      }
      waiting -= bucket.size();
      bucket.clear();
    }
  }

 private:
  struct Entry {
    int node;
    int cost;
  };

  int* start(Cell goal) {
    std::transform(map_.entry(), map_.entry() + map_.size(), distance_.begin(),
                   [](int cost) { return cost != 0 ? no_way : 0; });
    distance_[map_.index(goal)] = 1;
    return distance_.data();
  }

  FlatMap map_;
  std::vector<int> distance_;
  std::vector<int> queue_;
  std::array<std::vector<Entry>, 16> buckets_;
};

}  // namespace gridwend::bench
