#pragma once

// The types and functions that api/ names where a Python call is more than its C++ namesake.

#include "field_helpers.hpp"
#include "io/file.hpp"
#include "path_helpers.hpp"
#include "turn_helpers.hpp"

namespace gridwend::python {

/// One member of each of `items`.
template <class Items, class Member>
Cells column_of(const Items& items, Member member) {
  Cells cells(items.size());
  std::ranges::transform(items, cells.begin(), member);
  return cells;
}

inline auto neighbours_on(const Geometry& geometry, Cell cell) {
  accepted(geometry, cell);
  const Grid& grid = geometry.grid;
  return geometry.bounds ? grid.neighbours(cell, *geometry.bounds) : grid.neighbours(cell);
}

// Trees

inline std::span<const Teams> masks_of(const std::optional<Copy<Teams>>& teams) {
  return teams ? teams->span() : std::span<const Teams>();
}

inline std::vector<Object> objects_at(const Points& places, float radius,
                                      std::optional<Teams> teams) {
  std::vector<Object> objects(places.size());
  for (std::size_t i = 0; i < places.size(); ++i)
    objects[i] = {places[i], radius, teams.value_or(all_teams)};
  return objects;
}

// Worlds

inline std::vector<TerrainEdit> edits_of(const Cells& cells, const Copy<std::uint16_t>& terrain) {
  const std::span<const std::uint16_t> values = terrain.span();
  if (values.size() != 1 && values.size() != cells.size()) {
    refuse(detail::fail(ErrorCode::invalid_argument, "there are ", cells.size(), " cells but ",
                        values.size(), " terrains"));
  }
  std::vector<TerrainEdit> edits(cells.size());
  for (std::size_t i = 0; i < edits.size(); ++i)
    edits[i] = {cells[i], Terrain(values[values.size() == 1 ? 0 : i])};
  return edits;
}

inline Array<std::uint16_t> terrain_array(const BoundWorld& self, int floor) {
  const Rect bounds = self.home->bounds(floor);
  auto array = Array<std::uint16_t>::over(bounds);
  take(self.value.copy_terrain(bounds, array.span(), floor));
  return array;
}

inline Array<int> labels_of(Bound<RegionMap>& self, int floor) {
  auto labels = Array<int>::over(self.home->bounds(floor));
  take(self.value.copy_labels(labels.span(), floor));
  return labels;
}

inline int add_endless_floor(BoundWorld& self) {
  const int floor = take(self.value.add_endless_floor());
  self.home->count_floors();
  return floor;
}

inline void remove_floor(BoundWorld& self, int floor) {
  take(self.value.remove_floor(floor));
  self.home->count_floors();
}

inline void copy_world_from(BoundWorld& self, const World& other) {
  perform([&] { return self.value.copy_from(other); });
  self.home->count_floors();
}

// Sight

inline void compute_view(BoundSight& self, Cell eye, const SightOptions& options) {
  take(self.value.compute(eye, options));
  self.value.loaded.reset();
  self.eye = eye;
  self.bounds = self.home->world.bounds(eye.floor).value_or(detail::Lattice::endless_bounds);
}

inline BoundSight new_sight(const BoundWorld& world, Cell eye, const SightOptions& options) {
  BoundSight sight(world.home, Sight(world.value));
  compute_view(sight, eye, options);
  return sight;
}

inline Array<bool> mask_of(const BoundSight& self) {
  if (self.bounds == detail::Lattice::endless_bounds)
    refuse(detail::no_array_covers(self.eye.floor));
  auto mask = Array<bool>::over(self.bounds);
  if (!self.value.loaded) {
    take(self.value.copy_mask({reinterpret_cast<std::uint8_t*>(mask.data()), mask.span().size()}));
    return mask;
  }
  const auto [left, top, width, height] = self.bounds;
  std::ranges::fill(mask.span(), false);
  for (const Cell cell : self.value.loaded->in_order)
    mask.data()[std::size_t(cell.y - top) * width + (cell.x - left)] = true;
  return mask;
}

inline Array<bool> sees_each(const Sight& sight, Cell start, const Cells& ends,
                             const SightOptions& options) {
  return Array<bool>::of(ends, [&](Cell end) { return take(sight.sees(start, end, options)); });
}

/// Setting options counts as a change, which a save would show, so the defaults are not set again.
inline Crowd crowd_with(const World& world, const CrowdOptions& options) {
  Crowd crowd(world);
  if (options != crowd.options()) take(crowd.set_options(options));
  return crowd;
}

// Scenes

inline BoundScene parse_scene(const std::string& text, const std::string& place = "") {
  Result<ChaseScene> scene = parse_chase_scene(text);
  if (!scene) refuse({scene.error().code, place + scene.error().message});
  return {{*std::move(scene)}, text};
}

inline BoundScene read_scene(const std::filesystem::path& path, const ChaseFileOptions& options) {
  const std::string text = take(detail::read_file(path, options.max_file_bytes));
  return parse_scene(text, detail::name_of(path) + ": ");
}

inline auto play_tick(BoundScene& self) {
  take(self.value.advance());
  ++self.ticks;
  return self.value.pursuit().events();
}

// Maps

template <>
struct Convert<FileReader> : ConvertCallback<FileReader> {
  static FileReader from(nb::handle source) {
    const auto read = Call::reader().wrap<Bytes, std::filesystem::path>(source, {});
    if (!read) return {};
    return [read](const std::filesystem::path& file) { return Result(read(file).bytes); };
  }
};

template <>
struct Convert<std::vector<MapRule>> : ConvertMapping<MapRule, std::string, Terrain> {};

template <>
struct Convert<std::vector<PropertyRule>> : ConvertMapping<PropertyRule, std::string, std::string> {
};

/// Cells, or the name of a place.
struct Start {
  Cells cells;
  std::optional<std::string> place = {};
};

template <>
struct Convert<Start> {
  static constexpr auto annotation = const_name("str | ") + Convert<Ends>::annotation;
  static Start from(nb::handle source) {
    if (PyUnicode_Check(source.ptr())) return {{}, from_python<std::string>(source)};
    return {one_or_many_cells(source)};
  }
};

/// A glyph maps to a terrain, or to a terrain and the name of a place.
template <>
struct Convert<std::vector<Glyph>> {
  static constexpr auto annotation =
      const_name("collections.abc.Mapping[str, int | tuple[int, str]]");
  static std::vector<Glyph> from(nb::handle source) {
    std::vector<Glyph> glyphs;
    for (const nb::handle item : read_pairs(source)) {
      Glyph& glyph = glyphs.emplace_back(Glyph{from_python<std::string>(item[0])});
      const nb::object meaning = item[1];
      if (PyIndex_Check(meaning.ptr()) != 0) {
        glyph.terrain = from_python<Terrain>(meaning);
      } else {
        std::tie(glyph.terrain, glyph.place) =
            from_python<std::pair<Terrain, std::string>>(meaning);
      }
    }
    return glyphs;
  }
};

}  // namespace gridwend::python
