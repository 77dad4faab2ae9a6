// The formats are described at https://doc.mapeditor.org/en/stable/reference/.

#include <algorithm>
#include <unordered_map>

#include "io/editor_world.hpp"
#include "io/known_names.hpp"
#include "io/map_formats.hpp"
#include "io/text.hpp"
#include "io/tiled/layers.hpp"
#include "io/tiled/objects.hpp"

namespace gridwend::detail {
namespace {

/// Tiles with greater gids are judged cell by cell.
constexpr std::size_t max_tabled_gids = 1 << 18;

/// The closed sides of a tile as it lies in a cell.
unsigned flipped_sides(unsigned sides, std::uint32_t gid) {
  enum Side { right, down, left, up };
  const auto swap = [&sides](Side a, Side b) {
    if ((((sides >> a) ^ (sides >> b)) & 1) != 0) sides ^= (1U << a) | (1U << b);
  };
  if ((gid & flipped_diagonally) != 0) {
    swap(right, down);
    swap(left, up);
  }
  if ((gid & flipped_across) != 0) swap(left, right);
  if ((gid & flipped_down) != 0) swap(up, down);
  return sides;
}

class TiledPainter {
 public:
  TiledPainter(MapLoad& load, const Node& map, const Screen& screen, EditorWorld& world)
      : load_(load),
        map_(map),
        screen_(screen),
        world_(world),
        classes_(load),
        tilesets_(load, classes_),
        tiles_(tilesets_.index_of(map)),
        objects_(load, classes_, tilesets_, screen),
        layers_(read_tiled_layers(load, classes_, screen, map)) {}

  void paint() {
    if (!make_canvas()) return;
    for (const TiledLayer& layer : layers_) {
      layer_ = world_.judge(*layer.node, {Subject::Kind::layer, layer.traits, layer.path});
      layer.has_tiles ? paint_tiles(layer) : paint_objects(layer);
    }
    decoder_ = {};
    // Beside a layer of walls, one of no known name may be only their picture.
    const bool ends_with_tiles = has_ground_ || (has_tiles_ && !has_wall_layer_);
    const Terrain bare = world_.rules().settle_empty_cells(
        ends_with_tiles ? Terrain::wall : world_.rules().plain_floor());
    if (world_.settle_rule())
      load_.accept(nullptr,
                   world_.file().world.add_floor(canvas_->bounds(), canvas_->finish(bare)));
    close_sides();
  }

 private:
  Extent measure() {
    Extent extent;
    const bool is_infinite = is_infinite_map(map_);
    for (const TiledLayer& layer : layers_) {
      for (const auto& [node, area, data] : layer.chunks) {
        if (!is_infinite) break;
        extent.add(double(area.x) + layer.shift.x, double(area.y) + layer.shift.y, area.width,
                   area.height);
      }
    }
    if (extent.is_empty()) extent.add(0, 0, load_.size(map_, "width"), load_.size(map_, "height"));
    return extent;
  }

  /// Whether the chunk can be what it says, before any memory is taken for it.
  bool check(const TiledChunk& chunk, Rect bounds, bool is_infinite) {
    if (!is_infinite && chunk.area != bounds)
      load_.refuse(*chunk.node, "the layer is ", chunk.area, ", but the map is ", bounds);
    return load_.accept(chunk.node, chunk.data.check_size()) &&
           load_.spend_cells(*chunk.node, double(chunk.data.count));
  }

  bool make_canvas() {
    const std::optional<Rect> bounds = world_.bounds_of(measure());
    if (!bounds) return false;
    const bool is_infinite = is_infinite_map(map_);
    for (const TiledLayer& layer : layers_) {
      for (const TiledChunk& chunk : layer.chunks) {
        if (!check(chunk, *bounds, is_infinite)) return false;
      }
    }
    Result<Canvas> canvas = Canvas::create(*bounds);
    if (load_.accept(nullptr, canvas)) canvas_ = *std::move(canvas);
    return load_.ok();
  }

  void paint_tiles(const TiledLayer& layer) {
    table_.assign(1, Paint{});
    std::int64_t filled = 0;
    for (const TiledChunk& chunk : layer.chunks) {
      if (!load_.ok()) return;
      Cell start{chunk.area.x + layer.shift.x, chunk.area.y + layer.shift.y};
      const Result<void> read =
          decoder_.for_each_row(chunk.data, chunk.area.width, [&](CellDecoder::Cells row) {
            filled += paint_row(*chunk.node, start, row);
            ++start.y;
          });
      if (!read) {
        load_.stop(chunk.node, fail(read.error().code, "layer ", in_quotes(layer.path), ": ",
                                    read.error().message));
      }
    }
    world_.file().layers.push_back({layer.path, filled});
    const bool is_wall_layer = layer_.terrain == Terrain::wall;
    const std::string_view name = std::string_view(layer.path).substr(layer.path.rfind('/') + 1);
    has_wall_layer_ |= is_wall_layer;
    has_tiles_ |= filled > 0;
    has_ground_ |= filled > 0 && !is_wall_layer && is_known(name, Known::ground);
  }

