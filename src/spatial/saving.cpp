// These are the members that save, load and copy both kinds of tree.

#include "base/callback_scope.hpp"
#include "gridwend/spatial/kd_tree.hpp"
#include "spatial/checks.hpp"
#include "spatial/saved_tree.hpp"

namespace gridwend {

using namespace detail::spatial;
using detail::Archive;
using detail::Packed;
using detail::SaveKind;
using detail::Vector;

namespace {

void serialize_space(Archive& archive, Space& space) {
  archive(detail::UpTo{space.metric, Metric::hex}, space.wrap_width, space.wrap_height,
          space.flat_top);
  archive.require(check_space(space));
}

template <class... Arrays>
bool can_hold(const Tree& tree, const Tree& other, Arrays Tree::*... arrays) {
  return (... && ((tree.*arrays).capacity() >= (other.*arrays).size()));
}

bool has_room_for_copy(const Tree& tree, const Tree& other) {
  return can_hold(tree, other, &Tree::nodes, &Tree::tables, &Tree::children, &Tree::xs, &Tree::ys,
                  &Tree::labels, &Tree::radii, &Tree::teams);
}

}  // namespace

// Assigning in place cannot fail if every array has room. Otherwise a whole copy is made first.
template <class Key>
Result<void> SpatialIndex<Key>::assign(const SpatialIndex& other) {
  GW_TRY(detail::CallbackScope::check_free(this, "the tree"));
  if (std::ranges::equal(trees_, other.trees_, has_room_for_copy) &&
      std::min(slots_.capacity(), generations_.capacity()) >= other.slots_.size()) {
    *this = other;
    return {};
  }
  GW_TRY(detail::check_memory("the copy of the tree", other.memory_bytes()));
  return detail::or_out_of_memory("the copy of the tree", [&]() -> Result<void> {
    *this = SpatialIndex(other);
    return {};
  });
}

// A kD-tree follows from its points, so it is built again.

Result<std::vector<std::uint8_t>> KdTree::to_bytes() const {
  return detail::or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    Vector<Object> objects(size());
    list_objects(objects);
    return detail::write_save(SaveKind::kd_tree, [&](Archive& archive) {
      serialize_space(archive, detail::for_saving(space_));
      bool has_teams = !trees_.empty() && !trees_[0].teams.empty();
      archive(has_teams);
      serialize_objects(archive, space_, objects);
    });
  });
}

Result<KdTree> KdTree::from_bytes(std::span<const std::uint8_t> bytes) {
  KdTree loaded;
  GW_TRY(detail::read_save(SaveKind::kd_tree, bytes, [&](Archive& archive) {
    bool has_teams = false;
    Vector<Object> objects;
    serialize_space(archive, loaded.space_);
    archive(has_teams);
    serialize_objects(archive, loaded.space_, objects);
    if (!archive.ok()) return;
    Vector<Point> points(objects.size());
    Vector<Teams> teams(has_teams ? objects.size() : 0);
    std::ranges::transform(objects, points.begin(), &Object::at);
    if (has_teams) std::ranges::transform(objects, teams.begin(), &Object::teams);
    archive.require(loaded.lay_out(points, teams));
  }));
  return loaded;
}

Result<void> KdTree::copy_from(const KdTree& other) {
  if (origin_ != nullptr && origin_ == other.origin_) return {};
  GW_TRY(assign(other));
  origin_ = other.origin_;
  return {};
}

Result<std::vector<std::uint8_t>> Quadtree::to_bytes() const {
  return detail::or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    Vector<std::uint32_t> free_slots;
    for (std::uint32_t slot = first_free_; slot < slots_.size(); slot = slots_[slot].entry)
      free_slots.push_back(slot);
    return detail::write_save(SaveKind::quadtree, [&](Archive& archive) {
      Quadtree& saved = detail::for_saving(*this);
      serialize_space(archive, saved.space_);
      archive(saved.last_generation_, Packed{saved.generations_}, Packed{free_slots});
      archive.list(trees_.size(), [&](std::size_t index) {
        archive.nest([&] { SavedTree(trees_[index]).serialize(archive, space_); });
      });
    });
  });
}

Result<Quadtree> Quadtree::from_bytes(std::span<const std::uint8_t> bytes) {
  Quadtree loaded;
  GW_TRY(detail::read_save(SaveKind::quadtree, bytes, [&](Archive& archive) {
    const Vector<std::uint32_t>& generations = loaded.generations_;
    Vector<std::uint32_t> free_slots;
    serialize_space(archive, loaded.space_);
    archive(loaded.last_generation_, Packed{loaded.generations_}, Packed{free_slots});
    if (!archive.require(check_size(generations.size()))) return;

    // Each slot must be accounted for once, as free or by an object.
    Vector<bool> unplaced(generations.size(), true);
    for (const std::uint32_t slot : free_slots) {
      if (!archive.require(slot < generations.size() && generations[slot] == 0 && unplaced[slot],
                           "a free slot is in use"))
        return;
      unplaced[slot] = false;
    }
    if (!archive.require(std::ranges::count(generations, 0U) == std::ssize(free_slots),
                         "a free slot is not listed"))
      return;
    loaded.slots_.resize(generations.size());
    std::for_each(free_slots.rbegin(), free_slots.rend(),
                  [&](std::uint32_t slot) { loaded.free_slot(slot); });

    unsigned classes = 0;
    archive.list(0, [&](std::size_t index) {
      SavedTree saved;
      archive.nest([&] { saved.serialize(archive, loaded.space_); });
      const int size_class =
          loaded.trees_
              .emplace_back(saved.build(archive, std::uint32_t(index), loaded.slots_, unplaced))
              .size_class;
      if (archive.require(size_class < size_classes && (classes >> size_class & 1) == 0,
                          "a tree has no size class of its own"))
        classes |= 1U << size_class;
    });
    archive.require(loaded.size() + free_slots.size() == generations.size(), "an id has no object");
  }));
  return loaded;
}

Result<void> Quadtree::copy_from(const Quadtree& other) {
  GW_TRY(assign(other));
  first_free_ = other.first_free_;
  last_generation_ = other.last_generation_;
  return {};
}

}  // namespace gridwend
