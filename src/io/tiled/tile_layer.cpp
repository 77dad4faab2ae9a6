// A tile that takes just its own cell is painted through a table, a row at a time. For any other,
// the cells that it covers are found once, and stamped wherever it lies.

#include "io/tiled/tile_layer.hpp"

#include "base/compiler.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

/// Tiles with greater gids are looked up cell by cell.
constexpr std::size_t max_tabled_gids = 1 << 18;

/// What a tile does to the cells around the one that holds it, in order.
using Stamp = std::vector<std::pair<Coverage, Effect>>;

struct TableEntry {
  Paint paint;
  std::uint32_t misses = ~0U;  ///< It does not serve a flagged gid that has any of these bits.
};

class TileLayerPainter {
 public:
  TileLayerPainter(TiledLoad& shared, const Screen& screen, MapTiles& tiles, const LayerPlan& plan,
                   Canvas* canvas)
      : load_(shared.load),
        world_(shared.world),
        screen_(screen),
        tiles_(tiles),
        plan_(plan),
        canvas_(canvas),
        keeps_rows_(screen.grid().layout == Layout::square || plan.shift == Offset{}) {}

  /// Returns how many of its cells have a tile.
  int paint_row(const Node& chunk, Cell start, CellDecoder::Cells row) {
    int filled = 0;
    for (const std::uint32_t gid : row) filled += int((gid & gid_bits) != 0);
    if (filled == 0 || canvas_ == nullptr || !load_.ok()) return filled;
    std::span<const TableEntry> table = table_;
    const Cell shifted = keeps_rows_ ? screen_.grid().shift(start, plan_.shift) : start;
    canvas_->paint_row(shifted, int(row.size()), [&](int x) {
      const std::uint32_t gid = row[x] & gid_bits;
      if (gid < table.size() && (row[x] & table[gid].misses) == 0) [[likely]]
        return table[gid].paint;
      const Paint paint = look_up(chunk, row[x], {start.x + x, start.y});
      table = table_;
      return paint;
    });
    for (const auto& [origin, stamp] : waiting_) {
      for (const auto& [coverage, effect] : *stamp)
        world_.paint(chunk, *canvas_, coverage, effect, origin);
    }
    waiting_.clear();
    return filled;
  }

 private:
  /// For a tile that the table misses. One that needs a stamp waits for the end of its row.
  GW_NOINLINE Paint look_up(const Node& chunk, std::uint32_t flagged_gid, Cell cell) {
    auto known = stamps_.find(flagged_gid);
    if (known == stamps_.end()) {
      if (const std::optional<Paint> paint = learn(chunk, flagged_gid, cell)) return *paint;
      known = stamps_.find(flagged_gid);
    }
    const Hex shift{plan_.shift.x, plan_.shift.y};
    waiting_.emplace_back(screen_.grid().to_hex(cell) + shift, &known->second);
    return {};
  }

  /// Gives a paint for the tile's own cell, or else makes its stamp.
  std::optional<Paint> learn(const Node& chunk, std::uint32_t flagged_gid, Cell cell) {
    const std::uint32_t gid = flagged_gid & gid_bits;
    const std::optional<TileRef> ref = tiles_.index().find(gid);
    if (!ref) load_.refuse(chunk, "the gid ", gid, " at ", cell, " is in no tileset");
    if (!load_.ok()) return Paint{};
    const Verdict verdict = tiles_.judge(*ref, flagged_gid);
    const Effect effect = world_.rules().effect(plan_.verdict, verdict, ground_coat);
    const Pixel remainder = difference(plan_.layer->offset, screen_.pixels_of(plan_.shift));
    const Picture picture = Picture::on_layer(screen_, *ref, flagged_gid, remainder);
    // Neither a flip nor what is left of the layer's offset takes such a tile off its cell.
    const bool is_plain =
        load_.options().own_cell_only ||
        (picture.has_grid_size() && ref->tileset->offset == Pixel{} && !verdict.by_shapes);
    const bool fits_table = keeps_rows_ && effect.sides == Sides{};
    if (is_plain && fits_table) return add_to_table(chunk, gid, {effect.paint, 0});

    Stamp stamp = is_plain ? Stamp{{own_cell_, effect}} : make_stamp(*ref, picture, verdict);
    if (fits_table && stamp.size() == 1 && flagged_gid == gid && gid < max_tabled_gids)
      return add_to_table(chunk, gid, {stamp[0].second.paint, ~gid_bits});
    if (!load_.spend_cells(chunk, 1024)) return Paint{};
    stamps_[flagged_gid] = std::move(stamp);
    return std::nullopt;
  }

  /// Its first part is for the cell that holds the tile, which is ground wherever that is drawn.
  Stamp make_stamp(const TileRef& ref, const Picture& picture, const Verdict& verdict) {
    std::vector<Stroke> strokes;
    tiles_.add_strokes(tiles_.node_of(ref), ref, picture, plan_.verdict, verdict, ground_coat,
                       strokes);
    CoverOptions window = cover_options_for(screen_.grid(), canvas_->bounds());
    window.most = window.most - window.least;
    window.least = Hex{} - window.most;
    Stamp stamp{{own_cell_, world_.rules().effect({}, {}, ground_coat)}};
    for (const Stroke& stroke : strokes) {
      Coverage coverage = tiles_.cover(stroke, window);
      if (coverage == own_cell_ && stamp.size() == 1) {
        stamp[0].second = stroke.effect;
      } else if (coverage != Coverage{}) {
        stamp.emplace_back(std::move(coverage), stroke.effect);
      }
    }
    return stamp;
  }

  Paint add_to_table(const Node& chunk, std::uint32_t gid, TableEntry entry) {
    if (gid >= table_.size() && gid < max_tabled_gids &&
        load_.spend_cells(chunk, double(gid - table_.size())))
      table_.resize(gid + 1);
    if (gid < table_.size()) table_[gid] = entry;
    return entry.paint;
  }

  MapLoad& load_;
  EditorWorld& world_;
  const Screen& screen_;
  MapTiles& tiles_;
  const LayerPlan& plan_;
  Canvas* canvas_;
  bool keeps_rows_;  ///< A row of the layer is still a row once it is shifted.
  const Coverage own_cell_{{Coverage::Run{}}};

  std::vector<TableEntry> table_{{.misses = 0}};       ///< By gid.
  std::unordered_map<std::uint32_t, Stamp> stamps_;    ///< By gid with its flips.
  std::vector<std::pair<Hex, const Stamp*>> waiting_;  ///< In the row in hand.
};

}  // namespace

std::int64_t paint_tile_layer(TiledLoad& shared, const Screen& screen, MapTiles& tiles,
                              const LayerPlan& plan, CellDecoder& decoder, Canvas* canvas) {
  TileLayerPainter painter(shared, screen, tiles, plan, canvas);
  std::int64_t filled = 0;
  for (const TiledChunk& chunk : plan.layer->chunks) {
    if (!shared.load.ok()) break;
    Cell start{chunk.area.x, chunk.area.y};
    const Result<void> read =
        decoder.for_each_row(chunk.data, chunk.area.width, [&](CellDecoder::Cells row) {
          filled += painter.paint_row(*chunk.node, start, row);
          ++start.y;
        });
    if (read) continue;
    shared.load.stop(chunk.node, fail(read.error().code, "layer ", in_quotes(plan.layer->path),
                                      ": ", read.error().message));
  }
  return filled;
}

}  // namespace gridwend::detail
