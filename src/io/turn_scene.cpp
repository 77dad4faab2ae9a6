#include "gridwend/io/turn_scene.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "io/json_value.hpp"
#include "io/text.hpp"
#include "turns/checks.hpp"

namespace gridwend {
namespace {

using detail::concat;
using detail::fail;
using detail::in_quotes;
using Json = nlohmann::json;

constexpr int lowest = std::numeric_limits<int>::min();
constexpr int highest = std::numeric_limits<int>::max();

/// Reads the fields of a scene. After the first error it gives harmless values and keeps the error.
class Fields {
 public:
  explicit Fields(const Json& scene) : scene_(scene) {}

  const Result<void>& status() const { return status_; }

  template <class... Parts>
  void refuse(const Parts&... parts) {
    if (status_) status_ = fail(ErrorCode::bad_format, parts...);
  }

  /// Null if it is absent or null.
  const Json* find(const char* key) const {
    const auto found = scene_.find(key);
    return found != scene_.end() && !found->is_null() ? &*found : nullptr;
  }

  void require(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      if (find(key) == nullptr) refuse(key, " is missing");
    }
  }

  std::optional<int> number(const char* key, int least = lowest) {
    const Json* value = find(key);
    return value != nullptr ? std::optional(whole(*value, least, key)) : std::nullopt;
  }

  bool flag(const char* key) {
    const Json* value = find(key);
    if (value != nullptr && !value->is_boolean()) refuse(key, " must be true or false");
    return value != nullptr && *value == true;
  }

  std::string text(const char* key) {
    const Json* value = find(key);
    if (value != nullptr && !value->is_string()) refuse(key, " must be a string");
    return value != nullptr && value->is_string() ? value->get<std::string>() : "";
  }

  /// The index of the field's word; 0 if it is absent.
  std::size_t choice(const char* key, std::initializer_list<std::string_view> words) {
    if (find(key) == nullptr) return 0;
    const std::string word = text(key);
    const auto* found = std::find(words.begin(), words.end(), word);
    if (found != words.end()) return found - words.begin();
    std::string listed;
    for (const std::string_view option : words)
      listed += concat(listed.empty() ? "" : ", ", option);
    refuse(key, " is ", in_quotes(word), ", not one of ", listed);
    return 0;
  }

  Cell cell(const char* key) {
    const Json* pair = find(key);
    if (pair != nullptr && pair->is_array() && pair->size() == 2) {
      return {whole((*pair)[0], lowest, key, "[0]"), whole((*pair)[1], lowest, key, "[1]")};
    }
    refuse(key, " must be [x, y]");
    return {};
  }

  /// Rows of numbers, one after another. Empty if the field is absent.
  std::vector<int> numbers(const char* key, Rect size, int least) {
    std::vector<int> values;
    for_each_row(key, size, [&](const Json& row, int y) {
      if (!row.is_array()) return refuse(key, "[", y, "] must be a list of numbers");
      check_length(key, y, row.size(), size);
      for (std::size_t x = 0; x < row.size(); ++x) {
        values.push_back(whole(row[x], least, key, "[", y, "][", x, "]"));
      }
    });
    return values;
  }

  /// Rows of text, each letter read as its place in `letters`, modulo `period`.
  std::vector<int> marks(const char* key, Rect size, std::string_view letters, int period) {
    std::vector<int> values;
    for_each_row(key, size, [&](const Json& row, int y) {
      if (!row.is_string()) return refuse(key, "[", y, "] must be a string");
      const auto& line = row.get_ref<const std::string&>();
      if (const std::size_t x = line.find_first_not_of(letters); x != std::string::npos) {
        return refuse(key, "[", y, "][", x, "] is not one of ", in_quotes(letters));
      }
      check_length(key, y, line.size(), size);
      for (const char letter : line) values.push_back(int(letters.find(letter)) % period);
    });
    return values;
  }

 private:
  template <class... Place>
  int whole(const Json& value, int least, const Place&... place) {
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (number != std::floor(number) || number < lowest || number > highest) {
      refuse(place..., " must be a whole number of 32 bits");
    } else if (number < least) {
      refuse(place..., " must be ", least, " or more, not ", int(number));
    }
    return status_ ? int(number) : 0;
  }

