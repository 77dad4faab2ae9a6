#include "spatial/saved_tree.hpp"

#include <cmath>
#include <numeric>

#include "spatial/checks.hpp"
#include "spatial/layout.hpp"
#include "spatial/occupancy.hpp"
#include "spatial/wrap.hpp"

namespace gridwend::detail::spatial {
namespace {

/// Each level of a tree divides its lengths by two or more, and floats span 277 such steps.
constexpr std::uint32_t deepest_node = 600;
/// Only nodes nested through the whole range of float come near this many for each object.
constexpr std::uint64_t most_spares_per_slot = 64;

void serialize_node(Archive& archive, Node& node) {
  archive(node.left, node.top, node.scale, node.bounds.low.x, node.bounds.low.y, node.bounds.high.x,
          node.bounds.high.y, node.columns, node.rows, node.parent, node.parent_column,
          node.parent_row, node.inserts_until_rebuild);
}

/// The limits on a corner are those that `Block::cell_margin` allows for.
bool has_sound_grid(const Node& node) {
  const auto is_sound_axis = [&](double corner, int cells) {
    return cells >= 1 && cells <= 1 << side_bits && std::abs(corner) <= 0x1p140 &&
           (cells == 1 || std::abs(corner) * node.scale <= 0x1p41);
  };
  return node.scale >= 0x1p-140 && node.scale <= 0x1p170 && check_box(node.bounds) &&
         is_sound_axis(node.left, node.columns) && is_sound_axis(node.top, node.rows);
}

/// Whether a search for a point would come to this cell.
bool leads_to(const Tree& tree, Point at, std::uint32_t index, int column, int row) {
  const Extent point{at.x, at.y, at.x, at.y};
  while (index != none) {
    const Node& node = tree.nodes[index];
    if (!intersects(point, node.bounds) ||
        !Block::overlapping(tree, node, point).holds({&node, column, row, column, row}))
      return false;
    column = node.parent_column;
    row = node.parent_row;
    index = node.parent;
  }
  return true;
}

}  // namespace

void serialize_objects(Archive& archive, const Space& space, Vector<Object>& objects) {
  std::size_t count = objects.size();
  archive(UpTo{count, max_indexed_points});
  const auto column = [&](auto&& part_of) {
    archive.packed(count, [&](std::size_t first, std::span<std::uint32_t> values) {
      if (objects.size() < first + values.size()) objects.resize(first + values.size());
      for (std::uint32_t& value : values) {
        auto& part = part_of(objects[first++]);
        if (archive.is_loading()) part = std::bit_cast<std::decay_t<decltype(part)>>(value);
        value = std::bit_cast<std::uint32_t>(part);
      }
    });
  };
  column([](Object& object) -> float& { return object.at.x; });
  column([](Object& object) -> float& { return object.at.y; });
  column([](Object& object) -> float& { return object.radius; });
  column([](Object& object) -> Teams& { return object.teams; });
  const auto is_placed = [&](const Object& object) {
    return is_finite(object.at) && is_on_map(space, object.at);
  };
  if (archive.is_loading())
    archive.require(std::ranges::all_of(objects, is_placed), "an object is off the map");
}

SavedTree::SavedTree(const Tree& tree) : size_class_(tree.size_class) {
  if (tree.size == 0) return;
  max_radius_ = tree.max_radius;
  size_when_built_ = tree.size_when_built;
  room_ = tree.max_entries - std::min(tree.max_entries, std::uint32_t(tree.xs.size()));

  Vector<std::uint32_t> live{0};
  for (std::size_t i = 0; i < live.size(); ++i) {
    Block::whole(tree.nodes[live[i]]).for_each_child(tree, [&](const Node& child) {
      live.push_back(std::uint32_t(&child - tree.nodes.data()));
      return true;
    });
  }
  std::ranges::sort(
      live, {}, [&](std::uint32_t index) { return tree.tables[tree.nodes[index].entry_starts]; });
  Vector<std::uint32_t> ranks(tree.nodes.size());
  for (const std::uint32_t index : live) {
    ranks[index] = std::uint32_t(nodes_.size());
    Node& node = nodes_.emplace_back(tree.nodes[index]);
    if (node.parent != none) node.parent = ranks[node.parent];
    for (std::uint32_t cell = 0; cell < node.cell_count(); ++cell) {
      const Run run = tree.entries(node, cell, cell);
      std::uint32_t entry = run.begin;
      for (; entry < run.end && !std::isnan(tree.xs[entry]); ++entry) {
        labels_.push_back(tree.labels[entry]);
        objects_.push_back(tree.object(entry));
      }
      counts_.push_back(entry - run.begin);
      spares_.push_back(run.end - entry);
    }
  }
}

void SavedTree::serialize(Archive& archive, const Space& space) {
  archive(size_class_, max_radius_, size_when_built_, room_);
  archive.list(nodes_.size(), [&](std::size_t i) {
    Node& node = archive.is_loading() ? nodes_.emplace_back() : nodes_[i];
    archive.nest([&] { serialize_node(archive, node); });
  });
  archive(Packed{counts_}, Packed{spares_}, Packed{labels_});
  serialize_objects(archive, space, objects_);
}

bool SavedTree::check_nodes(Archive& archive, std::size_t slot_count) const {
  std::uint64_t cells = 0;
  Vector<std::uint32_t> depths;
  for (const Node& node : nodes_) {
    const bool is_root = depths.empty();
    const bool is_linked = is_root ? node.parent == none
                                   : node.parent < depths.size() &&
                                         node.parent_column < nodes_[node.parent].columns &&
                                         node.parent_row < nodes_[node.parent].rows &&
                                         depths[node.parent] < deepest_node;
    if (!archive.require(is_linked && has_sound_grid(node), "a node is not part of a tree"))
      return false;
    depths.push_back(is_root ? 0 : depths[node.parent] + 1);
    cells += node.cell_count();
  }
  const auto sum_of = [](const Vector<std::uint32_t>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0});
  };
  const std::uint64_t most_spares = std::min<std::uint64_t>(
      most_spares_per_slot * (slot_count + split_threshold), 4 * max_indexed_points);
  return archive.require(counts_.size() == cells && spares_.size() == cells &&
                             sum_of(counts_) == objects_.size() &&
                             labels_.size() == objects_.size() && sum_of(spares_) <= most_spares &&
                             nodes_.empty() == objects_.empty(),
                         "the cells do not add up") &&
         archive.require(size_when_built_ <= slot_count && std::isfinite(max_radius_) &&
                             room_ <= size_when_built_ / 4 + 4 * split_threshold,
                         "a tree's size is out of range");
}

