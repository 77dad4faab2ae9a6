#pragma once

#include <cmath>
#include <span>

#include "base/memory.hpp"
#include "spatial/layout.hpp"

namespace gridwend::detail::spatial {

/// Appends `value` to an array that stands for `count` values, and that stays empty for as long as
/// they all equal `default_value`.
template <class T>
void append_sparse(Vector<T>& array, std::size_t count, T value, T default_value) {
  if (array.empty() && value == default_value) return;
  array.resize(count, default_value);
  array.push_back(value);
}

/// Owns the objects that a layout is about to place. Their labels are their slots.
struct ObjectList {
  Vector<Point> points;
  Vector<std::uint32_t> labels;
  Vector<float> radii;  ///< This is empty while every radius is 0.
  Vector<Teams> teams;  ///< This is empty while every mask is `all_teams`.

  static ObjectList of(std::uint32_t label, const Object& object) {
    ObjectList pending;
    pending.add(label, object);
    return pending;
  }

  void add(std::uint32_t label, const Object& object) {
    append_sparse(radii, points.size(), object.radius, 0.0F);
    append_sparse(teams, points.size(), object.teams, all_teams);
    points.push_back(object.at);
    labels.push_back(label);
  }

  Source source() const { return {points, labels, radii, teams}; }
};

/// Changes a loose tree, and keeps the slots of its objects pointing at their entries.
///
/// An insert takes a spare entry in its cell, or borrows one from a cell nearby. If there is none,
/// or the cell is very full, part of the tree is rebuilt, as in a scapegoat tree. The scapegoat is
/// the highest node above the cell whose inserts have reached a quarter of the size at which it was
/// built, so those inserts pay for the work. If there is no such node, the cell gets a child. A new
/// layout is built beside the old one, so running out of memory loses nothing.
class Editor {
 public:
  Editor(Tree& tree, std::span<Slot> slots) : tree_(tree), slots_(slots) {}

  /// Adds an object. The caller has set the `tree` of slot `label`, and this sets the rest.
  void insert(std::uint32_t label, const Object& object);
  /// Rebuilds the tree if it has lost half of its objects. Call it before `erase`, so that a
  /// failure to allocate leaves the object in place.
  void rebuild_if_sparse();
  /// Removes an object, and allocates nothing.
  void erase(std::uint32_t label);
  /// Restores an erased object to its old `slot`, and allocates nothing. No other edit of the tree
  /// may have succeeded in between.
  void undo_erase(std::uint32_t label, Slot slot, const Object& object);

  /// Lays out the whole tree again, with the `pending` objects added. If there are `places`,
  /// each object moves to the one for its slot, unless that is NaN.
  void rebuild(ObjectList pending, std::span<const Point> places = {});

  /// Moves an object without changing its entry. Returns false, and leaves the object where it was,
  /// if `to` is outside its loose cell at any level. Bounds may have grown by then, which is
  /// harmless.
  bool move_in_place(const Slot& slot, Point to) {
    int column = slot.column;
    int row = slot.row;
    for (std::uint32_t index = slot.node; index != none;) {
      Node& node = tree_.nodes[index];
      const double from_centre = std::max(std::abs(node.across(to.x) - 0.5 - column),
                                          std::abs(node.down(to.y) - 0.5 - row));
      if (from_centre > 0.5 + looseness) return false;
      const auto [low, high] = node.bounds;
      if (to.x < low.x || to.x > high.x || to.y < low.y || to.y > high.y) extend(node.bounds, to);
      column = node.parent_column;
      row = node.parent_row;
      index = node.parent;
    }
    tree_.set_position(slot.entry, to);
    return true;
  }

 private:
  /// Points `slot` at the deepest cell that holds `at`, and on the way grows each node's bounds and
  /// counts the insert. Returns the scapegoat, or `none`.
  std::uint32_t descend(Slot& slot, Point at);
  /// Rebuilds the subtree of `scapegoat` with the object added. If `scapegoat` is `none`, the
  /// objects of the `full` cell and the new one go to a new child of that cell.
  void rebuild_subtree(std::uint32_t scapegoat, Slot full, std::uint32_t label,
                       const Object& object);

  bool has_spare(const Node& node, std::uint32_t cell) const;
  /// Makes sure that `cell` has a spare entry. Returns false if no cell nearby has one.
  bool borrow_spare(const Node& node, std::uint32_t cell);
  /// Moves an object to another entry. It leaves `from` spare, even if that is `to`.
  void move_entry(std::uint32_t from, std::uint32_t to);
  void put(std::uint32_t entry, std::uint32_t label, const Object& object);

  /// Appends the objects in `entries` to `pending`.
  void gather(Run entries, ObjectList& pending) const;
  /// Lists `child` as the node that divides a cell of `parent`.
  void link_child(std::uint32_t parent, std::uint32_t cell, std::uint32_t child);
  /// Points the slots of a node's own objects at their entries. The node must be newly laid out,
  /// since each object's cell is worked out from its position.
  void update_slots(std::uint32_t node);

  Tree& tree_;
  std::span<Slot> slots_;
};

}  // namespace gridwend::detail::spatial
