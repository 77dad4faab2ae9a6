// Tiled, LDtk and CSV maps, and the rules for their walls.

#include <clocale>
#include <locale>
#include <thread>

#include "io/cell_data.hpp"
#include "tests/support/editor_maps.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {
namespace {

std::string one_row(const std::string& tiles, const std::string& gids, int width = 3) {
  return tmx(width, 1,
             "<tileset firstgid='1' name='set'>" + tiles + "</tileset>" +
                 tmx_layer("art", width, 1, gids));
}

std::string tile_with(int id, const std::string& name, const std::string& value) {
  return concat("<tile id='", id, "'>", tmx_property(name, value), "</tile>");
}

std::string tmj(const std::string& tilesets, const std::string& layers) {
  return R"({"type":"map","width":2,"height":2,"tilewidth":16,"tileheight":16,"tilesets":[)" +
         tilesets + R"(],"layers":[)" + layers + "]}";
}

Cell place_in(const std::string& text, const char* name, MapOptions options = {}) {
  options.guess = false;
  const MapFile map = read_map(MapBytes{text}, options).value();
  return map.find(name).value().at(0);
}

TEST(TiledMap, EveryEncodingGivesTheSameCells) {
  const std::string set = R"({"firstgid":1})";
  const std::string layer = R"({"type":"tilelayer","name":"art","width":2,"height":2,)";
  const MapOptions options{.rules = {{"tile:2", Terrain{2}}, {"tile:3", Terrain{3}}}};
  const auto in_xml = [&](const std::string& data, const std::string& encoding) {
    return terrain_in(tmx(2, 2, plain_tileset + tmx_layer("art", 2, 2, data, encoding)), options);
  };
  EXPECT_EQ(in_xml("\r\n1, 2,\r\n2147483651,268435456\r\n", "encoding='csv'"), ".2/3#");
  EXPECT_EQ(in_xml("<tile gid='1'/> <tile gid='2'/><tile gid='4026531843'/><tile/>", ""), ".2/3#");
  EXPECT_EQ(terrain_in(tmj(set, layer + R"("data":[1,2,2147483651,0]})"), options), ".2/3#");
  for (const auto& [compression, data] : {std::pair{"", "AQAAAAIAAAADAACAAAAAAA=="},
                                          {"zlib", "eJxjZGBgYAJiZgaGBiDFAAAC0ACH"},
                                          {"gzip", "H4sIAAAAAAACA2NkYGBgAmJmBoYGIMUAACrzgZEQAAAA"},
                                          {"zstd", "KLUv/QRYgQAAAQAAAAIAAAADAACAAAAAAN82zro="}}) {
    EXPECT_EQ(in_xml(concat("\n  ", data, '\n'),
                     concat("encoding='base64' compression='", compression, "'")),
              ".2/3#");
    EXPECT_EQ(terrain_in(tmj(set, concat(layer, R"("encoding":"base64","compression":")",
                                         compression, R"(","data":")", data, "\"}")),
                         options),
              ".2/3#");
  }
}

TEST(CellData, ReadsNumbersOfEveryLengthAndRefusesAnyStrayByte) {
  Random random(1);
  detail::CellDecoder decoder;
  for (int round = 0; round < 2000; ++round) {
    std::vector<std::uint32_t> values(20);
    std::string text;
    const int most_bits = random.pick({3, 8, 32});
    for (std::uint32_t& value : values) {
      value = std::uint32_t(random.next() >> (64 - random.between(1, most_bits)));
      text += concat(value, random.percent(5) ? ",\n" : ",");
    }
    const detail::CellData data{text, detail::Packing::commas, values.size()};
    ASSERT_TRUE(std::ranges::equal(decoder.decode(data).value(), values)) << text;
    text[random.below(text.size())] = random.pick({'/', ':', '.', '-', '<', '\xAC', '\xCF'});
    ASSERT_FALSE(decoder.decode(data)) << text;
  }
}

