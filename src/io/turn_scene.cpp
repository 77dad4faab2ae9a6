#include "gridwend/io/turn_scene.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/scene_grid.hpp"
#include "io/text.hpp"
#include "turns/checks.hpp"

namespace gridwend {
namespace {

using detail::concat;
using detail::JsonValue;

constexpr int any_number = std::numeric_limits<int>::min();

std::optional<int> at_least(int least, const JsonValue& json) {
  const auto number = json.get<std::optional<int>>();
  if (number.value_or(least) < least) json.refuse(concat("it must be ", least, " or more"));
  return number;
}

/// The rows of a layer, each read by `read_row(row, values)`, one after another. Empty if the scene
/// has no such layer.
template <class ReadRow>
std::vector<int> read_layer(const JsonValue& json, Rect size, ReadRow&& read_row) {
  const std::vector<JsonValue> rows = json.items();
  if (json && std::ssize(rows) != size.height)
    json.refuse(concat("it has ", rows.size(), " rows, but height is ", size.height));
  std::vector<int> values;
  for (const JsonValue& row : rows) {
    const std::ptrdiff_t before = std::ssize(values);
    read_row(row, values);
    if (const std::ptrdiff_t length = std::ssize(values) - before; length != size.width)
      row.refuse(concat("it has ", length, " tiles, but width is ", size.width));
  }
  return values;
}

std::vector<int> read_numbers(const JsonValue& json, Rect size, int least) {
  return read_layer(json, size, [least](const JsonValue& row, std::vector<int>& values) {
    for (const JsonValue& tile : row.items()) values.push_back(at_least(least, tile).value_or(0));
  });
}

/// Rows of text, each letter read as its place in `letters`, modulo `period`.
std::vector<int> read_marks(const JsonValue& json, Rect size, std::string_view letters,
                            int period) {
  return read_layer(json, size, [&](const JsonValue& row, std::vector<int>& values) {
    const auto line = row.get<std::string>();
    if (const std::size_t x = line.find_first_not_of(letters); x != std::string::npos)
      return row.refuse(concat("tile ", x, " is not one of ", detail::in_quotes(letters)));
    for (const char letter : line) values.push_back(int(letters.find(letter)) % period);
  });
}

/// A scene as its file has it.
struct TurnSketch {
  enum Mode : std::size_t { by_layers, plain, danger, fuel };

  void read(JsonValue json) {
    if (json["cases"] && !json["cost"])
      json.refuse("cases is a list of scenes; give one of them as the file");
    size = {0, 0, at_least(1, json.required("width")).value_or(0),
            at_least(1, json.required("height")).value_or(0)};
    const auto mode = Mode(json["mode"].choice({"auto", "plain", "danger", "fuel"}));
    read_unit(json, mode == fuel || (mode == by_layers && (json["reserve"] || json["refuel"])));
    read_rules(json);
    read_layers(json, mode != plain);
    json["name"].read(name);
  }

  void read_unit(JsonValue& json, bool has_fuel) {
    json.required("start").read(unit.cell);
    json.required("move_rate").read(unit.move_rate);
    json["moves_left"].read(unit.moves_left);
    const int tank = at_least(1, json["fuel"]).value_or(1);
    const std::optional<int> fuel_left = at_least(1, json["fuel_left"]);
    if (has_fuel) std::tie(unit.fuel, unit.fuel_left) = std::pair(tank, fuel_left);
  }

  void read_rules(JsonValue& json) {
    const TurnRules presets[] = {freeciv_rules(1), wesnoth_rules(), civilization5_rules(),
                                 fire_emblem_rules()};
    options.rules =
        presets[json["rules"].choice({"freeciv", "wesnoth", "civilization5", "fire_emblem"})];
    json["omniscient"].read(options.omniscient);
    json["unknown_cost"].read(options.unknown_price);
    options.layers_show_through_fog = true;
    grid = detail::read_scene_grid(json["grid"]);
    grid.corners = Corners::always;
    grid.wrap = Wrap(json["wrap"].choice({"none", "x", "y", "xy"}));
  }

  void read_layers(JsonValue& json, bool has_danger) {
    layers = {{TurnLayer::price, read_numbers(json.required("cost"), size, any_number)},
              {TurnLayer::extra_cost, read_numbers(json["ec"], size, 0)},
              {TurnLayer::reserve, read_numbers(json["reserve"], size, any_number)},
              {TurnLayer::behaviour, read_marks(json["behaviour"], size, ".XDPEV", 6)},
              {TurnLayer::zone, read_marks(json["zoc"], size, ".zuc", 3)},
              {TurnLayer::unknown, read_marks(json["unknown"], size, ".?", 2)},
              {TurnLayer::dangerous, read_marks(json["danger"], size, ".!", 2)}};
    if (!has_danger) layers.pop_back();
    const std::vector<int> refuels = read_marks(json["refuel"], size, ".R", 2);
    if (!json || json["reserve"]) return;
    for (std::size_t i = 0; i < refuels.size(); ++i) {
      if (refuels[i] != 0)
        options.refuel_points.push_back({int(i % size.width), int(i / size.width)});
    }
  }

  Rect size;
  Grid grid;
  Unit unit;
  TurnOptions options;
  std::vector<std::pair<TurnLayer, std::vector<int>>> layers;
  std::string name;
};

}  // namespace

Result<TurnScene> parse_turn_scene(std::string_view text) {
  return detail::or_out_of_memory("the scene", [&]() -> Result<TurnScene> {
    TurnSketch sketch;
    GW_TRY(detail::read_json_object(text, [&](JsonValue json) { sketch.read(std::move(json)); }));
    auto& [size, grid, unit, options, layers, name] = sketch;
    Result<World> world = World::create(size.width, size.height, {grid});
    if (!world) return world.error();
    GW_TRY(detail::check_unit(unit, detail::WorldState::of(*world)));
    auto stored = std::make_unique<TurnLayers>(*world);
    for (const auto& [layer, values] : layers) {
      if (!values.empty()) GW_TRY(stored->assign(layer, values));
    }
    options.layers = stored.get();
    return TurnScene{*std::move(world), std::move(stored), std::move(unit), std::move(options),
                     std::move(name)};
  });
}

Result<TurnScene> read_turn_scene(const std::filesystem::path& path,
                                  const TurnSceneOptions& options) {
  return detail::parse_file(path, options.max_file_bytes, parse_turn_scene);
}

}  // namespace gridwend
