#include "capi/world.hpp"
#include "gridwend/capi/io.h"
#include "gridwend/io/map_file.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_map {
  std::shared_ptr<MapFile> file;
};

namespace {

std::string text_of(const char* text) { return text != nullptr ? text : ""; }

std::filesystem::path path_of(const char* text) {
  const std::string bytes = text_of(text);
  return std::u8string(bytes.begin(), bytes.end());
}

FileReader reader_of(gw_file_reader read, void* user) {
  if (read == nullptr) return {};
  return [=](const std::filesystem::path& path) -> Result<std::string> {
    const std::u8string spelt = path.generic_u8string();
    const std::string name(spelt.begin(), spelt.end());
    const char* bytes = nullptr;
    size_t size = 0;
    if (read(user, name.c_str(), &bytes, &size) == 0 || (bytes == nullptr && size > 0))
      return detail::fail(ErrorCode::file_error, "the game's reader has no ", name);
    return std::string(bytes, bytes + size);
  };
}

Glyph glyph_of(const gw_glyph& glyph) {
  return {text_of(glyph.text), terrain_of(glyph.terrain), text_of(glyph.place)};
}

MapRule rule_of(const gw_map_rule& rule) { return {text_of(rule.pick), terrain_of(rule.terrain)}; }

MapOptions map_options(const gw_map_options* options) {
  if (options == nullptr) return {};
  return {.grid = options->grid != nullptr ? std::optional(from_c(*options->grid)) : std::nullopt,
          .mover = from_c(given(options->mover, gw_mover_defaults)),
          .legend = converted(GW_LIST(options->legend, options->legend_count), glyph_of),
          .stair_steps = options->stair_steps,
          .rules = converted(GW_LIST(options->rules, options->rule_count), rule_of),
          .guess = options->guess != 0,
          .require_walls = options->require_walls != 0,
          .cost_property = text_of(options->cost_property),
          .cost_scale = options->cost_scale == double{GW_UNSET}
                            ? std::nullopt
                            : std::optional(options->cost_scale),
          .project = path_of(options->project),
          .world = text_of(options->world),
          .level = text_of(options->level),
          .reader = reader_of(options->reader, options->user),
          .root = path_of(options->root),
          .limits = from_c(options->limits),
          .load_limits = std::bit_cast<LoadLimits>(options->load_limits),
          .max_file_bytes = options->max_file_bytes};
}

}  // namespace

void gw_map_options_defaults(gw_map_options* options) {
  const MapOptions usual;
  if (options == nullptr) return;
  *options = {to_c(usual.limits),   std::bit_cast<gw_load_limits>(usual.load_limits),
              usual.max_file_bytes, GW_UNSET,
              usual.stair_steps,    usual.guess,
              usual.require_walls};
}

gw_status gw_load_map(const char* path, const gw_map_options* options, gw_world** world) {
  return guarded(
      [&] { hand_over(checked(load_map(path_of(&GW_AT(path)), map_options(options))), world); });
}

gw_status gw_read_map(const char* path, const char* bytes, size_t size,
                      const gw_map_options* options, gw_map** map) {
  return guarded([&] {
    gw_map*& made = GW_AT(map);
    required(path, "path");
    MapFile file =
        checked(bytes != nullptr ? read_map(MapBytes{{bytes, size}, path}, map_options(options))
                                 : read_map(path_of(path), map_options(options)));
    made = new gw_map{std::make_shared<MapFile>(std::move(file))};
  });
}

void gw_map_free(gw_map* map) { delete map; }

gw_status gw_map_world(const gw_map* map, gw_world** world) {
  return guarded([&] {
    gw_world*& made = GW_AT(world);
    const std::shared_ptr<MapFile>& file = GW_AT(map).file;
    made = new gw_world{{file, &file->world}};
  });
}

gw_status gw_map_get_info(const gw_map* map, gw_map_info* info) {
  return guarded([&] {
    const MapFile& file = *GW_AT(map).file;
    GW_AT(info) = {file.format.c_str(), file.wall_rule.c_str()};
  });
}

gw_status gw_map_layers(const gw_map* map, gw_map_layer* out, size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(GW_AT(map).file->layers, [](const MapLayer& layer) {
      return gw_map_layer{layer.cells, layer.name.c_str(), layer.level.c_str()};
    });
  });
}

gw_status gw_map_places(const gw_map* map, gw_place* out, size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(GW_AT(map).file->places, [](const Place& place) {
      return gw_place{place.name.c_str(), place.class_name.c_str(), to_c(place.cell)};
    });
  });
}

gw_status gw_map_floor_names(const gw_map* map, const char** out, size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(GW_AT(map).file->floor_names, [](const std::string& name) {
      return name.c_str();
    });
  });
}

gw_status gw_map_find(const gw_map* map, const char* name, gw_cell* out, size_t capacity,
                      size_t* count) {
  return guarded(
      [&] { Buffer(out, capacity, count).fill(checked(GW_AT(map).file->find(&GW_AT(name)))); });
}