  /// Returns how many of its cells have a tile.
  int paint_row(const Node& chunk, Cell start, CellDecoder::Cells row) {
    int filled = 0;
    for (const std::uint32_t gid : row) filled += int((gid & gid_bits) != 0);
    if (filled == 0 || !load_.ok()) return 0;
    std::span<const Paint> table = table_;
    canvas_->paint_row(start, int(row.size()), [&](int x) {
      const std::uint32_t gid = row[x] & gid_bits;
      if (gid < table.size() && table[gid].is_known) [[likely]]
        return table[gid];
      const Paint paint = learn(chunk, row[x], {start.x + x, start.y});
      table = table_;
      return paint;
    });
    return filled;
  }

  /// For a tile that is not in the table. One with closed sides never is.
  [[gnu::noinline]] Paint learn(const Node& chunk, std::uint32_t flagged_gid, Cell cell) {
    const std::uint32_t gid = flagged_gid & gid_bits;
    const std::optional<TileRef> ref = tiles_.find(gid);
    if (!ref) load_.refuse(chunk, "the gid ", gid, " at ", cell, " is in no tileset");
    if (!load_.ok()) return {};
    const Verdict verdict = judge_tile(*ref, gid);
    const Paint paint = world_.rules().paint(layer_, verdict, Strength::ground);
    if (verdict.closed_sides != 0) {
      closed_[cell] |= flipped_sides(verdict.closed_sides, flagged_gid);
    } else if (gid < max_tabled_gids) {
      if (gid >= table_.size()) table_.resize(gid + 1, {.is_known = false});
      table_[gid] = paint;
    }
    return paint;
  }

  Verdict judge_tile(const TileRef& ref, std::uint32_t gid) {
    const auto judge = [&](const Node& place, const Traits& traits) {
      return world_.judge(place, {Subject::Kind::tile, traits, {}, ref.tileset->name, ref.id, gid});
    };
    if (ref.tile == nullptr) return judge(map_, {});
    const auto [known, is_new] = verdicts_.try_emplace(gid);
    if (is_new && load_.spend_copy(*ref.tile->node, ref.tile->traits.properties.size()))
      known->second = judge(*ref.tile->node, ref.tile->traits);
    return known->second;
  }

  void paint_objects(const TiledLayer& layer) {
    for (const Node* node : layer.node->records("object", "objects")) {
      if (!load_.ok()) return;
      const TiledObject object = objects_.read(*node, tiles_);
      Subject subject{.kind = Subject::Kind::object, .traits = object.traits, .gid = object.gid};
      if (object.tile) subject.owner = object.tile->tileset->name;
      if (object.tile) subject.number = object.tile->id;
      const Paint paint =
          world_.rules().paint(layer_, world_.judge(*node, subject), Strength::nothing);
      const Figure figure = objects_.figure_of(object, layer.offset);
      add_place(*node, object, figure.anchor);
      if (paint.strength == Strength::nothing) continue;
      has_wall_layer_ |= layer_.terrain == Terrain::wall;
      screen_.cover(load_, *node, figure, canvas_->bounds(),
                    [&](Cell cell) { canvas_->paint(cell, paint); });
    }
  }

  void add_place(const Node& node, const TiledObject& object, Pixel anchor) {
    const std::string_view class_name = object.traits.class_name;
    const std::string_view name = object.name.empty() ? class_name : object.name;
    if (name.empty() || !load_.spend_copy(node, name.size() + class_name.size())) return;
    const Result<Cell> cell = screen_.cell_at(anchor);
    if (!load_.accept(&node, cell)) return;
    world_.file().places.push_back({std::string(name), *cell, std::string(class_name)});
  }

  void close_sides() {
    World& world = world_.file().world;
    if (!closed_.empty() && world.grid().layout != Layout::square)
      load_.refuse(map_, "tiles that are closed on one side need a square grid");
    if (!load_.ok()) return;
    const Grid square{.neighbourhood = Neighbourhood::four, .wrap = world.grid().wrap};
    for (const auto& [cell, sides] : closed_) {
      for (int side = 0; side < 4; ++side) {
        const Cell beside =
            square.wrapped(square.shift(cell, square.directions()[side]), *world.bounds());
        if (((sides >> side) & 1) == 0 || !world.contains(beside) || beside == cell) continue;
        const Edge edge = world.is_barred(cell, beside) ? Edge::wall : Edge::one_way;
        load_.accept(nullptr, world.set_edge(cell, beside, edge));
      }
    }
  }

  MapLoad& load_;
  const Node& map_;
  const Screen& screen_;
  EditorWorld& world_;
  TiledClasses classes_;
  Tilesets tilesets_;
  TileIndex tiles_;
  TiledObjects objects_;
  std::vector<TiledLayer> layers_;

  std::optional<Canvas> canvas_;
  CellDecoder decoder_;
  Verdict layer_;             ///< Of the layer in hand.
  std::vector<Paint> table_;  ///< For that layer, by gid.
  std::unordered_map<std::uint32_t, Verdict> verdicts_;
  std::map<Cell, unsigned> closed_;
  bool has_tiles_ = false;
  bool has_ground_ = false;
  bool has_wall_layer_ = false;
};

}  // namespace

std::optional<MapFile> read_tiled_map(MapLoad& load, const Node& root) {
  const std::optional<Screen> screen = Screen::read(load, root);
  if (!screen) return std::nullopt;
  std::optional<EditorWorld> world = EditorWorld::start(load, "tiled", screen->layout());
  if (!world) return std::nullopt;
  TiledPainter(load, root, *screen, *world).paint();
  return std::move(world->file());
}

}  // namespace gridwend::detail
