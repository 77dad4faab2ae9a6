// The format is described at https://ldtk.io/json.

#include <algorithm>
#include <climits>
#include <cmath>

#include "io/cell_data.hpp"
#include "io/editor_world.hpp"
#include "io/ldtk_project.hpp"
#include "io/map_formats.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

/// What the rules make of one kind of IntGrid layer, on every level.
struct IntGridKind {
  std::string_view name;
  Verdict verdict;
  std::map<std::int64_t, Paint> paints;
  bool matters = false;
};

/// A layer of one level, in pixels on its floor.
struct LayerFrame {
  double x, y;
  int grid;
};

class LdtkPainter {
 public:
  LdtkPainter(MapLoad& load, const Node& root, EditorWorld& world)
      : load_(load), root_(root), world_(world), project_(read_ldtk_project(load, root)) {}

  void paint() {
    read_definitions();
    std::vector<std::vector<const LdtkLevel*>> floors(project_.floor_names.size());
    for (const LdtkLevel& level : project_.levels) floors[level.floor].push_back(&level);
    const std::vector<Rect> bounds = measure(floors);
    bare_ = world_.rules().settle_empty_cells(world_.rules().plain_floor());
    for (const LdtkLevel& level : project_.levels) survey(level);
    if (!load_.ok() || !world_.settle_rule()) return;
    for (std::size_t floor = 0; floor < floors.size() && load_.ok(); ++floor)
      add_floor(floors[floor], bounds[floor]);
    world_.file().floor_names = std::move(project_.floor_names);
  }

 private:
  /// A layer that has values must be an IntGrid that the project defines.
  bool is_int_grid(const Node& layer) {
    if (layer["__type"] != "IntGrid") {
      if (!trim(layer["intGridCsv"]).empty() || !layer.records("intGrid").empty())
        load_.refuse(layer, "a layer of the __type ", in_quotes(layer["__type"]), " has values");
      return false;
    }
    if (!kinds_.contains(layer["layerDefUid"]))
      load_.refuse(layer, "no IntGrid in defs has the uid ", in_quotes(layer["layerDefUid"]));
    return load_.ok();
  }

  Paint paint_of(const Node& place, IntGridKind& kind, std::int64_t value,
                 std::string_view name = {}) {
    if (const auto known = kind.paints.find(value); known != kind.paints.end())
      return known->second;
    if (!load_.spend_copy(place, kind.name.size())) return {};
    const Verdict own = world_.judge(place, {Subject::Kind::value, {}, name, kind.name, value});
    const Paint paint = world_.rules().paint(kind.verdict, own, Strength::ground);
    kind.matters |= paint.strength > Strength::ground;
    return kind.paints[value] = paint;
  }

  /// A cell of the world is one of the finest layer that the rules speak of.
  void read_definitions() {
    const Node* definitions = root_.find("defs");
    if (definitions == nullptr) return load_.refuse(root_, "defs is missing");
    std::pair<bool, int> finest{true, INT_MAX};
    for (const Node* layer : definitions->records("layers")) {
      if ((*layer)["__type"] != "IntGrid" && (*layer)["type"] != "IntGrid") continue;
      IntGridKind& kind = kinds_[(*layer)["uid"]];
      kind.name = (*layer)["identifier"];
      kind.verdict = world_.judge(*layer, {Subject::Kind::int_grid, {}, kind.name});
      std::int64_t position = 0;  // Early versions number the values by it.
      for (const Node* value : layer->records("intGridValues")) {
        paint_of(*value, kind, load_.whole(*value, "value", 1, UINT32_MAX, ++position),
                 (*value)["identifier"]);
      }
      finest = std::min(finest, {!kind.matters, load_.size(*layer, "gridSize")});
    }
    cell_size_ =
        kinds_.empty() ? int(load_.whole(root_, "defaultGridSize", 1, INT_MAX, 16)) : finest.second;
  }

  double nearest_cell(double pixels) const { return std::floor(pixels / cell_size_ + 0.5); }
  double cells_across(int pixels) const { return std::ceil(double(pixels) / cell_size_); }

  Rect area_of(const LdtkLevel& level) const {
    return {int(nearest_cell(level.x)), int(nearest_cell(level.y)), int(cells_across(level.width)),
            int(cells_across(level.height))};
  }

