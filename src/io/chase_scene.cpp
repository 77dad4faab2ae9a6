#include "gridwend/io/chase_scene.hpp"

#include <map>
#include <set>

#include "base/errors.hpp"
#include "io/scene_grid.hpp"
#include "io/text.hpp"
#include "world/fit.hpp"

namespace gridwend {

using detail::concat;
using detail::JsonValue;

namespace {

// Each kind keeps moves for the whole world, and a field for each mouth.
constexpr std::int64_t most_scene_kinds = 64;
constexpr std::int64_t most_scene_ways = 1'024;
constexpr std::int64_t most_field_cells = 1 << 27;
constexpr std::int64_t most_scene_cells = 1 << 22;

/// Things that the rest of a scene refers to by name.
template <class Value>
class Names {
 public:
  explicit Names(std::string_view noun) : noun_(noun) {}

  void add(const JsonValue& name, Value value) {
    const auto text = name.get<std::string>();
    if (name && !values_.emplace(text, value).second)
      name.refuse(concat("there is already a ", noun_, " called ", detail::in_quotes(text)));
  }

  Value find(const JsonValue& name) const {
    const auto text = name.get<std::string>();
    if (values_.contains(text)) return values_.at(text);
    name.refuse(concat("there is no ", noun_, " called ", detail::in_quotes(text)));
    return {};
  }

