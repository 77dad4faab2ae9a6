#include "base/errors.hpp"
#include "turns.hpp"

GW_WORDS(TurnLayer, price, extra_cost, reserve, behaviour, zone, dangerous, unknown);

namespace gridwend::python {
namespace {

void assign_layer(BoundLayers& self, TurnLayer layer, const Sheet& values, int floor) {
  const Rect bounds =
      Call().run(Pace::brief, self.reading(), [&] { return self.home->bounds(floor); });
  if (values.width != bounds.width || values.height != bounds.height) {
    refuse(detail::fail(ErrorCode::invalid_argument, "the array is ", values.at({}), ", but floor ",
                        floor, " is ", bounds, "; arrays are indexed [y, x]"));
  }
  const Copy<int> copy = values.copy<int>();
  Call().run(Pace::lengthy, self.writing(),
             [&] { return self.value.assign(layer, copy.span(), floor); });
}

}  // namespace

void bind_turn_layers(nb::module_& module) {
  Class<BoundLayers> type(module, "TurnLayers",
                          "Values for single tiles, which override the terrain's.\n\n"
                          "A behaviour or a zone is given by its place in the list of words.");
  type.def(
      "__init__",
      [](BoundLayers* self, const BoundWorld& world) {
        new (self) BoundLayers{{world.home, TurnLayers(world.value)}};
      },
      "world"_a);
  type.def("assign", assign_layer, "layer"_a, "values"_a, "floor"_a = 0,
           "Set a whole floor from `values[y, x]`.");
  type.brief("set", &TurnLayers::set, "layer"_a, "cell"_a, "value"_a, "Set one tile.");
  type.brief("get", &TurnLayers::get, "layer"_a, "cell"_a, "None if it was never set.");
  type.brief("clear", &TurnLayers::clear, "layer"_a, "Forget the layer on every floor.");
}

}  // namespace gridwend::python