  std::vector<Rect> measure(const std::vector<std::vector<const LdtkLevel*>>& floors) {
    const WorldLimits& limits = load_.options().limits;
    if (std::ssize(floors) > limits.max_floors)
      load_.stop(nullptr, past_limit("there are too many floors", limits.max_floors, "max_floors"));
    std::vector<Rect> all;
    std::int64_t cells = 0;
    for (const std::vector<const LdtkLevel*>& levels : floors) {
      Extent extent;
      for (const LdtkLevel* level : levels) {
        const Rect area = area_of(*level);
        extent.add(area.x, area.y, area.width, area.height);
      }
      const Rect bounds = all.emplace_back(world_.bounds_of(extent).value_or(Rect{}));
      cells += std::int64_t((bounds.width + 15) / 16) * ((bounds.height + 15) / 16) * 256;
    }
    if (cells > limits.max_cells)
      load_.stop(nullptr, past_limit(concat("the floors have ", cells, " cells"), limits.max_cells,
                                     "max_cells"));
    return all;
  }

  LayerFrame frame_of(const LdtkLevel& level, const Node& layer) {
    const Rect area = area_of(level);
    return {double(area.x) * cell_size_ + load_.position(layer, "__pxTotalOffsetX"),
            double(area.y) * cell_size_ + load_.position(layer, "__pxTotalOffsetY"),
            load_.size(layer, "__gridSize")};
  }

  /// Row by row; empty after an error.
  std::span<const std::uint32_t> values_of(const Node& layer) {
    const std::size_t count =
        std::size_t(load_.size(layer, "__cWid")) * load_.size(layer, "__cHei");
    if (!load_.ok()) return {};
    if (const Node* list = layer.find("intGridCsv")) {
      const auto values = decoder_.decode({list->text, Packing::commas, count});
      return load_.accept(list, values) ? *values : std::span<const std::uint32_t>();
    }
    if (layer.find("intGrid") == nullptr) load_.refuse(layer, "intGridCsv is missing");
    Result<Zeroed<std::uint32_t>> values = zeroed<std::uint32_t>(count);
    if (!load_.accept(&layer, values)) return {};
    sparse_ = *std::move(values);
    for (const Node* cell : layer.records("intGrid")) {
      sparse_[load_.whole(*cell, "coordId", 0, std::int64_t(count) - 1)] =
          std::uint32_t(load_.whole(*cell, "v", -1, INT_MAX) + 1);
    }
    return {sparse_.get(), load_.ok() ? count : 0};
  }

  /// Lists a level's layers and places, and checks its sizes before any memory is taken for it.
  void survey(const LdtkLevel& level) {
    const Rect area = area_of(level);
    const double cells = double(area.width) * area.height;
    if (!load_.spend_cells(*level.node, cells)) return;
    for (const Node* layer : level.layers) {
      add_places(level, *layer);
      if (!is_int_grid(*layer)) continue;
      const double own = double(load_.size(*layer, "__cWid")) * load_.size(*layer, "__cHei");
      if (!load_.spend_cells(*layer, std::max(own, cells))) return;
      if (const Node* list = layer->find("intGridCsv"))
        load_.accept(list, CellData{list->text, Packing::commas, std::size_t(own)}.check_size());
      const std::string_view name = (*layer)["__identifier"];
      if (!load_.spend_copy(*layer, level.name.size() + name.size())) return;
      listed_[{&level, layer}] = world_.file().layers.size();
      world_.file().layers.push_back({std::string(name), 0, std::string(level.name)});
    }
  }

  void add_places(const LdtkLevel& level, const Node& layer) {
    const std::vector<const Node*> entities = layer.records("entityInstances");
    if (entities.empty()) return;
    const LayerFrame frame = frame_of(level, layer);
    for (const Node* entity : entities) {
      const std::string_view pair = (*entity)["__grid"];
      const std::size_t comma = pair.find(',');
      Offset at;
      if (comma == std::string_view::npos || !read_number(trim(pair.substr(0, comma)), at.x) ||
          !read_number(trim(pair.substr(comma + 1)), at.y)) {
        return load_.refuse(*entity, "the entity's __grid is not [x, y]");
      }
      const double x = std::floor((frame.x + (at.x + 0.5) * frame.grid) / cell_size_);
      const double y = std::floor((frame.y + (at.y + 0.5) * frame.grid) / cell_size_);
      if (std::max(std::abs(x), std::abs(y)) > max_coordinate)
        return load_.refuse(*entity, "the entity lies more than ", max_coordinate, " cells from 0");
      Place place{std::string((*entity)["__identifier"]), {int(x), int(y), level.floor}};
      place.class_name = place.name;
      for (const Node* field : entity->records("fieldInstances")) {
        if (equal_ignoring_case((*field)["__identifier"], "name") && !(*field)["__value"].empty())
          place.name = (*field)["__value"];
      }
      if (!load_.spend_copy(*entity, place.name.size() + place.class_name.size())) return;
      world_.file().places.push_back(std::move(place));
    }
  }

