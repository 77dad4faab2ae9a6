#pragma once

#include "base/memory.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// Lists of cells in one store of a set size, so that taking a detour never allocates. A list is
/// the number of its first node, and 0 is the empty one.
class Trails {
 public:
  using List = std::uint32_t;

  /// The lists may hold this many cells in all.
  void set_limit(std::size_t cells) { limit_ = cells; }
  /// Allocates for the limit. Only the nodes that have been used are ever copied.
  void reserve() {
    if (nodes_.capacity() <= limit_) nodes_.reserve(limit_ + limit_ / 2);
  }

  bool is_full() const { return used_ >= limit_; }
  CellId front(List list) const { return nodes_[list].cell_id; }

  template <class Visit>
  void for_each(List list, Visit&& visit) const {
    for (; list != 0; list = nodes_[list].rest) visit(front(list));
  }

  void push_front(List& list, CellId cell_id) {
    if (spare_ == 0) {
      nodes_.emplace_back();
      spare_ = List(nodes_.size() - 1);
    }
    nodes_[spare_].cell_id = cell_id;
    move_front(spare_, list);
    ++used_;
  }

  void pop_front(List& list) {
    move_front(list, spare_);
    --used_;
  }

  void clear(List& list) {
    while (list != 0) pop_front(list);
  }

  void clear_all() {
    nodes_.resize(1);
    used_ = spare_ = 0;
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
  std::size_t used_ = 0;
  std::size_t limit_ = 0;
};

}  // namespace gridwend::detail