bool SavedTree::link_children(Archive& archive, Tree& tree) const {
  Vector<std::uint32_t> children(nodes_.size() - 1);
  std::iota(children.begin(), children.end(), 1);
  const auto place_of = [&](std::uint32_t child) {
    const Node& node = nodes_[child];
    return std::pair(node.parent, nodes_[node.parent].cell(node.parent_column, node.parent_row));
  };
  std::ranges::sort(children, {}, place_of);
  if (!archive.require(std::ranges::adjacent_find(children, {}, place_of) == children.end(),
                       "a cell has two children"))
    return false;
  for (auto next = children.begin(); next != children.end();) {
    const std::uint32_t index = nodes_[*next].parent;
    const std::size_t first = tree.children.size();
    tree.nodes[index].child_starts = std::uint32_t(tree.tables.size());
    for (std::uint32_t cell = 0; cell <= nodes_[index].cell_count(); ++cell) {
      tree.tables.push_back(std::uint32_t(tree.children.size()));
      if (next != children.end() && place_of(*next) == std::pair(index, cell))
        tree.children.push_back(*next++);
    }
    // `Editor::link_child` expects a list to have room up to a power of two.
    tree.children.resize(first + std::bit_ceil(tree.children.size() - first));
  }
  return true;
}

Tree SavedTree::build(Archive& archive, std::uint32_t index, std::span<Slot> slots,
                      Vector<bool>& unplaced) const {
  Tree tree{.nodes = nodes_,
            .size = std::uint32_t(objects_.size()),
            .max_radius = max_radius_,
            .loose = true,
            .size_class = size_class_,
            .size_when_built = size_when_built_};
  if (!archive.ok() || !check_nodes(archive, slots.size()) || nodes_.empty() ||
      !link_children(archive, tree))
    return tree;

  const std::uint32_t entries = std::accumulate(spares_.begin(), spares_.end(), tree.size);
  tree.max_entries = entries + max_lanes + room_;
  tree.radii.resize(std::size_t(size_class_ != 0));
  tree.teams.resize(std::size_t(
      std::ranges::any_of(objects_, [](const Object& one) { return one.teams != all_teams; })));
  for_each_entry_array(tree, [&](auto& array, auto filler) {
    array.reserve(tree.max_entries);
    array.assign(entries + max_lanes, filler);
  });

  std::size_t object = 0;
  const auto put = [&](Slot slot) {
    const std::uint32_t label = labels_[object];
    const auto [at, radius, teams] = objects_[object++];
    if (!archive.require(label < slots.size() && unplaced[label], "an id has no one object") ||
        !archive.require(radius >= 0 && radius <= max_radius_ &&
                             size_class_of(radius) == size_class_ &&
                             leads_to(tree, at, slot.node, slot.column, slot.row),
                         "an object is not in its cell"))
      return;
    unplaced[label] = false;
    slots[label] = slot;
    tree.put(slot.entry, label, {at, radius, teams});
  };
  std::uint32_t entry = 0;
  std::size_t cells_before = 0;
  Vector<std::uint32_t> occupied;
  for (std::uint32_t number = 0; number < nodes_.size() && archive.ok(); ++number) {
    Node& node = tree.nodes[number];
    node.entry_starts = std::uint32_t(tree.tables.size());
    tree.tables.resize(tree.tables.size() + table_length(node));
    occupied.clear();
    for (std::uint32_t cell = 0; cell < node.cell_count(); ++cell) {
      const std::uint32_t count = counts_[cells_before + cell];
      const bool has_child = tree.child(node, cell) != none;
      archive.require(count == 0 || !has_child, "a cell has both objects and a child");
      occupied.push_back(count + std::uint32_t(has_child));
      tree.tables[node.entry_starts + cell] = entry;
      for (std::uint32_t i = 0; i < count; ++i)
        put({entry++, number, cell % node.columns, cell / node.columns, index});
      entry += spares_[cells_before + cell];
    }
    tree.tables[node.entry_starts + node.cell_count()] = entry;
    cells_before += node.cell_count();
    build_occupancy(tree, node, occupied);
  }
  return tree;
}

}  // namespace gridwend::detail::spatial
