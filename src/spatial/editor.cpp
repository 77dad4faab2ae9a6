#include "spatial/editor.hpp"

#include <bit>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/rollback.hpp"
#include "spatial/occupancy.hpp"

namespace gridwend::detail::spatial {
namespace {

/// A spare entry is borrowed from at most this many cells away, in storage order.
constexpr std::uint32_t max_borrowing_distance = 16;

/// Calls `visit(entry)` for each entry that holds an object. It makes a bit mask of 64 entries at a
/// time, since a branch on each could not be predicted.
template <class Visit>
void for_each_object(const Tree& tree, Run entries, Visit visit) {
  for (std::uint32_t first = entries.begin; first < entries.end; first += 64) {
    std::uint64_t taken = 0;
    for (std::uint32_t i = std::min(entries.end - first, 64U); i-- > 0;) {
      taken = taken * 2 + !std::isnan(tree.xs[first + i]);
    }
    for (; taken != 0; taken &= taken - 1) visit(first + std::countr_zero(taken));
  }
}

/// Calls `visit(entries)` for the entries of a node and of each node below it.
template <class Visit>
void for_each_run_under(const Tree& tree, const Node& node, const Visit& visit) {
  visit(tree.entries(node, 0, node.cell_count() - 1));
  Block::whole(node).for_each_child(tree, [&](const Node& child) {
    for_each_run_under(tree, child, visit);
    return true;
  });
}

/// Records the sizes of a tree's arrays. A layout only appends to them, so truncating them and
/// restoring the subtree's root undoes it.
class ArraySizes {
 public:
  explicit ArraySizes(const Tree& tree)
      : nodes_(tree.nodes.size()),
        tables_(tree.tables.size()),
        children_(tree.children.size()),
        entries_(tree.xs.size()) {}

  std::uint32_t nodes() const { return nodes_; }

  void restore(Tree& tree) const {
    tree.nodes.resize(nodes_);
    tree.tables.resize(tables_);
    tree.children.resize(children_);
    for_each_entry_array(tree, [&](auto& array, auto filler) {
      // The layout wrote over the padding, so that is filled again.
      array.resize(entries_ - max_lanes);
      array.resize(entries_, filler);
    });
  }