  /// For each cell along one axis, the layer's column or row at its centre; -1 if there is none.
  std::vector<int> samples(int first, int count, double origin, int grid, int size) const {
    std::vector<int> indices(count);
    for (int i = 0; i < count; ++i) {
      const double index = std::floor(((first + i + 0.5) * cell_size_ - origin) / grid);
      indices[i] = index >= 0 && index < size ? int(index) : -1;
    }
    return indices;
  }

  void paint_layer(const LdtkLevel& level, const Node& layer, Canvas& canvas) {
    IntGridKind& kind = kinds_[layer["layerDefUid"]];
    const std::span<const std::uint32_t> values = values_of(layer);
    const LayerFrame frame = frame_of(level, layer);
    if (!load_.ok()) return;
    world_.file().layers[listed_[{&level, &layer}]].cells =
        std::ssize(values) - std::ranges::count(values, 0U);
    const Rect area = area_of(level);
    const int width = load_.size(layer, "__cWid");
    const std::vector<int> columns = samples(area.x, area.width, frame.x, frame.grid, width);
    const std::vector<int> rows =
        samples(area.y, area.height, frame.y, frame.grid, load_.size(layer, "__cHei"));
    std::array<Paint, 256> table;
    table.fill({.is_known = false});
    table[0] = {bare_};
    for (int y = 0; y < area.height && load_.ok(); ++y) {
      if (rows[y] < 0) continue;
      const std::uint32_t* row = &values[std::size_t(rows[y]) * width];
      canvas.paint_row({area.x, area.y + y}, area.width, [&](int x) {
        const std::uint32_t value = columns[x] < 0 ? 0 : row[columns[x]];
        if (value >= table.size()) return paint_of(layer, kind, value);
        if (!table[value].is_known) table[value] = paint_of(layer, kind, value);
        return table[value];
      });
    }
  }

  void add_floor(const std::vector<const LdtkLevel*>& levels, Rect bounds) {
    Result<Canvas> canvas = Canvas::create(bounds);
    if (!load_.accept(nullptr, canvas)) return;
    for (const LdtkLevel* level : levels) {
      const Rect area = area_of(*level);
      for (int y = area.y; y < area.y + area.height; ++y)
        canvas->paint_row({area.x, y}, area.width, [bare = Paint{bare_}](int) { return bare; });
      for (auto layer = level->layers.rbegin(); layer != level->layers.rend(); ++layer) {
        if (is_int_grid(**layer)) paint_layer(*level, **layer, *canvas);
      }
    }
    decoder_ = {};
    sparse_.reset();
    if (!load_.ok()) return;
    load_.accept(nullptr, world_.file().world.add_floor(bounds, canvas->finish(Terrain::wall)));
  }

  MapLoad& load_;
  const Node& root_;
  EditorWorld& world_;
  LdtkProject project_;
  std::map<std::string_view, IntGridKind> kinds_;  ///< By uid.
  std::map<std::pair<const LdtkLevel*, const Node*>, std::size_t>
      listed_;  ///< In the file's layers.
  int cell_size_ = 1;
  Terrain bare_ = Terrain::floor;
  CellDecoder decoder_;
  Zeroed<std::uint32_t> sparse_;
};

}  // namespace

std::optional<MapFile> read_ldtk_map(MapLoad& load, const Node& root) {
  std::optional<EditorWorld> world = EditorWorld::start(load, "ldtk", Layout::square);
  if (!world) return std::nullopt;
  LdtkPainter(load, root, *world).paint();
  return std::move(world->file());
}

}  // namespace gridwend::detail
