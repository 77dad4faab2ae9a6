#include "gridwend/field/scout.hpp"

#include "capi/field.hpp"
#include "capi/spatial.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_scout : Tenant<Scout> {
  using Tenant::Tenant;
};

namespace {

/// Null where a floor has no index.
template <class Tree>
std::span<const Tree* const> list_trees(std::span<const gw_index* const> floors,
                                        std::vector<const Tree*>& trees) {
  trees.clear();
  for (const gw_index* index : floors) {
    trees.push_back(index != nullptr ? std::get_if<Tree>(&index->tree) : nullptr);
    if (index != nullptr && trees.back() == nullptr)
      refuse({ErrorCode::invalid_argument, "the floors mix kD-trees and quadtrees"});
  }
  return trees;
}

}  // namespace

gw_status gw_scout_create(const gw_world* world, gw_id mover, gw_scout** scout) {
  return guarded([&] { create(scout, world, mover_of(mover)); });
}

void gw_scout_free(gw_scout* scout) { release(scout); }

gw_status gw_scout_nearest_cells(gw_scout* scout, gw_cell from, gw_cell_test is_wanted, void* user,
                                 gw_cost max_cost, const gw_overlay* overlay, gw_reached* out,
                                 size_t capacity, size_t* count) {
  return guarded([&] {
    Scratch<Overlay> room;
    Scratch<std::vector<ReachedCell>> found;
    checked(GW_AT(scout).object.nearest_cells(from_c(from), cell_test(GW_AT(is_wanted), user),
                                              found,
                                              {capacity, max_cost, overlay_of(overlay, room)}));
    Buffer(out, capacity, count).fill(found, [](const ReachedCell& place) {
      return gw_reached{0, to_c(place.cell), place.cost};
    });
  });
}

gw_status gw_scout_nearest_objects(gw_scout* scout, gw_cell from, const gw_index* const* floors,
                                   size_t floor_count, gw_object_locator cell_of, void* user,
                                   gw_cost max_cost, const gw_overlay* overlay, gw_reached* out,
                                   size_t capacity, size_t* count) {
  const auto search = [&]<class Tree>(const Tree&) {
    using Key = decltype(Tree::Hit::id);
    const auto locate = [&](int floor, Key id) {
      gw_cell cell{};
      return cell_of(user, floor, to_c(id), &cell) != 0 ? std::optional(from_c(cell))
                                                        : std::nullopt;
    };
    Scratch<Overlay> room;
    Scratch<std::vector<const Tree*>> trees;
    Scratch<std::vector<Reached<Key>>> found;
    checked(GW_AT(scout).object.nearest_objects(
        from_c(from), list_trees({floors, floor_count}, trees), locate, found,
        {capacity, max_cost, overlay_of(overlay, room)}));
    Buffer(out, capacity, count).fill(found, [](const Reached<Key>& object) {
      return gw_reached{to_c(object.id), to_c(object.cell), object.cost};
    });
  };
  return guarded([&] {
    required(cell_of, "cell_of");
    for (const gw_index* index : GW_LIST(floors, floor_count)) {
      if (index != nullptr) return std::visit(search, index->tree);
    }
    search(KdTree());
  });
}