 private:
  std::string_view noun_;
  std::map<std::string, Value> values_;
};

template <class T>
using Settings = std::initializer_list<std::pair<std::string_view, T*>>;

void read_settings(JsonValue& json, Settings<int> numbers, Settings<bool> flags = {}) {
  for (const auto& [key, number] : numbers) json[key].read(*number);
  for (const auto& [key, flag] : flags) json[key].read(*flag);
  json.finish();
}

Measures read_measures(JsonValue json) {
  Measures measures;
  read_settings(json, {{"cell_size", &measures.cell_size},
                       {"floor_height", &measures.floor_height},
                       {"crawl_height", &measures.crawl_height},
                       {"crawl_width", &measures.crawl_width},
                       {"widest_croucher", &measures.widest_croucher},
                       {"tallest_croucher", &measures.tallest_croucher},
                       {"crouched_height", &measures.crouched_height},
                       {"crouch_pace", &measures.crouch_pace},
                       {"duct_pace", &measures.duct_pace},
                       {"spiral_pace", &measures.spiral_pace},
                       {"fall_speed", &measures.fall_speed},
                       {"hatch_time", &measures.hatch_time}});
  return measures;
}

PursuitOptions read_chase_options(JsonValue json) {
  PursuitOptions options;
  read_settings(json, {{"call_interval", &options.call_interval},
                       {"boarding_time", &options.boarding_time},
                       {"lift_patience", &options.lift_patience},
                       {"crawl_patience", &options.crawl_patience},
                       {"ambush_reach", &options.ambush_reach}});
  return options;
}

Body read_body(JsonValue& json) {
  Body body;
  read_settings(json,
                {{"width", &body.width},
                 {"height", &body.height},
                 {"move_speed", &body.move_speed},
                 {"climb_speed", &body.climb_speed},
                 {"hover_height", &body.hover_height}},
                {{"flies", &body.flies},
                 {"climbs", &body.climbs},
                 {"opens_hatches", &body.opens_hatches},
                 {"drops", &body.drops}});
  return body;
}

std::vector<Cell> read_cells(const JsonValue& json) {
  std::vector<Cell> cells;
  for (const JsonValue& cell : json.items()) cells.push_back(cell.get<Cell>());
  return cells;
}

Result<void> check_field_cells(const World& world) {
  std::set<Cell> mouths;
  for (const WayId id : world.ways()) mouths.insert({world.way(id)->from, world.way(id)->to});
  std::int64_t cells = 0;
  for (const Cell mouth : mouths) {
    const Rect bounds = *world.bounds(mouth.floor);
    cells += std::int64_t{bounds.width + 15} * (bounds.height + 15);
  }
  cells *= std::ssize(world.movers()) - 1;
  if (cells <= most_field_cells) return {};
  return detail::fail(ErrorCode::too_large, "a field for each kind and mouth comes to ", cells,
                      " cells, past the limit of ", most_field_cells);
}

/// Calls `visit` for each item of a list, up to the first error.
template <class Visit>
void for_each_item(const JsonValue& list, std::int64_t most, Visit&& visit) {
  std::vector<JsonValue> items = list.items();
  if (std::ssize(items) > most)
    list.refuse(concat("it is past the limit of ", most, " items"), ErrorCode::too_large);
  for (JsonValue& item : items) {
    if (item) visit(item);
  }
}

}  // namespace

class ChaseSceneReader {
 public:
  /// Empty if there was an error.
  std::optional<ChaseScene> read(JsonValue json) {
    Result<World> world = World::empty({.grid = detail::read_scene_grid(json["grid"]),
                                        .limits = {.max_cells = most_scene_cells},
                                        .measures = read_measures(json["measures"])});
    if (!json.accept(world)) return std::nullopt;
    for_each_item(json.required("floors"), max_hunters,
                  [&](JsonValue& one) { add_floor(one, *world); });
    for_each_item(json["kinds"], most_scene_kinds, [&](JsonValue& one) { add_kind(one, *world); });
    for_each_item(json["ways"], most_scene_ways, [&](JsonValue& one) { add_way(one, *world); });
    for_each_item(json["lifts"], most_scene_ways, [&](JsonValue& one) { add_lift(one, *world); });
    json.accept(check_field_cells(*world));
    Result<Pursuit> pursuit = Pursuit::create(*world, read_chase_options(json["options"]));
    if (!json.accept(pursuit)) return std::nullopt;

    ChaseScene scene(*std::move(world), *std::move(pursuit));
    json["name"].read(scene.name_);
    json["tick"].read(scene.tick_);
    json["duration"].read(scene.duration_);
    json.accept(
        detail::check_bounds("", {{"tick", scene.tick_, 10, 1'000},
                                  {"duration", scene.duration_.value_or(0), 0, max_time_step}}));
    place_party(json.required("party"), scene);
    for_each_item(json["hunters"], max_hunters, [&](JsonValue& one) { add_hunter(one, scene); });
    for_each_item(json["script"], max_hunters, [&](JsonValue& one) { add_cue(one, scene); });
    json.finish();
    return scene;
  }

 private:
  static void add_floor(JsonValue& json, World& world) {
    const std::vector<JsonValue> rows = json.required("rows").items();
    const std::size_t width = rows.empty() ? 0 : rows[0].get<std::string>().size();
    std::vector<int> costs;
    std::vector<Rect> crawls;
    for (const JsonValue& row : rows) {
      const auto glyphs = row.get<std::string>();
      if (const std::size_t x = glyphs.find_first_not_of("#.~123456789"); x != std::string::npos)
        row.refuse(concat("column ", x, " is not '#', '.', '~' or a cost from 1 to 9"));
      if (glyphs.size() != width)
        row.refuse(concat("it has ", glyphs.size(), " cells, but the first row has ", width));
      for (const char glyph : glyphs)
        costs.push_back(glyph == '#' ? 0 : glyph == '.' || glyph == '~' ? 1 : glyph - '0');
      for (std::size_t x = 0; (x = glyphs.find('~', x)) != std::string::npos;) {
        const std::size_t end = std::min(glyphs.find_first_not_of('~', x), glyphs.size());
        crawls.push_back({int(x), int(&row - rows.data()), int(end - x), 1});
        x = end;
      }
    }
    const Result<int> floor = world.add_floor({0, 0, int(width), int(rows.size())}, costs);
    if (!json.accept(floor) || !json) return;
    for (const Rect run : crawls) world.fill_crawl(run, true, *floor).value();
    if (const JsonValue elevation = json["elevation"])
      elevation.accept(world.set_elevation(*floor, elevation.get<int>()));
    json.finish();
  }

  void add_kind(JsonValue& json, World& world) {
    const JsonValue name = json.required("name");
    const Result<MoverId> mover = world.add_mover({.body = read_body(json)});
    if (json.accept(mover)) kinds_.add(name, *mover);
  }

  void add_way(JsonValue& json, World& world) {
    constexpr std::string_view covers[] = {"none", "open", "shut"};
    const JsonValue name = json["name"];
    Way way{json.required("from").get<Cell>(), json.required("to").get<Cell>()};
    json["kind"].read_name(way.kind, WayKind::vent);
    way.cover = Cover(json["cover"].choice(covers));
    read_settings(json, {{"steps", &way.steps}, {"opening", &way.opening}, {"length", &way.length}},
                  {{"one_way", &way.one_way}});
    const Result<WayId> id = world.add_way(way);
    if (json.accept(id)) ways_.add(name, *id);
  }

  void add_lift(JsonValue& json, World& world) {
    const JsonValue name = json["name"];
    Lift lift{read_cells(json.required("stops")), read_cells(json["shaft"])};
    read_settings(json, {{"speed", &lift.speed},
                         {"door_time", &lift.door_time},
                         {"door_width", &lift.door_width},
                         {"car_length", &lift.car_length},
                         {"rider_gap", &lift.rider_gap}});
    const Result<LiftId> id = world.add_lift(lift);
    if (json.accept(id)) lifts_.add(name, *id);
    if (std::ssize(world.ways()) > most_scene_ways) {
      json.refuse(concat("with a way for each pair of stops, it is past the limit of ",
                         most_scene_ways, " ways"),
                  ErrorCode::too_large);
    }
  }

  static void place_party(JsonValue json, ChaseScene& scene) {
    const auto cell = json.required("at").get<Cell>();
    read_settings(json, {{"speed", &scene.party_speed_}});
    json.accept(detail::check_bounds("", {{"speed", scene.party_speed_}}));
    json.accept(scene.pursuit_.move_party(cell));
    if (!scene.world_.entry_cost(cell)) json.refuse(concat(cell, " is a wall"));
  }

  void add_hunter(JsonValue& json, ChaseScene& scene) {
    const JsonValue name = json.required("name");
    Hunter hunter{json.required("at").get<Cell>(), kinds_.find(json.required("kind"))};
    json["home"].read(hunter.home);
    hunter.tag = scene.hunter_names_.size();
    const JsonValue vent = json["waits_in"];
    read_settings(json, {}, {{"hunting", &hunter.hunting}});
    const Result<HunterId> id = scene.pursuit_.add(hunter);
    if (!json.accept(id)) return;
    hunters_.add(name, *id);
    scene.hunter_names_.push_back(name.get<std::string>());
    if (vent) vent.accept(scene.pursuit_.lie_in_wait(*id, ways_.find(vent)));
  }

  void add_cue(JsonValue& json, ChaseScene& scene) const {
    using enum ChaseCue::Kind;
    constexpr std::string_view verbs[] = {"wait", "walk", "take",    "ride", "open",
                                          "shut", "hunt", "go_home", "kill"};
    ChaseCue cue{ChaseCue::Kind(json.required("do").choice(verbs))};
    cue.text = concat(verbs[int(cue.kind)], ' ');
    const auto named = [&](const auto& names, std::string_view key) {
      const JsonValue name = json.required(key);
      cue.text += name.get<std::string>();
      return names.find(name);
    };
    if (cue.kind == wait) {
      json.required("ms").read(cue.time);
      json.accept(detail::check_bounds("", {{"ms", cue.time, 0, max_time_step}}));
      cue.text += concat(cue.time, " ms");
    } else if (cue.kind == walk) {
      json.required("to").read(cue.cell);
      cue.text += concat("to ", cue.cell);
    } else if (cue.kind == ride) {
      cue.lift = named(lifts_, "lift");
      json.required("floor").read(cue.cell.floor);
      cue.text += concat(" to floor ", cue.cell.floor);
    } else if (cue.kind < hunt) {
      cue.way = named(ways_, "way");
    } else {
      cue.hunter = named(hunters_, "who");
    }
    json.finish();
    scene.script_.push_back(std::move(cue));
  }

  Names<MoverId> kinds_{"kind"};
  Names<WayId> ways_{"way"};
  Names<LiftId> lifts_{"lift"};
  Names<HunterId> hunters_{"hunter"};
};

Result<ChaseScene> parse_chase_scene(std::string_view text) {
  std::optional<ChaseScene> scene;
  GW_TRY(detail::read_json_object(
      text, [&](JsonValue json) { scene = ChaseSceneReader().read(std::move(json)); }));
  return *std::move(scene);
}

Result<ChaseScene> read_chase_scene(const std::filesystem::path& path,
                                    const ChaseFileOptions& options) {
  return detail::parse_file(path, options.max_file_bytes, parse_chase_scene);
}

}  // namespace gridwend
