#pragma once

// The helpers of api/field.api.

#include "generated.hpp"

namespace gridwend::python {

using BoundField = Bound<Field>;

/// After `copy_from`, a crowd or a chase keeps alive the fields that it now follows.
template <class Holder>
void keep_fields_of(Holder& copy, const Holder& original) {
  copy.kept.level_with(original.kept, [&](nb::handle field) {
    return nb::inst_ptr<BoundField>(field)->home == copy.home;
  });
}

/// One cell, many, or a mapping from cells to their starts in steps.
struct Goals {
  struct Start {
    Cell cell;
    double steps = 0;
  };

  Cells cells;
  std::vector<Start> starts;
};

template <>
struct Convert<Goals> {
  static constexpr auto annotation = const_name("gridwend.records.Goals");
  static Goals from(nb::handle source) {
    if (is_mapping(source)) return {{}, ConvertMapping<Goals::Start, Cell, double>::from(source)};
    return {one_or_many_cells(source)};
  }
};

template <>
struct Convert<std::vector<Goals::Start>> : ConvertMapping<Goals::Start, Cell, double> {};

template <>
struct Convert<std::vector<Desire>> : ConvertMapping<Desire, const Field*, int> {};

inline Result<void> compute_field(BoundField& self, const Goals& goals,
                                  const FieldOptions& options) {
  if (goals.starts.empty()) return self.value.compute(goals.cells, options);
  std::vector<Goal> priced(goals.starts.size());
  std::ranges::transform(goals.starts, priced.begin(), [unit = self.unit()](Goals::Start goal) {
    return Goal{goal.cell, nearest_cost(goal.steps, unit)};
  });
  return self.value.compute(priced, options);
}

/// Steps as `[floor, y, x]`.
struct StepSheets : Copy<double> {
  using Copy::Copy;
};

template <>
struct Convert<StepSheets> {
  static constexpr auto annotation = const_name("numpy.typing.ArrayLike");
  static StepSheets from(nb::handle source) { return {"step_sheets", source}; }
};

inline Result<void> compute_from_steps(BoundField& self, const StepSheets& steps, int floor,
                                       const FieldOptions& options) {
  for (int i = 0; std::size_t(i) < steps.side(0); ++i) {
    const Rect bounds = self.home->bounds(floor + i);
    if (steps.side(1) == std::size_t(bounds.height) && steps.side(2) == std::size_t(bounds.width))
      continue;
    return detail::fail(ErrorCode::invalid_argument, "the array is ", steps.side(2), 'x',
                        steps.side(1), ", but floor ", floor + i, " is ", bounds,
                        "; arrays are indexed [y, x]");
  }
  const Array<Cost> starts{steps.size()};
  nearest_costs(steps.span(), self.unit(), starts.span());
  return self.value.compute_from_array(starts.span(), floor, options);
}

inline BoundField new_field(const BoundWorld& world, std::optional<MoverId> mover,
                            const Goals& goals, const FieldOptions& options) {
  BoundField field(world.home, Field(world.value, mover), mover);
  take(compute_field(field, goals, options));
  return field;
}

inline std::vector<Goals::Start> goals_in_steps(const BoundField& self) {
  std::vector<Goals::Start> starts;
  for (const auto& [cell, start] : self.value.goals())
    starts.push_back({cell, double(start) / self.unit()});
  return starts;
}

inline std::optional<double> limit_in_steps(const BoundField& self) {
  const Cost limit = self.value.max_cost();
  return limit == unlimited ? std::nullopt : std::optional(double(limit) / self.unit());
}

inline FleeOptions scaled(FleeOptions options, std::pair<int, int> factor) {
  std::tie(options.numerator, options.denominator) = factor;
  return options;
}

inline Cells next_each(const Field& field, const Cells& cells) {
  Cells steps(cells.size());
  std::ranges::transform(cells, steps.begin(),
                         [&](Cell cell) { return field.next(cell).value_or(cell); });
  return steps;
}

inline Array<double> cost_each(const Field& field, const Cells& cells) {
  return Array<double>::of(cells, [&, unit = field.step_cost()](Cell cell) {
    return in_steps(field.cost(cell), unit).value_or(HUGE_VAL);
  });
}

inline Array<std::int8_t> arrows_of(const BoundField& self, int floor) {
  static_assert(sizeof(Arrow) == 2);
  const Rect bounds = self.home->bounds(floor);
  Array<std::int8_t> arrows{std::size_t(bounds.height), std::size_t(bounds.width), 2};
  take(self.value.copy_arrows({reinterpret_cast<Arrow*>(arrows.data()), arrows.span().size() / 2},
                              floor));
  return arrows;
}

inline Array<Cost> costs_of(const BoundField& self, int floor) {
  auto costs = Array<Cost>::over(self.home->bounds(floor));
  take(self.value.copy_costs(costs.span(), floor));
  return costs;
}

/// A floor's costs in steps, as `[y, x]`.
inline Array<double> distances_of(const Home& home, const Field& field, int floor) {
  auto distances = Array<double>::over(home.bounds(floor));
  take(field.copy_costs(room_for_costs(distances.span()), floor));
  widen_to_steps(distances.span(), field.step_cost());
  return distances;
}

// Hunts

inline std::optional<Array<double>> hunted_distances(const Bound<Hunts>& self, CreatureId hunter,
                                                     int floor) {
  take(self.value.cost(hunter));  // Refuses a stale id.
  const Field* map = self.value.map(hunter);
  return map != nullptr ? std::optional(distances_of(*self.home, *map, floor)) : std::nullopt;
}

// Scouts

using CellOf = std::function<std::optional<Cell>(int, std::int64_t)>;

template <>
inline constexpr auto callback_name<CellOf> = const_name("gridwend.records.CellOf");

/// The tree of each floor. One of the two lists is empty.
struct Trees {
  std::vector<const KdTree*> fixed;
  std::vector<const Quadtree*> moving;
};

template <>
struct Convert<Trees> {
  static constexpr auto annotation = const_name("collections.abc.Iterable[") +
                                     const_name<Alone<KdTree>>() + const_name(" | ") +
                                     const_name<Alone<Quadtree>>() + const_name(" | None]");
  static Trees from(nb::handle source) {
    const nb::tuple trees = read_items(source);
    for (const nb::handle tree : trees) {
      if (nb::isinstance<Alone<KdTree>>(tree)) return {from_python<decltype(Trees::fixed)>(trees)};
    }
    return {{}, from_python<decltype(Trees::moving)>(trees)};
  }
};

struct ObjectInSteps {
  std::int64_t id = 0;
  Cell cell;
  double cost = 0;
};

inline auto nearest_cells(Bound<Scout>& self, Cell start, FunctionRef<bool(Cell)> is_wanted,
                          const ScoutOptions& options) {
  std::vector<ReachedCell> found;
  take(self.value.nearest_cells(start, is_wanted, found, options));
  std::vector<std::pair<Cell, double>> cells;
  cells.reserve(found.size());
  for (const auto& [cell, cost] : found) cells.emplace_back(cell, double(cost) / self.unit());
  return cells;
}

inline auto nearest_objects(Bound<Scout>& self, Cell start, const Trees& trees,
                            const CellOf& cell_of, const ScoutOptions& options) {
  std::vector<ObjectInSteps> objects;
  const auto search = [&]<class Tree>(const std::vector<const Tree*>& floors) {
    using Key = decltype(Tree::Hit::id);
    const auto locate = [&](int floor, Key id) { return cell_of(floor, number_of(id)); };
    std::vector<Reached<Key>> found;
    take(self.value.nearest_objects(start, floors, locate, found, options));
    for (const auto& [id, cell, cost] : found)
      objects.push_back({number_of(id), cell, double(cost) / self.unit()});
  };
  trees.fixed.empty() ? search(trees.moving) : search(trees.fixed);
  return objects;
}

}  // namespace gridwend::python

GW_RECORD_AS(ObjectInSteps, "Reached", id, cell, cost);
