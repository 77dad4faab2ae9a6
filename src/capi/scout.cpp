// A scout finds as many as the caller has room for.

#include "capi/helpers.hpp"

using namespace gridwend;
using namespace gridwend::capi;

namespace gridwend::capi {

template <class Found>
static void write(Call& call, const Found& from, gw_reached& to) {
  to = {0, written<gw_cell>(from.cell), from.cost};
  if constexpr (!std::is_same_v<Found, ReachedCell>) write(call, from.id, to.id);
}

}  // namespace gridwend::capi

gw_status gw_scout_nearest_cells(gw_scout* scout, gw_cell from, gw_cell_test is_wanted, void* user,
                                 gw_cost max_cost, const gw_overlay* overlay, gw_reached* out,
                                 size_t capacity, size_t* count) {
  return guarded([&](Call& call) {
    ScoutOptions options{capacity, max_cost};
    read_pointer(call, overlay, options.overlay);
    if (call.has_failed() || call.lacks(is_wanted, "is_wanted") || call.lacks(scout, "scout") ||
        call.lacks(count, "count"))
      return;
    const auto test = adapt<bool(Cell)>(is_wanted, user);
    auto& found = call.scratch<std::vector<ReachedCell>>();
    if (call.refuses(scout->object.nearest_cells(std::bit_cast<Cell>(from), test, found, options)))
      return;
    Buffer(call, out, capacity, *count).fill(found);
  });
}

gw_status gw_scout_nearest_objects(gw_scout* scout, gw_cell from, const gw_index* const* floors,
                                   size_t floor_count, gw_object_locator cell_of, void* user,
                                   gw_cost max_cost, const gw_overlay* overlay, gw_reached* out,
                                   size_t capacity, size_t* count) {
  return guarded([&](Call& call) {
    ScoutOptions options{capacity, max_cost};
    read_pointer(call, overlay, options.overlay);
    if (call.has_failed() || call.lacks(cell_of, "cell_of") || call.lacks(scout, "scout") ||
        call.lacks(count, "count"))
      return;
    GW_TAKE(indexes, list(floors, floor_count, "floors"));

    const auto search = [&]<class Tree>(const Tree&) {
      using Key = decltype(Tree::Hit::id);
      const auto locate = [&](int floor, Key id) {
        gw_cell cell{};
        const bool is_placed = cell_of(user, floor, written<gw_id>(id), &cell) != 0;
        return is_placed ? std::optional(std::bit_cast<Cell>(cell)) : std::nullopt;
      };
      auto& trees = call.scratch<detail::Vector<const Tree*>>();
      trees.clear();
      for (const gw_index* index : indexes) {
        trees.push_back(index != nullptr ? std::get_if<Tree>(&index->object) : nullptr);
        if (index != nullptr && trees.back() == nullptr)
          return call.refuse(GW_INVALID_ARGUMENT, "the floors mix kD-trees and quadtrees");
      }
      auto& found = call.scratch<std::vector<Reached<Key>>>();
      Scout& self = scout->object;
      if (call.refuses(
              self.nearest_objects(std::bit_cast<Cell>(from), trees, locate, found, options)))
        return;
      Buffer(call, out, capacity, *count).fill(found);
    };
    for (const gw_index* index : indexes) {
      if (index != nullptr) return std::visit(search, index->object);
    }
    search(KdTree());
  });
}
