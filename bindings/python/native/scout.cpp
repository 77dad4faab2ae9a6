#include "fields.hpp"

namespace gridwend::python {
namespace {

using BoundScout = Bound<Scout>;
using CellOf = std::optional<Cell>(int, std::int64_t);

struct Trees {
  nb::tuple trees;
};

struct ObjectInSteps {
  std::int64_t id = 0;
  Cell cell;
  double cost = 0;
};

}  // namespace

template <>
struct Convert<Trees> {
  static constexpr auto annotation = const_name("collections.abc.Iterable[") +
                                     const_name<Alone<KdTree>>() + const_name(" | ") +
                                     const_name<Alone<Quadtree>>() + const_name(" | None]");
  static Trees from(nb::handle source) { return {read_items(source)}; }
};

template <>
inline constexpr auto callback_name<CellOf> = const_name("gridwend.records.CellOf");

}  // namespace gridwend::python

GW_RECORD_AS(ObjectInSteps, "Reached", id, cell, cost);

namespace gridwend::python {
namespace {

auto nearest_cells(BoundScout& self, Cell start, const Callback<bool(Cell)>& is_wanted,
                   std::size_t count, std::optional<double> max_cost,
                   const std::optional<Overlay>& overlay) {
  Call call(self.has_floors());
  const auto test = call.wrap(is_wanted, true);
  return call.show(Pace::brief, self.writing(), [&] {
    std::vector<ReachedCell> found;
    take(self.value.nearest_cells(start, test, found,
                                  {count, cost_limit(max_cost, self.unit()), pointer_to(overlay)}));
    std::vector<std::pair<Cell, double>> cells;
    cells.reserve(found.size());
    for (const auto& [cell, cost] : found) cells.emplace_back(cell, double(cost) / self.unit());
    return cells;
  });
}

template <class Tree, class Key>
auto nearest_in(BoundScout& self, Cell start, const nb::tuple& trees,
                const Callback<CellOf>& cell_of, std::size_t count, std::optional<double> max_cost,
                const std::optional<Overlay>& overlay) {
  Uses uses = self.writing();
  std::vector<const Tree*> floors;
  for (const nb::handle tree : trees) {
    const auto ref = from_python<std::optional<Ref<Alone<Tree>>>>(tree);
    uses.push_back({floors.emplace_back(ref ? &ref->object->value : nullptr)});
  }
  Call call(self.has_floors());
  const auto place = call.wrap(cell_of, std::optional<Cell>());
  return call.show(Pace::brief, uses, [&] {
    std::vector<Reached<Key>> found;
    take(self.value.nearest_objects(
        start, floors, [&](int floor, Key id) { return place(floor, number_of(id)); }, found,
        {count, cost_limit(max_cost, self.unit()), pointer_to(overlay)}));
    std::vector<ObjectInSteps> objects;
    objects.reserve(found.size());
    for (const auto& [id, cell, cost] : found)
      objects.push_back({number_of(id), cell, double(cost) / self.unit()});
    return objects;
  });
}

auto nearest_objects(BoundScout& self, Cell start, const Trees& floors,
                     const Callback<CellOf>& cell_of, std::size_t count,
                     std::optional<double> max_cost, const std::optional<Overlay>& overlay) {
  const nb::tuple& trees = floors.trees;
  bool is_static = false;
  for (const nb::handle tree : trees) is_static |= nb::isinstance<Alone<KdTree>>(tree);
  const auto search =
      is_static ? nearest_in<KdTree, std::uint32_t> : nearest_in<Quadtree, ObjectId>;
  return search(self, start, trees, cell_of, count, max_cost, overlay);
}

}  // namespace

void bind_scout(nb::module_& module) {
  Class<BoundScout> type(module, "Scout",
                         "Finds what is nearest by walking, searching no farther than it must.");
  define_init(type, "It keeps its memory from one search to the next.");
  type.def("nearest_cells", nearest_cells, "start"_a, "is_wanted"_a, "count"_a = 1, nb::kw_only(),
           maybe("max_cost"), maybe("overlay"),
           "Up to `count` cells that `is_wanted` accepts, each with its cost, nearest first.");
  type.def("nearest_objects", nearest_objects, "start"_a, "trees"_a, "cell_of"_a, "count"_a = 1,
           nb::kw_only(), maybe("max_cost"), maybe("overlay"),
           "Up to `count` objects, nearest first.\n\n"
           "`trees` has a `KdTree` for each floor, or a `Quadtree` for each, or None for a floor.\n"
           "`cell_of(floor, id)` gives an object's cell, or None to pass it over.");
}

}  // namespace gridwend::python