 private:
  std::size_t nodes_, tables_, children_, entries_;
};

/// Estimates the most entries that `count` objects need if they are laid out in one node.
std::size_t entries_for(std::size_t count) { return count + count / 2 + split_threshold; }

}  // namespace

void Editor::insert(std::uint32_t label, const Object& object) {
  if (tree_.size == 0) return rebuild(ObjectList::of(label, object));
  GW_ASSERT(tree_.loose);
  tree_.max_radius = std::max(tree_.max_radius, object.radius);
  if (object.teams != all_teams && tree_.teams.empty()) {
    tree_.teams.reserve(tree_.max_entries);
    tree_.teams.resize(tree_.xs.size(), all_teams);
  }

  Slot& slot = slots_[label];
  const std::uint32_t scapegoat = descend(slot, object.at);
  const Node& node = tree_.nodes[slot.node];
  const std::uint32_t cell = node.cell(slot.column, slot.row);
  const std::uint32_t occupants = tree_.objects_in(node, cell).size();
  if (occupants == 0) mark_occupied(tree_, node, slot.column, slot.row);
  // No split can separate objects that coincide, so their cell may grow to any size.
  const bool is_single_point = node.bounds.low == node.bounds.high;
  if ((is_single_point || occupants < 2 * split_threshold) && borrow_spare(node, cell)) {
    ++tree_.size;
    return put(tree_.entries(node, cell, cell).begin + occupants, label, object);
  }
  // A child of a node's only cell would gain nothing, so the node itself is rebuilt.
  const bool cannot_divide = scapegoat == none && node.cell_count() == 1;
  rebuild_subtree(cannot_divide ? slot.node : scapegoat, slot, label, object);
}

std::uint32_t Editor::descend(Slot& slot, Point at) {
  std::uint32_t scapegoat = none;
  for (std::uint32_t index = 0; index != none;) {
    Node& node = tree_.nodes[index];
    extend(node.bounds, at);
    if (node.inserts_until_rebuild > 0) --node.inserts_until_rebuild;
    if (node.inserts_until_rebuild == 0 && scapegoat == none) scapegoat = index;
    slot.node = index;
    slot.column = node.column_of(at.x);
    slot.row = node.row_of(at.y);
    index = tree_.child(node, node.cell(slot.column, slot.row));
  }
  return scapegoat;
}

void Editor::rebuild_subtree(std::uint32_t scapegoat, Slot full, std::uint32_t label,
                             const Object& object) {
  if (scapegoat == 0) return rebuild(ObjectList::of(label, object));
  const bool adds_child = scapegoat == none;
  const std::uint32_t changed = adds_child ? full.node : scapegoat;
  const Node old = tree_.nodes[changed];
  const std::uint32_t cell = tree_.nodes[full.node].cell(full.column, full.row);
  const auto for_each_old_run = [&](const auto& visit) {
    adds_child ? visit(tree_.entries(old, cell, cell)) : for_each_run_under(tree_, old, visit);
  };
  ObjectList pending = ObjectList::of(label, object);
  for_each_old_run([&](Run entries) { gather(entries, pending); });
  // Nothing reuses the entries that a subtree leaves behind until the whole tree is laid out again.
  if (tree_.xs.size() + entries_for(pending.points.size()) > tree_.max_entries)
    return rebuild(ObjectList::of(label, object));

  const ArraySizes before(tree_);
  Rollback rollback([&] {
    before.restore(tree_);
    tree_.nodes[changed] = old;
  });
  const std::uint32_t top = adds_child ? append_node(tree_, changed, cell) : scapegoat;
  lay_out(tree_, top, pending.source());
  if (adds_child) link_child(changed, cell, top);
  rollback.commit();

  // Nothing from here on can fail, so the old entries can be given up.
  ++tree_.size;
  for_each_old_run([&](Run entries) {
    for (auto* array : {&tree_.xs, &tree_.ys})
      std::fill_n(array->begin() + entries.begin, entries.size(), spare_coordinate);
  });
  if (!adds_child) update_slots(top);
  for (std::uint32_t index = before.nodes(); index < tree_.nodes.size(); ++index)
    update_slots(index);
}

void Editor::rebuild_if_sparse() {
  if (tree_.size < tree_.size_when_built / 2) rebuild({});
}

void Editor::erase(std::uint32_t label) {
  const Slot slot = slots_[label];
  GW_ASSERT(tree_.labels[slot.entry] == label && !std::isnan(tree_.xs[slot.entry]));
  const Node& node = tree_.nodes[slot.node];
  // The cell's last object fills the hole, so that objects still come before spare entries.
  move_entry(tree_.objects_in(node, node.cell(slot.column, slot.row)).end - 1, slot.entry);
  --tree_.size;
}

void Editor::undo_erase(std::uint32_t label, Slot slot, const Object& object) {
  const Node& node = tree_.nodes[slot.node];
  GW_ASSERT(has_spare(node, node.cell(slot.column, slot.row)));
  slots_[label] = slot;
  put(tree_.objects_in(node, node.cell(slot.column, slot.row)).end, label, object);
  ++tree_.size;
}

void Editor::rebuild(ObjectList pending, std::span<const Point> places) {
  pending.points.reserve(pending.points.size() + tree_.size + 1);
  pending.labels.reserve(pending.points.capacity());
  gather(Run{0, std::uint32_t(tree_.xs.size())}, pending);
  const std::size_t count = pending.points.size();
  GW_ASSERT(count >= tree_.size);
  for (std::size_t i = 0; i < count && !places.empty(); ++i) {
    const Point* choices[] = {&places[pending.labels[i]], &pending.points[i]};
    pending.points[i] = *choices[std::isnan(choices[0]->x)];
  }
  Tree fresh = blank_tree(pending.source(), entries_for(count));
  fresh.loose = true;
  fresh.size_class = tree_.size_class;
  for (const float radius : pending.radii) fresh.max_radius = std::max(fresh.max_radius, radius);
  if (count != 0) lay_out(fresh, 0, pending.source());
  trim_tables(fresh);
  fresh.max_entries = fresh.xs.size() + count / 4 + 4 * split_threshold;
  for_each_entry_array(fresh, [&](auto& array, auto) {
    std::remove_reference_t<decltype(array)> exact;
    exact.reserve(fresh.max_entries);
    exact.assign(array.begin(), array.end());
    array.swap(exact);
  });
  tree_ = std::move(fresh);
  for (std::uint32_t index = 0; count != 0 && index < tree_.nodes.size(); ++index)
    update_slots(index);
}

bool Editor::has_spare(const Node& node, std::uint32_t cell) const {
  const Run run = tree_.entries(node, cell, cell);
  return run.size() != 0 && std::isnan(tree_.xs[run.end - 1]);
}

// The nearest spare entry is passed along from cell to cell. Order within a cell does not matter,
// so each cell on the way moves one object from one end to the other, and its boundary shifts by
// one:
//
//   before   | a b | c d e | f _ |
//   after    | a b _ | d e c | f |
bool Editor::borrow_spare(const Node& node, std::uint32_t cell) {
  std::uint32_t* starts = &tree_.tables[node.entry_starts];
  for (std::uint32_t away = 0; away <= max_borrowing_distance; ++away) {
    if (cell + away < node.cell_count() && has_spare(node, cell + away)) {
      for (std::uint32_t lender = cell + away; lender > cell; --lender) {
        const Run objects = tree_.objects_in(node, lender);
        if (objects.size() != 0) move_entry(objects.begin, objects.end);
        ++starts[lender];
      }
      return true;
    }
    if (away <= cell && has_spare(node, cell - away)) {
      for (std::uint32_t borrower = cell - away + 1; borrower <= cell; ++borrower) {
        const Run objects = tree_.objects_in(node, borrower);
        --starts[borrower];
        if (objects.size() != 0) move_entry(objects.end - 1, starts[borrower]);
      }
      return true;
    }
  }
  return false;
}

void Editor::move_entry(std::uint32_t from, std::uint32_t to) {
  put(to, tree_.labels[from], tree_.object(from));
  tree_.xs[from] = tree_.ys[from] = spare_coordinate;
}

void Editor::put(std::uint32_t entry, std::uint32_t label, const Object& object) {
  GW_ASSERT(entry + max_lanes < tree_.xs.size());
  tree_.put(entry, label, object);
  slots_[label].entry = entry;
}

void Editor::gather(Run entries, ObjectList& pending) const {
  if (!tree_.radii.empty() || !tree_.teams.empty() || !pending.radii.empty() ||
      !pending.teams.empty()) {
    return for_each_object(tree_, entries, [&](std::uint32_t entry) {
      pending.add(tree_.labels[entry], tree_.object(entry));
    });
  }
  // Each entry is written, and kept only if it holds an object.
  std::size_t size = pending.points.size();
  const std::size_t room = size + std::min(entries.size(), tree_.size) + 1;
  pending.points.resize(room);
  pending.labels.resize(room);
  for (std::uint32_t entry = entries.begin; entry < entries.end; ++entry) {
    const float x = tree_.xs[entry];
    pending.points[size] = {x, tree_.ys[entry]};
    pending.labels[size] = tree_.labels[entry];
    size += std::size_t{!std::isnan(x)};
  }
  pending.points.resize(size);
  pending.labels.resize(size);
}

void Editor::link_child(std::uint32_t parent, std::uint32_t cell, std::uint32_t child) {
  Node& node = tree_.nodes[parent];
  GW_ASSERT(tree_.child(node, cell) == none);
  if (node.child_starts == none) {
    node.child_starts = tree_.tables.size();
    tree_.tables.resize(tree_.tables.size() + node.cell_count() + 1);
  }
  const std::span places =
      std::span(tree_.tables).subspan(node.child_starts, node.cell_count() + 1);
  Vector<std::uint32_t>& children = tree_.children;

  // A list of children has room up to the next power of two, and moves to the end when full.
  const std::uint32_t count = places.back() - places.front();
  if (count == 0 || std::has_single_bit(count)) {
    const std::uint32_t shift = children.size() - places.front();
    children.resize(children.size() + std::bit_ceil(count + 1));
    std::copy_n(&children[places.front()], count, &children[places.front() + shift]);
    for (std::uint32_t& place : places) place += shift;
  }
  const auto gap = children.begin() + places[cell];
  const auto end = children.begin() + places.back();
  std::copy_backward(gap, end, end + 1);
  for (std::uint32_t& place : places.subspan(cell + 1)) ++place;
  *gap = child;
}

void Editor::update_slots(std::uint32_t node) {
  const Node owner = tree_.nodes[node];
  const Run run = tree_.entries(owner, 0, owner.cell_count() - 1);
  // The objects share a tree, so only one slot is read. The others are seldom in the cache.
  std::uint32_t tree = none;
  for_each_object(tree_, run, [&, slots = slots_.data()](std::uint32_t entry) {
    Slot& slot = slots[tree_.labels[entry]];
    if (tree == none) [[unlikely]]
      tree = slot.tree;
    slot = {entry, node, std::uint32_t(owner.across(tree_.xs[entry])),
            std::uint32_t(owner.down(tree_.ys[entry])), tree};
  });
}

}  // namespace gridwend::detail::spatial
