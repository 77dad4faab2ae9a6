#include "gridwend/io.hpp"

#include "turns.hpp"

namespace gridwend::python {
namespace {

struct PlayableScene {
  Ref<BoundWorld> world;
  Unit unit;
  Play options;
  std::string name;
};

}  // namespace
}  // namespace gridwend::python

GW_WORDS(DecimalMark, detect, point, comma);
GW_RECORD(PointsFile, points, floors, names);
GW_RECORD(ScenarioQuery, start, goal, length, map_bounds, line);
GW_RECORD(Scenario, name, map, queries);
GW_RECORD_AS(PlayableScene, "TurnScene", world, unit, options, name);

namespace gridwend::python {
namespace {

using std::filesystem::path;

PlayableScene playable(TurnScene scene) {
  const TurnOptions& options = scene.options;
  const Ref<BoundWorld> world = adopt(BoundWorld(std::move(scene.world)));
  Play play{.rules = options.rules,
            .layers = adopt(BoundLayers{{world.object->home, std::move(*scene.layers)}}),
            .occupants = options.occupants,
            .overlay = options.overlay,
            .attack_price = options.attack_price,
            .refuel_points = options.refuel_points,
            .max_turns = options.max_turns,
            .omniscient = options.omniscient,
            .unknown_price = options.unknown_price,
            .layers_show_through_fog = options.layers_show_through_fog,
            .least_price = options.least_price};
  return {world, scene.unit, std::move(play), scene.name};
}

/// Defines `read(arguments..., options)`, with the options as keywords.
template <class... Arguments, class Read, class... Names>
void define_points_reader(nb::module_& module, const char* name, const char* doc, Read read,
                          const Names&... names) {
  module.def(
      name,
      [read](const Arguments&... arguments, const std::string& x_column,
             const std::string& y_column, DecimalMark decimal, std::uint64_t max_file_bytes) {
        const PointsOptions options{x_column, y_column, decimal, max_file_bytes};
        return without_gil([&] { return read(arguments..., options); });
      },
      names..., nb::kw_only(), "x_column"_a = "", "y_column"_a = "", "decimal"_a = "detect",
      "max_file_bytes"_a = PointsOptions().max_file_bytes, doc);
}

void bind_points(nb::module_& module) {
  define_points_reader<path>(
      module, "read_points",
      "Read a table of points. By default the columns are x and y, or q and r.", read_points,
      "path"_a);
  define_points_reader<Bytes, std::string>(
      module, "parse_points", "`read_points` from memory. Errors call the text `name`.",
      [](const Bytes& text, const std::string& name, const PointsOptions& options) {
        return parse_points(text.bytes, name, options);
      },
      "text"_a, "name"_a = "the points");
}

void bind_scenarios(nb::module_& module) {
  module.def(
      "read_scenario",
      [](const path& file) { return without_gil([&] { return read_scenario(file); }); }, "path"_a,
      "Read the queries of a Moving AI .scen file.");
  module.def(
      "parse_scenario",
      [](const Bytes& text, const path& file) {
        return without_gil([&] { return parse_scenario(text.bytes, file); });
      },
      "text"_a, "path"_a, "`read_scenario` from memory, as if the text were the file at `path`.");
  module.def(
      "check_scenario",
      [](const Scenario& scenario, const BoundWorld& world) {
        Call().run(Pace::brief, world.reading(),
                   [&] { return check_scenario(scenario, world.value); });
      },
      "scenario"_a, "world"_a,
      "Raise at the first line that is for a map of another size, or has an end off the map.");
}

}  // namespace

void bind_io(nb::module_& module) {
  bind_points(module);
  bind_scenarios(module);
  module.def(
      "read_turn_scene",
      [](const path& file, std::uint64_t max_file_bytes) {
        return playable(without_gil([&] { return read_turn_scene(file, {max_file_bytes}); }));
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = TurnSceneOptions().max_file_bytes,
      "Read a JSON scene, ready for a `TurnSearch`.");
  module.def(
      "parse_turn_scene",
      [](const Bytes& text) {
        return playable(without_gil([&] { return parse_turn_scene(text.bytes); }));
      },
      "text"_a, "`read_turn_scene` from memory.");
}

}  // namespace gridwend::python