TEST(TiledMap, KnowsCommonNamesAndSaysWhichItUsed) {
  const std::tuple<std::string, const char*, const char*> cases[] = {
      {tile_with(1, "collides", "true"), ".##", "walls: property:collides"},
      {tile_with(1, "Walkable", "false") + tile_with(0, "walkable", "1"), ".##", "Walkable=false"},
      {tile_with(0, "ge_cost", "4.0") + tile_with(1, "weight", "500"), "4(500)#", "'ge_cost'"},
      {"<tile id='1' type='Wall'/>", ".##", "class:Wall"},
      {"<tile id='0' class='wall'/>", "#.#", "class:wall"},
      {"<tile id='1'><objectgroup><object width='5' height='5'/></objectgroup></tile>", ".##",
       "shapes"}};
  for (const auto& [tiles, terrain, rule] : cases) {
    const Result<MapFile> map = read_map(MapBytes{one_row(tiles, "1,2,0")});
    ASSERT_EQ(terrain_of(map), terrain) << tiles;
    EXPECT_NE(map->wall_rule.find(rule), std::string::npos) << map->wall_rule;
  }
}

TEST(TiledMap, AnyWallWinsAndOtherwiseTheTopmostCost) {
  const std::string set = "<tileset firstgid='1'>" + tile_with(1, "cost", "2") +
                          tile_with(2, "cost", "3") + tile_with(3, "Passable", "T") + "</tileset>";
  const std::string walls =
      "<group name='Collision'>" + tmx_layer("a", 5, 1, "1,0,0,4,0") + "</group>";
  EXPECT_EQ(terrain_in(tmx(5, 1,
                           set + walls + tmx_layer("Ground", 5, 1, "2,3,3,1,0") +
                               tmx_layer("top", 5, 1, "3,2,1,0,0"))),
            "#23..");
  EXPECT_EQ(terrain_in(tmx(5, 1, set + walls + tmx_layer("art", 5, 1, "1,0,0,0,0"))), "#....");
}

TEST(TiledMap, NeverLoadsAsAllFloorByAccident) {
  const std::string map = one_row("<tile id='0' type='tree'/>" + tile_with(1, "hard", "true") +
                                      tile_with(9, "collides", "true"),
                                  "1,2,3");
  EXPECT_TRUE(refused(load_map(MapBytes{map}), ErrorCode::invalid_argument,
                      "layers: 'art'; properties: 'hard'; classes: 'tree'. Give a rule (--wall)"));
  EXPECT_TRUE(refused(load_map(MapBytes{map}, {.rules = {{"layer:arts"}, {"tile:1", Terrain{2}}}}),
                      ErrorCode::invalid_argument, "no wall is picked by layer:arts"));
  EXPECT_TRUE(
      refused(load_map(MapBytes{tmx(2, 1, "")}), ErrorCode::invalid_argument, "nothing says"));
  EXPECT_TRUE(refused(load_map(MapBytes{map}, {.rules = {{"art"}}}), ErrorCode::invalid_argument,
                      "'art' is none of"));
  EXPECT_EQ(terrain_in(map, {.guess = false}), "...");
  EXPECT_EQ(terrain_in(map, {.require_walls = false}), "...");
}

