#pragma once

#include "base/memory.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// Lists of cells in one store of a set size, so that taking a detour never allocates. A list is
/// the number of its first node, and 0 is the empty one.
class Trails {
 public:
  using List = std::uint32_t;

  void reserve(std::size_t count) {
    while (nodes_.size() <= count) {
      nodes_.push_back({no_cell_id, spare_});
      spare_ = List(nodes_.size() - 1);
      ++room_;
    }
  }

  std::size_t room() const { return room_; }
  CellId front(List list) const { return nodes_[list].cell_id; }

  /// There must be room.
  void push_front(List& list, CellId cell_id) {
    nodes_[spare_].cell_id = cell_id;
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
    CellId cell_id = no_cell_id;
    List rest = 0;
  };

  void move_front(List& from, List& to) {
    const List first = from;
    from = nodes_[first].rest;
    nodes_[first].rest = to;
    to = first;
  }

  Vector<Node> nodes_{1};
  List spare_ = 0;
  std::size_t room_ = 0;
};

}  // namespace gridwend::detail
