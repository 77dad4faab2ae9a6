#pragma once

#include <vector>

#include "world/spot.hpp"

namespace gridwend::detail {

/// Lists of cells in one store of a set size, so that taking a detour never allocates. A list is
/// the number of its first node, and 0 is the empty one.
class Trails {
 public:
  using List = std::uint32_t;

  void reserve(std::size_t count) {
    while (nodes_.size() <= count) {
      nodes_.push_back({no_spot, spare_});
      spare_ = List(nodes_.size() - 1);
      ++room_;
    }
  }

  std::size_t room() const { return room_; }
  Spot front(List list) const { return nodes_[list].spot; }

  /// There must be room.
  void push_front(List& list, Spot spot) {
    nodes_[spare_].spot = spot;
    move_front(spare_, list);
    --room_;
  }

  void pop_front(List& list) {
    move_front(list, spare_);
    ++room_;
  }

  void clear(List& list) {
    while (list != 0) pop_front(list);
  }

 private:
  struct Node {
    Spot spot = no_spot;
    List rest = 0;
  };

  void move_front(List& from, List& to) {
    const List first = from;
    from = nodes_[first].rest;
    nodes_[first].rest = to;
    to = first;
  }

  std::vector<Node> nodes_{1};
  List spare_ = 0;
  std::size_t room_ = 0;
};

}  // namespace gridwend::detail