  template <class Visit>
  void for_each_row(const char* key, Rect size, Visit&& visit) {
    const Json* rows = find(key);
    if (rows == nullptr) return;
    if (!rows->is_array()) return refuse(key, " must be a list of rows");
    if (rows->size() != std::size_t(size.height)) {
      return refuse(key, " has ", rows->size(), " rows, but height is ", size.height);
    }
    for (int y = 0; y < size.height && status_; ++y) visit((*rows)[y], y);
  }

  void check_length(const char* key, int y, std::size_t length, Rect size) {
    if (length == std::size_t(size.width)) return;
    refuse(key, "[", y, "] has ", length, " tiles, but width is ", size.width);
  }

  const Json& scene_;
  Result<void> status_;
};

enum Mode : std::size_t { by_layers, plain, danger, fuel };

Grid read_grid(Fields& fields) {
  // From "hex-odd-r" on, these are in the order of `Layout`.
  const std::size_t kind =
      fields.choice("grid", {"8", "4", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"});
  return {.layout = kind > 1 ? Layout(kind - 1) : Layout::square,
          .neighbourhood = kind == 1 ? Neighbourhood::four : Neighbourhood::eight,
          .corners = Corners::always,
          .wrap = Wrap(fields.choice("wrap", {"none", "x", "y", "xy"}))};
}

Result<TurnScene> build(const Json& json) {
  Fields fields(json);
  fields.require({"width", "height", "start", "move_rate", "cost"});
  const Rect size{0, 0, fields.number("width", 1).value_or(0),
                  fields.number("height", 1).value_or(0)};
  const std::size_t mode = fields.choice("mode", {"auto", "plain", "danger", "fuel"});
  const bool has_fuel = mode == fuel || (mode == by_layers && (fields.find("reserve") != nullptr ||
                                                               fields.find("refuel") != nullptr));
  Unit unit{fields.cell("start"), fields.number("move_rate").value_or(0),
            fields.number("moves_left")};
  const int tank = fields.number("fuel", 1).value_or(1);
  const std::optional<int> fuel_left = fields.number("fuel_left", 1);
  if (has_fuel) std::tie(unit.fuel, unit.fuel_left) = std::pair(tank, fuel_left);

  const TurnRules presets[] = {freeciv_rules(1), wesnoth_rules(), civilization5_rules()};
  TurnOptions options{presets[fields.choice("rules", {"freeciv", "wesnoth", "civilization5"})]};
  options.omniscient = fields.flag("omniscient");
  options.unknown_price = fields.number("unknown_cost");
  options.layers_show_through_fog = true;
  const Grid grid = read_grid(fields);
  std::string name = fields.text("name");

  std::vector<std::pair<TurnLayer, std::vector<int>>> layers{
      {TurnLayer::price, fields.numbers("cost", size, lowest)},
      {TurnLayer::extra_cost, fields.numbers("ec", size, 0)},
      {TurnLayer::reserve, fields.numbers("reserve", size, lowest)},
      {TurnLayer::behaviour, fields.marks("behaviour", size, ".XDP", 4)},
      {TurnLayer::zone, fields.marks("zoc", size, ".zuc", 3)},
      {TurnLayer::unknown, fields.marks("unknown", size, ".?", 2)}};
  std::vector<int> dangers = fields.marks("danger", size, ".!", 2);
  if (mode != plain) layers.emplace_back(TurnLayer::dangerous, std::move(dangers));
  const std::vector<int> refuels = fields.marks("refuel", size, ".R", 2);
  if (!fields.status()) return fields.status().error();
  for (std::size_t i = 0; i < refuels.size() && fields.find("reserve") == nullptr; ++i) {
    if (refuels[i] != 0)
      options.refuel_points.push_back({int(i % size.width), int(i / size.width)});
  }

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
}

}  // namespace

Result<TurnScene> parse_turn_scene(std::string_view text) {
  Json json;
  GW_TRY(detail::parse_json_object(text, json));
  if (json.contains("cases") && !json.contains("cost")) {
    return fail(ErrorCode::bad_format, "cases is a list of scenes; give one of them as the file");
  }
  return build(json);
}

Result<TurnScene> read_turn_scene(const std::filesystem::path& path,
                                  const TurnSceneOptions& options) {
  return detail::parse_file(path, options.max_file_bytes, parse_turn_scene);
}

}  // namespace gridwend