TEST(TiledMap, RulesPickByAnythingAndTheLaterWins) {
  const std::string map = one_row(
      "<terraintypes><terrain name='Sand'/></terraintypes><tile id='0' type='tree' "
      "terrain=',0,,0'/>" +
          tile_with(1, "kind", "lava") + tile_with(2, "toll", "0.5") +
          "<wangsets><wangset><wangcolor name='Grass'/><wangcolor name='Water'/>"
          "<wangtile tileid='1' wangid='0,1,0,1,0,1,0,2'/><wangtile tileid='2' "
          "wangid='0,2,0,2,0,1,0,2'/></wangset></wangsets>",
      "1,2,3,0", 4);
  for (const auto& [pick, terrain] : {std::pair{"layer:ART", "###."},
                                      {"class:tree", "#..#"},
                                      {"property:kind=lava", ".#.#"},
                                      {"without:kind", "#.##"},
                                      {"tile:2-3", ".###"},
                                      {"tile:set/2", "..##"},
                                      {"terrain:water", "..##"},
                                      {"terrain:Sand", "#..#"},
                                      {"empty", "...#"}}) {
    EXPECT_EQ(terrain_in(map, {.rules = {{pick}}}), terrain) << pick;
  }
  EXPECT_EQ(
      terrain_in(map, {.rules = {{"tile:1-3"}, {"tile:2", Terrain{7}}, {"empty", Terrain{2}}}}),
      "#7#2");
  EXPECT_EQ(terrain_in(map, {.cost_property = "toll", .cost_scale = 4}), "442#");
  EXPECT_TRUE(refused(load_map(MapBytes{map}, {.cost_property = "toll"}), ErrorCode::bad_format,
                      "line 2: the property 'toll': '0.5' is a fraction"));
}

TEST(TiledMap, ReadsPropertiesOfEveryVersionAndTheProjectsDefaults) {
  const std::string layer = R"({"type":"tilelayer","width":2,"height":2,"data":[1,2,3,4]})";
  EXPECT_EQ(terrain_in(tmj(R"({"firstgid":1,"tileproperties":{"0":{"solid":"true"}},
                               "tiles":{"3":{"type":"wall"}}})",
                           layer)),
            "#./.#");
  const std::string classy = tmj(R"({"firstgid":1,"tiles":[
      {"id":0,"properties":[{"name":"B","type":"class","propertytype":"Biome","value":{"move_cost":5}}]},
      {"id":1,"properties":[{"name":"B","type":"class","propertytype":"Biome","value":{}}]},
      {"id":2,"type":"Biome"}]})",
                                 layer);
  EXPECT_EQ(terrain_in(classy), "5./..");
  const FileReader reader = reader_of({{"p", R"({"propertyTypes":[{"name":"Biome","members":[
      {"name":"move_cost","type":"int","value":3}]}]})"}});
  EXPECT_EQ(terrain_in(classy, {.project = "p", .reader = reader}), "53/3.");
}

TEST(TiledMap, FindsFilesBesideTheOneThatNamesThem) {
  const Scratch folder;
  std::filesystem::create_directories(folder.utf8_path("cartes é/parts"));
  folder.write("jeu de tuiles.TSJ",
               "\xEF\xBB\xBF"
               R"({"tiles":[{"id":1,"type":"wall"}]})");
  folder.write("cartes é/parts/rock.tx",
               "<template><tileset firstgid='7' source='../../jeu de tuiles.TSJ'/>"
               "<object name='rock' gid='8' width='16' height='16'/></template>");
  const std::string text = tmx(
      3, 1,
      "<tileset firstgid='1' source='..\\jeu de tuiles.TSJ'/>" + tmx_layer("art", 3, 1, "2,1,1") +
          "<objectgroup><object template='parts/rock.tx' x='32' y='16'/></objectgroup>");
  folder.write("cartes é/A.TMX", text);
  const std::filesystem::path path = folder.utf8_path("cartes é/A.TMX");
  EXPECT_EQ(terrain_of(read_map(path)), "#.#");
  EXPECT_EQ(read_map(path)->find("wall").value(), (std::vector<Cell>{{2, 0}}));
  EXPECT_EQ(terrain_of(read_map(MapBytes{text, "cartes é/A.TMX"}, {.root = folder.path("")})),
            "#.#");
  EXPECT_TRUE(refused(read_map(path, {.root = folder.utf8_path("cartes é")}), ErrorCode::file_error,
                      "outside the root"));
  EXPECT_TRUE(refused(read_map(MapBytes{text}), ErrorCode::file_error, "needs a reader or a root"));
}

