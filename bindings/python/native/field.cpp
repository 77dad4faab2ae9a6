#include "fields.hpp"
#include "picture.hpp"

GW_WORDS(Flow, towards, outward);

namespace gridwend::python {
namespace {

struct StartInSteps {
  Cell cell;
  double start = 0;
};

/// One cell, many, or a mapping from cells to their starts.
struct Goals {
  Cells cells;
  std::vector<StartInSteps> starts;
};

struct Wish {
  Ref<BoundField> field;
  int weight = 1;
};
using Wishes = std::vector<Wish>;

}  // namespace

template <>
struct Convert<Goals> {
  static constexpr auto annotation = const_name("gridwend.records.Goals");
  static Goals from(nb::handle source) {
    if (is_mapping(source)) return {{}, ConvertMapping<StartInSteps, Cell, double>::from(source)};
    return {one_or_many_cells(source)};
  }
};

template <>
struct Convert<Wishes> : ConvertMapping<Wish, Ref<BoundField>, int> {};

namespace {

Result<void> compute_field(BoundField& self, const Goals& goals, Flow flow,
                           std::optional<double> max_cost, const std::optional<Overlay>& overlay,
                           std::optional<Work> budget) {
  const FieldOptions options{flow, cost_limit(max_cost, self.unit()), pointer_to(overlay),
                             budget.value_or(no_budget)};
  if (goals.starts.empty()) return self.value.compute(goals.cells, options);
  std::vector<Goal> priced(goals.starts.size());
  std::ranges::transform(goals.starts, priced.begin(), [&](const StartInSteps& goal) {
    return Goal{goal.cell, nearest_cost(goal.start, self.unit())};
  });
  return self.value.compute(priced, options);
}

void flee_from(BoundField& self, const BoundField& threats, std::pair<int, int> factor,
               bool avoid_threats, const std::optional<Overlay>& overlay) {
  Call().run(Pace::lengthy, and_reading(self.writing(), &threats.value), [&] {
    return self.value.flee_from(threats.value,
                                {factor.first, factor.second, avoid_threats, pointer_to(overlay)});
  });
}

/// Adds the fields and their worlds to `uses`.
std::vector<Desire> desires_of(const Wishes& wishes, Uses& uses) {
  std::vector<Desire> desires;
  for (const auto& [field, weight] : wishes) {
    desires.push_back({&field.object->value, weight});
    std::ranges::copy(field.object->reading(), std::back_inserter(uses));
  }
  return desires;
}

Cells next_each(const Field& field, const Cells& cells) {
  Cells steps(cells.size());
  std::ranges::transform(cells, steps.begin(),
                         [&](Cell cell) { return field.next(cell).value_or(cell); });
  return steps;
}

Array<std::int8_t> arrows_of(const BoundField& self, int floor) {
  static_assert(sizeof(Arrow) == 2);
  const Rect bounds = self.home->bounds(floor);
  Array<std::int8_t> arrows{std::size_t(bounds.height), std::size_t(bounds.width), 2};
  take(self.value.copy_arrows({reinterpret_cast<Arrow*>(arrows.data()), arrows.span().size() / 2},
                              floor));
  return arrows;
}

Array<Cost> costs_of(const BoundField& self, int floor) {
  auto costs = Array<Cost>::over(self.home->bounds(floor));
  take(self.value.copy_costs(costs.span(), floor));
  return costs;
}

cli::Image draw_heat(const BoundField& self, int floor) {
  return take(cli::draw_field(self.world(), self.value, floor));
}

void bind_computing(Class<BoundField>& type) {
  type.lengthy(
      "compute", compute_field, "goals"_a, nb::kw_only(), "flow"_a = "towards", maybe("max_cost"),
      maybe("overlay"), maybe("budget"),
      "Replace the goals and compute.\n\n"
      "`goals` is a cell, cells, or a mapping from cells to their own costs. Cells beyond\n"
      "`max_cost` steps stay unreached. After about `budget` work it stops; `update` goes on.");
  type.brief(
      "add_goal",
      [](BoundField& self, Cell cell, double start) {
        return self.value.add_goal(cell, nearest_cost(start, self.unit()));
      },
      "cell"_a, "start"_a = 0, "Add a goal, as of the next `update`.");
  type.brief("remove_goal", &Field::remove_goal, "cell"_a,
             "Drop every goal on the cell, as of the next `update`.");
  type.lengthy(
      "update",
      [](Field& field, std::optional<Work> budget) {
        return field.update(budget.value_or(no_budget));
      },
      maybe("budget"), "Repair what edits and new goals have changed, and finish unfinished work.");
  type.property("is_current", &Field::is_current, "Whether `update` has nothing to do.");
  type.brief("is_final", &Field::is_final, "cell"_a,
             "False for a cell that work cut short by a budget has not settled.");
  type.property("work_done", &Field::work_done, "All the work that this field has ever done.");
  type.property("memory_bytes", &Field::memory_bytes, "The memory in use.");
}

void bind_deriving(nb::module_& module, Class<BoundField>& type) {
  type.def("flee_from", flee_from, "threats"_a, nb::kw_only(), "factor"_a = nb::make_tuple(6, 5),
           "avoid_threats"_a = true, maybe("overlay"),
           "Become a map that leads away from the goals of `threats`: to exits, not corners.\n\n"
           "`factor` is (numerator, denominator); more makes distant exits pull harder.");
  type.def(
      "blend",
      [](BoundField& self, const Wishes& wishes) {
        Uses uses = self.writing();
        const std::vector<Desire> desires = desires_of(wishes, uses);
        Call().run(Pace::lengthy, uses, [&] { return self.value.blend(desires); });
      },
      "desires"_a, "Become the sum of other fields, given as {field: weight}.");
  module.def(
      "most_desired_step",
      [](const Wishes& wishes, Cell cell) {
        Uses uses;
        const std::vector<Desire> desires = desires_of(wishes, uses);
        return Call(!wishes.empty() && wishes[0].field.object->has_floors())
            .show(Pace::brief, uses, [&] { return most_desired_step(desires, cell); });
      },
      "desires"_a, "cell"_a, "One creature's move under its own {field: weight}; None to stay.");
}

void bind_stepping(Class<BoundField>& type) {
  bind_next(type);
  type.def(
      "next_free",
      [](const BoundField& self, Cell cell, const Callback<bool(Cell)>& is_free) {
        Call call(self.has_floors());
        const auto test = call.wrap(is_free, false);
        return call.show(Pace::brief, self.reading(), [&] { return self.value.next(cell, test); });
      },
      "cell"_a, "is_free"_a,
      "The best move to a nearer cell that `is_free` accepts; None to stay.");
  type.lengthy("next_each", next_each, "cells"_a,
               "`next` for each row of `cells`. One that has no move stays as it is.");
  type.brief(
      "best_steps",
      [](const Field& field, Cell cell) {
        return cells_from([&](Cells& cells) { field.best_steps(cell, cells); });
      },
      "cell"_a, "Every move that ties for best, `next` first.");
  type.brief(
      "route",
      [](const Field& field, Cell cell) {
        return cells_from([&](Cells& cells) { field.route(cell, cells); });
      },
      "cell"_a, "The cell and each `next` after it; no rows if there is no way.");
  type.brief("nearest_goal", &Field::nearest_goal, "cell"_a, "The goal that `next` leads to.");
}

void bind_costs(Class<BoundField>& type) {
  type.brief(
      "cost",
      [](const Field& field, Cell cell) { return in_steps(field.cost(cell), field.step_cost()); },
      "cell"_a, "The steps to the nearest goal; None if there is no way.");
  type.lengthy(
      "cost_each",
      [](const Field& field, const Cells& cells) {
        return Array<double>::of(cells, [&](Cell cell) {
          return in_steps(field.cost(cell), field.step_cost()).value_or(HUGE_VAL);
        });
      },
      "cells"_a, "`cost` for each row of `cells`, with inf for no way.");
  type.lengthy("farthest", &Field::farthest, "The reached cell with the highest cost.");
  type.lengthy(
      "cells_between",
      [](const Field& field, double least, double most) {
        const Cost low = -cost_limit(-least, field.step_cost());
        const Cost high = cost_limit(most, field.step_cost());
        return cells_from([&](Cells& cells) { field.cells_between(low, high, cells); });
      },
      "least"_a, "most"_a, "The cells that cost from `least` to `most` steps, both included.");
}

void bind_whole_floors(Class<BoundField>& type) {
  type.property(
      "distances", [](const BoundField& self) { return distances_of(*self.home, self.value, 0); },
      "Floor 0 as a new [y, x] array, in steps, with inf where there is no way.", Pace::lengthy);
  type.lengthy(
      "distances_on",
      [](const BoundField& self, int floor) { return distances_of(*self.home, self.value, floor); },
      "floor"_a, "`distances` for any floor.");
  type.lengthy("exact_costs", costs_of, "floor"_a = 0,
               "The exact costs, `step_cost` to a step, with `NO_WAY` where there is no way.");
  type.property("step_cost", &Field::step_cost, "What one straight step adds to `exact_costs`.");
  type.lengthy("arrows", arrows_of, "floor"_a = 0,
               "The move of `next` as [y, x] = (dx, dy); (0, 0) for none, or for taking a way.");
  type.lengthy("to_text", &Field::to_text, "floor"_a = 0,
               "The costs in columns: `#` is blocked and `.` unreached.");
  define_picture<draw_heat, lowest_floor<BoundField>>(type);
}

}  // namespace

Array<double> distances_of(const Home& home, const Field& field, int floor) {
  auto distances = Array<double>::over(home.bounds(floor));
  take(field.copy_costs(room_for_costs(distances.span()), floor));
  widen_to_steps(distances.span(), field.step_cost());
  return distances;
}

void bind_field(nb::module_& module, Class<BoundWorld>& world) {
  module.attr("NO_WAY") = no_way;
  Class<BoundField> type(
      module, "Field", "A Dijkstra map: for every cell, the cost of getting to the nearest goal.");
  define_init(type, "An empty field. It keeps its memory from one `compute` to the next.");
  bind_computing(type);
  bind_deriving(module, type);
  bind_stepping(type);
  bind_costs(type);
  bind_whole_floors(type);
  bind_hunts(module);
  bind_scout(module);

  world.lengthy(
      "field",
      [](const BoundWorld& self, const Goals& goals, std::optional<MoverId> mover, Flow flow,
         std::optional<double> max_cost, const std::optional<Overlay>& overlay,
         std::optional<Work> budget) {
        BoundField field{self.home, Field(self.value, mover), mover};
        take(compute_field(field, goals, flow, max_cost, overlay, budget));
        return field;
      },
      "goals"_a, nb::kw_only(), maybe("mover"), "flow"_a = "towards", maybe("max_cost"),
      maybe("overlay"), maybe("budget"), "A new `Field`, computed as by `Field.compute`.");
}

}  // namespace gridwend::python
