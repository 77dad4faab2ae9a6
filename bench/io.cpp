// Loading a 4096x4096 map in each format, against the parsers that the readers are built on.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <expat.h>
#include <libdeflate.h>
#include <malloc.h>
#include <zstd.h>
#include <nlohmann/json.hpp>
extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "io/csv_rows.hpp"
#include "tests/support/editor_maps.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr int loaded_side = 4096;
constexpr std::size_t layer_bytes = std::size_t{4} * loaded_side * loaded_side;

using Cells = std::vector<std::uint32_t>;

/// 1 for a wall, in scattered boxes.
Cells walls_to_load() {
  Cells walls(layer_bytes / 4);
  test::Random random(1);
  for (int box = 0; box < 60'000; ++box) {
    const Rect area{random.below(loaded_side - 16), random.below(loaded_side - 16),
                    random.between(1, 16), random.between(1, 16)};
    for (int y = area.y; y < area.y + area.height; ++y)
      std::fill_n(&walls[y * loaded_side + area.x], area.width, 1);
  }
  return walls;
}

std::string spelled(const Cells& walls, std::string_view open, std::string_view wall) {
  std::string text;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    text += walls[i] != 0 ? wall : open;
    if ((i + 1) % loaded_side == 0) text += '\n';
  }
  if (text.ends_with(",\n")) text.resize(text.size() - 2);
  return text;
}

/// One layer, in which the class of tile 200 makes the walls and the floor is of random tiles.
std::string with_many_tiles(const Cells& walls) {
  test::Random random(1);
  std::string gids;
  for (const std::uint32_t wall : walls)
    gids += test::concat(wall != 0 ? 200 : random.between(1, 199), ',');
  return test::tmx(loaded_side, loaded_side,
                   "<tileset firstgid='1'><tile id='199' type='wall'/></tileset>" +
                       test::tmx_layer("Ground", loaded_side, loaded_side, gids));
}

std::string to_base64(const void* bytes, std::size_t size) {
  std::string text(2 * size + 8, '\0');
  base64_encodestate state;
  base64_init_encodestate(&state);
  const int length =
      base64_encode_block(static_cast<const char*>(bytes), int(size), text.data(), &state);
  text.resize(length + base64_encode_blockend(&text[length], &state));
  std::erase(text, '\n');
  return text;
}

/// Memory that is not written before its use.
std::unique_ptr<char[]> fresh_bytes(std::size_t size) {
  return std::make_unique_for_overwrite<char[]>(size);
}

/// With no handlers, so that it builds nothing.
void scan_xml(std::string_view text) {
  XML_Parser parser = XML_ParserCreate("UTF-8");
  bool is_read = true;
  for (std::size_t at = 0; at < text.size(); at += 1 << 18) {
    const std::string_view piece = text.substr(at, 1 << 18);
    is_read &= XML_Parse(parser, piece.data(), int(piece.size()), false) == XML_STATUS_OK;
  }
  XML_ParserFree(parser);
  require_agreement(is_read, "expat's reading");
}

void scan_json(std::string_view text) {
  require_agreement(nlohmann::json::accept(text), "nlohmann's reading");
}

void scan_packed(std::string_view text, std::string_view data, std::string_view compression) {
  scan_xml(text);
  const auto packed = fresh_bytes(data.size());
  base64_decodestate state;
  base64_init_decodestate(&state);
  const std::size_t size = base64_decode_block(data.data(), int(data.size()), packed.get(), &state);
  const auto cells = fresh_bytes(layer_bytes);
  std::size_t unpacked = size;
  if (compression == "zstd")
    unpacked = ZSTD_decompress(cells.get(), layer_bytes, packed.get(), size);
  if (compression == "zlib") {
    libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
    libdeflate_zlib_decompress(inflater, packed.get(), size, cells.get(), layer_bytes, &unpacked);
    libdeflate_free_decompressor(inflater);
  }
  require_agreement(unpacked == layer_bytes, "the unpacked size");
}

std::string packed_layer(const Cells& walls, std::string_view compression) {
  if (compression.empty()) return to_base64(walls.data(), layer_bytes);
  const auto packed = fresh_bytes(layer_bytes);
  if (compression == "zstd")
    return to_base64(packed.get(),
                     ZSTD_compress(packed.get(), layer_bytes, walls.data(), layer_bytes, 3));
  libdeflate_compressor* deflater = libdeflate_alloc_compressor(6);
  const std::size_t size =
      libdeflate_zlib_compress(deflater, walls.data(), layer_bytes, packed.get(), layer_bytes);
  libdeflate_free_compressor(deflater);
  return to_base64(packed.get(), size);
}