TEST(TiledMap, ShapesCoverTheCellsWhoseCentresTheyHold) {
  const auto covered = [](const std::string& object) {
    return terrain_in(tmx(4, 3,
                          "<group offsetx='16'><objectgroup name='collisions' offsetx='-16'>" +
                              object + "</objectgroup></group>"));
  };
  EXPECT_EQ(covered("<object x='14' y='-9' width='36' height='27'/>"), ".##./..../....");
  EXPECT_EQ(covered("<object x='17' y='0' width='2' height='48'/>"), ".#../.#../.#..");
  EXPECT_EQ(covered("<object x='64' y='0' width='32' height='16' rotation='90'/>"),
            "...#/...#/....");
  EXPECT_EQ(covered("<object width='64' height='48'><ellipse/></object>"), ".##./####/.##.");
  EXPECT_EQ(covered("<object x='16'><polygon points='0,0 50,0 0,50'/></object>"), ".###/.##./.#..");
  EXPECT_EQ(covered("<object x='2' y='2'><polyline points='0,0 0,32 20,32'/></object>"),
            "#.../#.../##..");
}

TEST(TiledMap, ASideThatIsClosedTurnsWithItsTile) {
  const std::string tiles = tile_with(0, "ge_collide_left", "true");
  const World plain = load_map(MapBytes{one_row(tiles, "2,1,2")}).value();
  EXPECT_TRUE(plain.is_barred({0, 0}, {1, 0}) && !plain.is_barred({1, 0}, {0, 0}) &&
              !plain.is_barred({2, 0}, {1, 0}));
  const World facing = load_map(MapBytes{one_row(tiles, "2147483649,1,2")}).value();
  EXPECT_TRUE(facing.is_barred({0, 0}, {1, 0}) && facing.is_barred({1, 0}, {0, 0}));
}

TEST(TiledMap, ObjectsArePlacesInTheEditorsCells) {
  const std::string objects =
      plain_tileset +
      "<objectgroup><object name='a' type='spawn' x='40' y='20'/>"
      "<object name='b' gid='2147483649' x='32' y='48' width='16' height='16'/>"
      "<object name='c' x='16' y='0' width='48' height='16'/></objectgroup>";
  EXPECT_EQ(place_in(tmx(5, 5, objects), "SPAWN"), (Cell{2, 1}));
  EXPECT_EQ(place_in(tmx(5, 5, objects), "b"), (Cell{2, 2}));
  EXPECT_EQ(place_in(tmx(5, 5, objects), "c"), (Cell{2, 0}));
  const std::string isometric =
      "<map orientation='isometric' width='5' height='5' tilewidth='32' tileheight='16'>" +
      objects + "</map>";
  EXPECT_EQ(place_in(isometric, "a"), (Cell{2, 1}));
  EXPECT_EQ(place_in(isometric, "b"), (Cell{1, 2}));
}

/// The centre of a cell as Tiled draws it, for tiles of 16 pixels.
Offset drawn_centre(Cell cell, bool by_columns, bool is_even, int side) {
  const int along = by_columns ? cell.x : cell.y;
  const int across = 16 * (by_columns ? cell.y : cell.x) + 8 + 8 * ((along & 1) ^ int(is_even));
  const int down = along * (16 + side) / 2 + 8;
  return by_columns ? Offset{down, across} : Offset{across, down};
}

