#include "gridwend/spatial/quadtree.hpp"

#include <array>
#include <utility>

#include "base/assert.hpp"
#include "base/callback_scope.hpp"
#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "base/rollback.hpp"
#include "base/slots.hpp"
#include "spatial/checks.hpp"
#include "spatial/editor.hpp"
#include "spatial/wrap.hpp"

namespace gridwend {

using namespace detail::spatial;
using detail::fail;
using detail::or_out_of_memory;
using detail::Rollback;

namespace {

/// Returns the index of the tree for objects of this radius, and adds that tree if there is none.
std::uint32_t tree_for(detail::Vector<Tree>& trees, float radius) {
  const std::uint8_t size_class = size_class_of(radius);
  for (std::uint32_t index = 0; index < trees.size(); ++index) {
    if (trees[index].size_class == size_class) return index;
  }
  trees.emplace_back().size_class = size_class;
  GW_ASSERT(trees.size() <= size_classes);  // `Slot::tree` has four bits.
  return trees.size() - 1;
}

void insert_object(detail::Vector<Tree>& trees, std::span<Slot> slots, std::uint32_t slot,
                   const Object& object) {
  slots[slot].tree = tree_for(trees, object.radius);
  Editor(trees[slots[slot].tree], slots).insert(slot, object);
}

/// Gives an object a new position, radius or teams. If memory runs out, it stays as it was.
GW_NOINLINE void reinsert_object(detail::Vector<Tree>& trees, std::span<Slot> slots,
                                 std::uint32_t slot, const Object& object) {
  const Slot old_slot = slots[slot];
  const Object old = trees[old_slot.tree].object(old_slot.entry);
  Editor(trees[old_slot.tree], slots).erase(slot);
  Rollback rollback([&] { Editor(trees[old_slot.tree], slots).undo_erase(slot, old_slot, old); });
  insert_object(trees, slots, slot, object);
  rollback.commit();
}

/// Moves an object, and returns whether it had to be reinserted.
inline bool relocate(detail::Vector<Tree>& trees, std::span<Slot> slots, std::uint32_t slot,
                     Point to) {
  Tree& tree = trees[slots[slot].tree];
  if (Editor(tree, slots).move_in_place(slots[slot], to)) return false;
  Object object = tree.object(slots[slot].entry);
  object.at = to;
  reinsert_object(trees, slots, slot, object);
  return true;
}

Result<void> check_editable(const SpatialIndex<ObjectId>* tree) {
  return detail::CallbackScope::check_free(tree, "the tree");
}

/// A tree that grows is soon laid out afresh.
Result<void> check_room(std::size_t objects) {
  return detail::check_memory("the tree", std::uint64_t{bytes_to_lay_out} * objects);
}

Result<void> check_object(const Object& object) {
  if (!is_finite(object.at)) return not_finite("the position", object.at);
  if (object.radius >= 0 && std::isfinite(object.radius)) return {};
  return fail(ErrorCode::invalid_argument, "an object's radius must be finite and 0 or more, not ",
              object.radius);
}

Error stale(ObjectId id) {
  return fail(ErrorCode::stale_id, "the id of slot ", id.slot,
              " is null, removed, or from another tree");
}

Error about_item(std::size_t index, const Error& error) {
  return fail(error.code, "item ", index, ": ", error.message);
}

}  // namespace

Result<Quadtree> Quadtree::create(const Space& space) {
  GW_TRY(check_space(space));
  return Quadtree(space);
}

Result<ObjectId> Quadtree::add(const Object& object) {
  GW_TRY(check_editable(this));
  GW_TRY(check_object(object));
  GW_TRY(check_size(size() + 1));
  if (size() == slots_.capacity()) GW_TRY(check_room(size()));
  return or_out_of_memory("the tree", [&]() -> Result<ObjectId> {
    const ObjectId id = take_id(new_generation(object));
    Rollback rollback([&] { free_slot(id.slot); });
    insert_object(trees_, slots_, id.slot, wrap_position(object));
    rollback.commit();
    return id;
  });
}

Result<std::vector<ObjectId>> Quadtree::add_each(std::span<const Object> objects) {
  GW_TRY(check_editable(this));
  GW_TRY(check_size(size() + objects.size()));
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (const auto checked = check_object(objects[i]); !checked)
      return about_item(i, checked.error());
  }
  if (size() + objects.size() > slots_.capacity()) GW_TRY(check_room(size() + objects.size()));
  return or_out_of_memory("the tree",
                          [&]() -> Result<std::vector<ObjectId>> { return add_checked(objects); });
}

std::vector<ObjectId> Quadtree::add_checked(std::span<const Object> objects) {
  const bool worth_a_rebuild = objects.size() > size() / 4;
  if (worth_a_rebuild) reserve_ids(size() + objects.size());
  std::vector<ObjectId> ids(objects.size());
  std::array<ObjectList, size_classes> pending;
  const std::uint32_t generation = objects.empty() ? 0 : new_generation(objects[0]);
  std::size_t inserted = 0;  // This counts trees if they are rebuilt, and otherwise objects.
  Rollback rollback([&] {
    for (std::size_t i = 0; i < ids.size() && ids[i]; ++i) {
      const std::size_t tree = slots_[ids[i].slot].tree;
      if ((worth_a_rebuild ? tree : i) < inserted) Editor(trees_[tree], slots_).erase(ids[i].slot);
      free_slot(ids[i].slot);
    }
  });
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const std::uint32_t slot = (ids[i] = take_id(generation)).slot;
    if (worth_a_rebuild) {
      slots_[slot].tree = tree_for(trees_, objects[i].radius);
      pending[slots_[slot].tree].add(slot, wrap_position(objects[i]));
    } else {
      insert_object(trees_, slots_, slot, wrap_position(objects[i]));
      ++inserted;
    }
  }
  for (; worth_a_rebuild && inserted < trees_.size(); ++inserted) {
    if (!pending[inserted].points.empty())
      Editor(trees_[inserted], slots_).rebuild(std::move(pending[inserted]));
  }
  rollback.commit();
  return ids;
}