/// The most bytes that are resident in a child process that does `work`.
double peak_of(const std::function<void()>& work) {
  malloc_trim(0);
  const pid_t child = fork();
  if (child == 0) {
    work();
    std::_Exit(0);
  }
  int status = 1;
  rusage usage{};
  require_agreement(wait4(child, &status, 0, &usage) == child && status == 0, "a child's load");
  return 1024.0 * double(usage.ru_maxrss);
}

void time_load(Report& report, const std::string& name, const std::string& text,
               const std::vector<std::uint16_t>& costs,
               const std::function<void(std::string_view)>& parse) {
  const auto load = [&] { return load_map(MapBytes{text}).value(); };
  const std::vector<double> times =
      race({[&] { parse(text); },
            [&] { keep(World::from_array(costs, loaded_side, loaded_side).value()); },
            [&] { keep(load()); }},
           1);
  report.push_back({"io load / (2 x parser + build), " + name, (2 * times[0] + times[1]) / 1e6,
                    times[2] / 1e6, "ms", 1});

  const double peak = peak_of([&] { keep(load()); }) - peak_of([] {}) + double(text.size());
  const std::size_t before = heap_bytes();
  const World world = load();
  const auto limit = double(3 * text.size() + layer_bytes + heap_bytes() - before);
  report.push_back({"io peak memory / limit, " + name, limit / 0x1p20, peak / 0x1p20, "MiB", 1});
  bool is_same = true;
  for (int i = 0; i < std::ssize(costs); ++i)
    is_same &= world.terrain({i % loaded_side, i / loaded_side}) == Terrain(costs[i]);
  require_agreement(is_same, "the terrain of " + name);
}

void time_loads(Report& report) {
  using test::concat;
  const Cells walls = walls_to_load();
  std::vector<std::uint16_t> costs(walls.size());
  std::ranges::transform(walls, costs.begin(), std::logical_not());
  const auto in_tmx = [](const std::string& data, const std::string& encoding) {
    return test::tmx(
        loaded_side, loaded_side,
        test::plain_tileset + test::tmx_layer("Walls", loaded_side, loaded_side, data, encoding));
  };
  const std::string commas = spelled(walls, "0,", "1,");
  time_load(report, "tmx csv", in_tmx(commas, "encoding='csv'"), costs, scan_xml);
  time_load(report, "tmx csv of 200 tiles", with_many_tiles(walls), costs, scan_xml);
  time_load(report, "tmx elements", in_tmx(spelled(walls, "<tile/>", "<tile gid='1'/>"), ""), costs,
            scan_xml);
  for (const char* compression : {"", "zlib", "zstd"}) {
    const std::string data = packed_layer(walls, compression);
    time_load(report, concat("tmx ", *compression != '\0' ? compression : "base64"),
              in_tmx(data, concat("encoding='base64' compression='", compression, "'")), costs,
              [&](std::string_view text) { scan_packed(text, data, compression); });
  }
  const std::string size = concat(R"("width":)", loaded_side, R"(,"height":)", loaded_side);
  time_load(report, "tmj",
            concat(R"({"type":"map","tilewidth":1,"tileheight":1,"tilesets":[{"firstgid":1}],)",
                   size, R"(,"layers":[{"type":"tilelayer","name":"Walls",)", size, R"(,"data":[)",
                   commas, "]}]}"),
            costs, scan_json);
  time_load(report, "ldtk",
            test::ldtk(
                concat(R"({"pxWid":)", 16 * loaded_side, R"(,"pxHei":)", 16 * loaded_side,
                       R"(,"layerInstances":[{"__type":"IntGrid","layerDefUid":1,"__gridSize":16,)",
                       R"("__cWid":)", loaded_side, R"(,"__cHei":)", loaded_side,
                       R"(,"intGridCsv":[)", commas, "]}]}")),
            costs, scan_json);
  // No library reads CSV for us, so the parser here is our own splitting of rows.
  time_load(report, "csv", spelled(walls, "1,", "0,"), costs, [](std::string_view text) {
    detail::for_each_csv_row(text, ',', [](const detail::CsvRow&) { return true; }).value();
  });
}

const Suite io_suite("io", time_loads);

}  // namespace
}  // namespace gridwend::bench