TEST(TiledMap, NeighboursAreTheCellsThatTiledDrawsTouching) {
  for (int kind = 0; kind < 64; ++kind) {
    const bool by_columns = (kind & 1) != 0, is_even = (kind & 2) != 0, is_hex = (kind & 4) != 0;
    const Rect area{-3 + (kind >> 3 & 1), -4 + (kind >> 4 & 1), 4 + (kind >> 5), 5 - (kind >> 5)};
    const auto centre = [&](Cell cell) {
      return drawn_centre(cell, by_columns, is_even, is_hex ? 8 : 0);
    };
    std::vector<Cell> cells;
    std::string objects;
    for (int i = 0; i < 20; ++i) {
      const Offset at =
          centre(cells.emplace_back(Cell{area.x + i % area.width, area.y + i / area.width}));
      objects += concat("<object name='p' x='", at.x + 2, "' y='", at.y - 3, "'/>");
    }
    const std::string chunk =
        tmx_chunk(area.x, area.y, area.width, area.height, repeated("1,", 20));
    const std::string text =
        tmx(1, 1,
            concat(plain_tileset, tmx_layer("a", 1, 1, chunk), "<objectgroup>", objects,
                   "</objectgroup>"),
            concat("infinite='1' hexsidelength='8' orientation='",
                   is_hex ? "hexagonal" : "staggered", "' staggeraxis='", by_columns ? 'x' : 'y',
                   "' staggerindex='", is_even ? "even" : "odd", "'"));
    const MapFile map =
        read_map(MapBytes{text}, {.grid = Grid{.corners = Corners::always}, .guess = false})
            .value();
    for (int i = 0; i < 20; ++i) {
      ASSERT_EQ(map.places[i].cell, cells[i]) << text;
      for (const Cell other : cells) {
        const Offset from = centre(cells[i]), to = centre(other);
        const int square = (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
        const Cost expected = square == 0 || square > 256 ? 0
                              : is_hex                    ? 1
                              : square == 128             ? 70
                                                          : 99;
        ASSERT_EQ(map.world.move_cost(cells[i], other).value_or(0), expected)
            << text << to_string(cells[i]) << to_string(other);
      }
    }
    EXPECT_EQ(load_map(MapBytes{text}, {.guess = false}).value().bounds(), area);
  }
}

TEST(TiledMap, AnInfiniteMapIsTheUnionOfItsChunks) {
  const Result<MapFile> map = read_map(MapBytes{tmx(
      50, 50,
      plain_tileset +
          tmx_layer("Floor", 9, 9, tmx_chunk(-3, -1, 2, 1, "1,1") + tmx_chunk(0, 0, 1, 1, "1")) +
          tmx_layer("unused", 9, 9, "") + tmx_layer("Walls", 9, 9, tmx_chunk(-2, -1, 1, 1, "1")),
      "infinite='1'")});
  ASSERT_EQ(terrain_of(map), ".###/###.");
  EXPECT_EQ(map->world.bounds(), (Rect{-3, -1, 4, 2}));
}

TEST(LdtkMap, JoinsLevelsWhereTheyTouchAndMakesFloorsOfDepths) {
  const std::string levels = ldtk_level("A", -32, "1,0") + ',' + ldtk_level("B", 3, "2,0") + ',' +
                             ldtk_level("C", 48, "0,9") + ',' +
                             ldtk_level("D", 0, "1,1", R"("worldDepth":-1,)") + ',' +
                             ldtk_level("E", 0, "0,1", R"("worldDepth":4,)");
  const Result<MapFile> map = read_map(MapBytes{ldtk(levels)});
  ASSERT_EQ(terrain_of(map), "#...#.#");
  EXPECT_EQ(map->world.move_cost({-1, 0}, {0, 0}), 70);
  EXPECT_EQ(map->floor_names, (std::vector<std::string>{"depth 0", "depth 4", "depth -1"}));
  EXPECT_EQ(terrain_of(map, 1), ".#");
  EXPECT_EQ(terrain_in(ldtk(levels), {.rules = {{"value:water", Terrain{3}},
                                                {"value:Collisions/9", Terrain{2}}}}),
            "#.3.#.2");
  EXPECT_EQ(read_map(MapBytes{ldtk(levels, "LinearHorizontal")})->world.floors().size(), 5U);
  EXPECT_EQ(read_map(MapBytes{ldtk(levels)}, {.level = "c"})->world.bounds(), (Rect{0, 0, 2, 1}));
  EXPECT_TRUE(refused(load_map(MapBytes{ldtk(levels)}, {.level = "F"}), ErrorCode::invalid_argument,
                      "no level called 'F'; it has 'A', 'B'"));
}

TEST(LdtkMap, ReadsExternalLevelsOldListsOffsetsAndEntities) {
  const std::string project =
      ldtk(R"({"identifier":"A","worldX":160,"worldY":-16,"pxWid":48,"pxHei":16,
               "layerInstances":null,"externalRelPath":"game/A.ldtkl"})");
  const FileReader reader = reader_of({{"data/game.ldtk", project}, {"data/game/A.ldtkl", R"(
    {"layerInstances":[{"__type":"Entities","__gridSize":8,"entityInstances":[
       {"__identifier":"Player","__grid":[5,1],"fieldInstances":[{"__identifier":"Name","__value":"Ada"}]}]},
     {"__identifier":"Collisions","__type":"IntGrid","__cWid":3,"__cHei":1,"__gridSize":16,
      "__pxTotalOffsetX":16,"layerDefUid":1,"intGrid":[{"coordId":0,"v":0}]}]})"}});
  const Result<MapFile> map = read_map("data/game.ldtk", {.reader = reader});
  ASSERT_EQ(terrain_of(map), ".#.");
  for (const char* name : {"Ada", "player"})
    EXPECT_EQ(map->find(name).value(), (std::vector<Cell>{{12, -1}}));
}

TEST(CsvMap, IsTheSameHoweverItWasSavedAndInAnyLocale) {
  struct CommaDecimals : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global({std::locale(), new CommaDecimals});
  std::setlocale(LC_ALL, "de_DE.UTF-8");
  for (const char* text :
       {"1.5,0\n2,6\n", "\uFEFF1.5, 0\r\n\r\n2, 6", "1,5;0;\n;;\n2;6;\n", "1.5\t#\n2\t6.0\n",
        "Marsh costs,\n\n\"1,5\",\"0\"\n2,6\n\n", "sep=;\r1,5;0\r2;6\r"}) {
    EXPECT_EQ(terrain_in(text, {.cost_scale = 2}), "3#/4(12)") << text;
  }
  std::locale::global(before);
  std::setlocale(LC_ALL, "C");
  EXPECT_EQ(terrain_of(read_map(MapBytes{"12\n3\n", "A.CSV"})), "(12)/3");
  EXPECT_EQ(terrain_in("1,1", {.legend = {{",", Terrain{5}}}}), ".5.");
  EXPECT_EQ(terrain_in("0,1,-1", {.rules = {{"value:-1-1"}, {"value:0", Terrain::floor}}}), ".##");
}

TEST(CsvMap, NamesTheCauseAndTheCell) {
  for (const auto& [text, words] :
       {std::pair{"1,1\n1,1,1", "line 2: this row has 3 cells, but the first has 2"},
        {"1,-1", "line 1, column 2: \"-1\" is not a cost"},
        {"1,65536", "is not a cost"},
        {"1,nan", "not a finite number"},
        {"1,1.5", "is a fraction"},
        {"1,,1", "column 2: the cell is empty"},
        {"x,x\n1,1", "line 1: \"x\" is not a plain number"},
        {"1;1,000", "may be a fraction or thousands"},
        {"Title", "no rows of numbers"}}) {
    EXPECT_TRUE(refused(load_map(MapBytes{text, "a.csv"}), ErrorCode::bad_format, words)) << text;
  }
}

TEST(MapFile, ManyThreadsLoadAtOnce) {
  const std::string texts[] = {one_row(tile_with(0, "solid", "1"), "1,2", 2),
                               ldtk(ldtk_level("A", 0, "1,0")), "0,1", "#."};
  std::vector<std::string> seen(64);
  {
    std::vector<std::jthread> threads(seen.size());
    for (std::size_t i = 0; i < seen.size(); ++i)
      threads[i] = std::jthread([&, i] { seen[i] = terrain_in(texts[i % 4]); });
  }
  EXPECT_EQ(seen, std::vector<std::string>(64, "#."));
}

}  // namespace
}  // namespace gridwend::test
