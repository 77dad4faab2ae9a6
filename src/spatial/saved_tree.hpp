#pragma once

#include <span>

#include "base/archive.hpp"
#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

/// Transfers a list of objects, column by column.
void serialize_objects(Archive& archive, const Space& space, Vector<Object>& objects);

/// The part of a loose tree that follows from its history, and so cannot be derived from its
/// objects: which cell each is in, in what order, and when the next rebuilds are due. The order of
/// unsorted hits depends on all of that. Tables, pyramids and abandoned entries are left out.
class SavedTree {
 public:
  SavedTree() = default;
  explicit SavedTree(const Tree& tree);

  void serialize(Archive& archive, const Space& space);

  /// Makes the tree and points the `slots` of its objects at it, as tree number `index`. It refuses
  /// a save that breaks an invariant of tree.hpp, or whose labels are not among the `unplaced`.
  Tree build(Archive& archive, std::uint32_t index, std::span<Slot> slots,
             Vector<bool>& unplaced) const;

 private:
  bool check_nodes(Archive& archive, std::size_t slot_count) const;
  bool link_children(Archive& archive, Tree& tree) const;

  std::uint8_t size_class_ = 0;
  float max_radius_ = 0;
  std::uint32_t size_when_built_ = 0;
  std::uint32_t room_ = 0;  ///< This many entries can be added before a rebuild.
  Vector<Node> nodes_;      ///< These are in the order of their entries, so parents come first.
  Vector<std::uint32_t> counts_;  ///< Each cell of each node has this many objects,
  Vector<std::uint32_t> spares_;  ///< and this many spare entries.
  Vector<std::uint32_t> labels_;
  Vector<Object> objects_;
};

}  // namespace gridwend::detail::spatial