Result<void> Quadtree::move(ObjectId id, Point to) {
  GW_TRY(check_editable(this));
  if (!contains(id)) return stale(id);
  if (!is_finite(to)) return not_finite("the position", to);
  return or_out_of_memory("the tree", [&]() -> Result<void> {
    relocate(trees_, slots_, id.slot, wraps(space_) ? onto_map(space_, to) : to);
    return {};
  });
}

Result<void> Quadtree::move_each(std::span<const ObjectId> ids, std::span<const Point> places) {
  GW_TRY(check_editable(this));
  if (ids.size() != places.size()) {
    return fail(ErrorCode::invalid_argument, "there are ", ids.size(), " ids but ", places.size(),
                " places");
  }
  GW_TRY(check_points("place", places));
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (!contains(ids[i])) return about_item(i, stale(ids[i]));
  }
  return or_out_of_memory("the tree", [&] { return move_checked(ids, places); });
}

Result<void> Quadtree::move_checked(std::span<const ObjectId> ids, std::span<const Point> places) {
  const bool wrapped = wraps(space_);
  const std::span slots(slots_);
  const auto place = [&](std::size_t i) {
    return wrapped ? onto_map(space_, places[i]) : places[i];
  };

  // A change of cell costs as much as laying out ten objects afresh, so if the first moves show
  // that many will change, the trees are rebuilt with the rest.
  std::size_t done = 0;
  for (std::size_t changes = 0; done < ids.size(); ++done) {
    if (!relocate(trees_, slots, ids[done].slot, place(done))) continue;
    if (++changes >= 64 && 10 * changes * (ids.size() - done) > size() * done) break;
  }
  if (done == ids.size()) return {};
  GW_TRY(check_room(size()));
  detail::Vector<Point> by_slot(slots.size(), {spare_coordinate, spare_coordinate});
  for (std::size_t i = done; i < ids.size(); ++i) by_slot[ids[i].slot] = place(i);
  for (Tree& tree : trees_) Editor(tree, slots).rebuild({}, by_slot);
  return {};
}

Result<void> Quadtree::replace(ObjectId id, const Object& object) {
  GW_TRY(check_editable(this));
  if (!contains(id)) return stale(id);
  GW_TRY(check_object(object));
  return or_out_of_memory("the tree", [&]() -> Result<void> {
    Editor(trees_[slots_[id.slot].tree], slots_).rebuild_if_sparse();
    reinsert_object(trees_, slots_, id.slot, wrap_position(object));
    return {};
  });
}

Result<void> Quadtree::remove(ObjectId id) {
  GW_TRY(check_editable(this));
  if (!contains(id)) return stale(id);
  return or_out_of_memory("the tree", [&]() -> Result<void> {
    Editor editor(trees_[slots_[id.slot].tree], slots_);
    editor.rebuild_if_sparse();
    editor.erase(id.slot);
    free_slot(id.slot);
    return {};
  });
}

bool Quadtree::contains(ObjectId id) const {
  return id.slot < generations_.size() && generations_[id.slot] == id.generation &&
         id.generation != 0;
}

Result<Object> Quadtree::get(ObjectId id) const {
  if (!contains(id)) return stale(id);
  return trees_[slots_[id.slot].tree].object(slots_[id.slot].entry);
}

std::vector<ObjectId> Quadtree::ids() const {
  std::vector<ObjectId> all;
  all.reserve(size());
  for (std::uint32_t slot = 0; slot < generations_.size(); ++slot) {
    if (generations_[slot] != 0) all.push_back({slot, generations_[slot]});
  }
  return all;
}

std::uint32_t Quadtree::new_generation(const Object& object) {
  return detail::next_generation(last_generation_, std::bit_cast<std::uint64_t>(object.at));
}

void Quadtree::reserve_ids(std::size_t count) {
  generations_.reserve(count);
  slots_.reserve(count);
}

void Quadtree::free_slot(std::uint32_t slot) {
  generations_[slot] = 0;
  slots_[slot].entry = std::exchange(first_free_, slot);
}

ObjectId Quadtree::take_id(std::uint32_t generation) {
  std::uint32_t slot = first_free_;
  if (slot < slots_.size()) {
    first_free_ = slots_[slot].entry;
  } else {
    first_free_ = none;
    slot = slots_.size();
    // Slots take a third of the memory, so their array grows by a quarter instead of doubling.
    if (slot == slots_.capacity()) reserve_ids(slot + slot / 4 + 16);
    slots_.emplace_back();
    generations_.push_back(0);
  }
  return {slot, generations_[slot] = generation};
}

Object Quadtree::wrap_position(Object object) const {
  if (wraps(space_)) object.at = onto_map(space_, object.at);
  return object;
}

}  // namespace gridwend
