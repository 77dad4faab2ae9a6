#include "bound.hpp"
#include "gridwend/io/map_file.hpp"

GW_RECORD(LoadLimits, max_load_bytes, max_files, max_decoded_cells, max_values, max_layers,
          max_levels, max_nesting, max_markup_depth, max_reference_depth);
GW_RECORD(MapLayer, name, cells, level);
GW_RECORD(Place, name, cell, class_name);

namespace gridwend::python {
namespace {

using std::filesystem::path;
using Reader = Callback<Bytes(path)>;

/// A terrain, or a terrain and the name of a place.
struct Meaning {
  Terrain terrain = Terrain::floor;
  std::string place = {};
};

struct LegendEntry {
  std::string text;
  Meaning meaning;
};

/// `file.world` has been moved into `world`.
struct BoundMap {
  Ref<BoundWorld> world;
  MapFile file;

  template <class T>
  Shown<T> show(T value) const {
    return {std::move(value), world.object->has_floors()};
  }
};

}  // namespace

template <>
inline constexpr auto callback_name<Bytes(path)> = const_name("gridwend.records.FileReader");

template <>
struct Convert<Meaning> {
  static constexpr auto annotation = const_name("int | tuple[int, str]");
  static Meaning from(nb::handle source) {
    if (PyIndex_Check(source.ptr()) != 0) return {from_python<Terrain>(source)};
    const auto [terrain, place] = from_python<std::pair<Terrain, std::string>>(source);
    return {terrain, place};
  }
};

template <>
struct Convert<std::vector<LegendEntry>> : ConvertMapping<LegendEntry, std::string, Meaning> {};
template <>
struct Convert<std::vector<MapRule>> : ConvertMapping<MapRule, std::string, Terrain> {};

namespace {

std::vector<Glyph> glyphs_of(const std::vector<LegendEntry>& legend) {
  std::vector<Glyph> glyphs(legend.size());
  std::ranges::transform(legend, glyphs.begin(), [](const LegendEntry& entry) {
    return Glyph{entry.text, entry.meaning.terrain, entry.meaning.place};
  });
  return glyphs;
}

BoundWorld for_python(World world) { return BoundWorld(std::move(world)); }

BoundMap for_python(MapFile file) {
  Ref<BoundWorld> world = adopt(BoundWorld(std::move(file.world)));
  return {std::move(world), std::move(file)};
}

template <class T>
using Given = const std::optional<T>&;

/// Defines `load(arguments..., options)`, with the options as keywords.
template <class... Arguments, class Load, class... Names>
void define_loader(nb::module_& module, const char* name, const char* doc, Load load,
                   const Names&... names) {
  const auto function = [load](const Arguments&... arguments, Given<Grid> grid, Given<Mover> mover,
                               Given<std::vector<LegendEntry>> legend, int stair_steps,
                               Given<std::vector<MapRule>> rules, bool guess, bool require_walls,
                               const std::string& cost_property, Given<double> cost_scale,
                               Given<path> project, const std::string& world,
                               const std::string& level, const Reader& reader, Given<path> root,
                               Given<WorldLimits> limits, Given<LoadLimits> load_limits,
                               std::uint64_t max_file_bytes) {
    MapOptions options{.grid = grid,
                       .mover = or_default(mover),
                       .legend = glyphs_of(or_default(legend)),
                       .stair_steps = stair_steps,
                       .rules = or_default(rules),
                       .guess = guess,
                       .require_walls = require_walls,
                       .cost_property = cost_property,
                       .cost_scale = cost_scale,
                       .project = or_default(project),
                       .world = world,
                       .level = level,
                       .root = or_default(root),
                       .limits = or_default(limits),
                       .load_limits = or_default(load_limits),
                       .max_file_bytes = max_file_bytes};
    Call call;
    if (const auto read = call.wrap(reader, Bytes{}))
      options.reader = [read](const path& file) -> Result<std::string> { return read(file).bytes; };
    return for_python(call.run(Pace::lengthy, Uses(), [&] { return load(arguments..., options); }));
  };
  module.def(name, function, names..., nb::kw_only(), maybe("grid"), maybe("mover"),
             maybe("legend"), "stair_steps"_a = 1, maybe("rules"), "guess"_a = true,
             "require_walls"_a = true, "cost_property"_a = "", maybe("cost_scale"),
             maybe("project"), "world"_a = "", "level"_a = "", maybe("reader"), maybe("root"),
             maybe("limits"), maybe("load_limits"),
             "max_file_bytes"_a = MapOptions().max_file_bytes, doc);
}

template <auto Member>
auto part_of_map(const BoundMap& self) {
  return self.show(self.file.*Member);
}

void bind_map_file(nb::module_& module) {
  nb::class_<BoundMap> type(module, "MapFile", "A world, and what else its file holds.");
  type.def_prop_ro(
      "world", [](const BoundMap& self) { return self.world; }, "The world.");
  type.def_prop_ro("format", part_of_map<&MapFile::format>,
                   "'text', 'movingai', 'csv', 'tiled' or 'ldtk'.");
  type.def_prop_ro("layers", part_of_map<&MapFile::layers>, "The tile or IntGrid layers.");
  type.def_prop_ro("places", part_of_map<&MapFile::places>, "Named glyphs, objects and entities.");
  type.def_prop_ro("wall_rule", part_of_map<&MapFile::wall_rule>,
                   "What was taken for walls and costs, in words.");
  type.def_prop_ro("floor_names", part_of_map<&MapFile::floor_names>,
                   "In LDtk, the world and the depth or level of each floor.");
  type.def(
      "find",
      [](const BoundMap& self, const std::string& name) {
        return self.show(take(self.file.find(name)));
      },
      "name"_a, "The cells of the places with this name, or else this class.");
}

}  // namespace

void bind_maps(nb::module_& module) {
  bind_map_file(module);
  define_loader<path>(
      module, "read_map",
      "Read a text, Moving AI, CSV, Tiled or LDtk map.\n\n"
      "`legend` maps a glyph to a terrain, or to a terrain and the name of a place. `rules` maps "
      "a\n"
      "pick, such as 'layer:Walls' or 'class:mud', to a terrain. `reader(path)` stands in for the\n"
      "disk, and a map may name no file outside `root`.",
      [](const path& file, const MapOptions& options) { return read_map(file, options); },
      "path"_a);
  define_loader<path>(
      module, "load_map", "`read_map`, for only the world. ",
      [](const path& file, const MapOptions& options) { return load_map(file, options); },
      "path"_a);
  define_loader<Bytes, std::string>(
      module, "parse_map",
      "`read_map` from memory. The files that it names come from `reader` or `root`.",
      [](const Bytes& text, const std::string& name, const MapOptions& options) {
        return read_map(MapBytes{text.bytes, name}, options);
      },
      "text"_a, "name"_a = "the map");
}

}  // namespace gridwend::python
