// Files that are broken, or made to do harm.

#ifdef __linux__
#include <sys/resource.h>
#include <sys/stat.h>
#endif

#include "tests/stress/sanitized.hpp"
#include "tests/support/editor_maps.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

/// On Linux, in a process that may use 256 MiB, and one second of CPU time.
void expect_refusal(const std::string& text, std::string_view words,
                    const MapOptions& options = {}) {
  const auto refuse = [&] {
    const Result<World> world = load_map(MapBytes{text, "bad"}, options);
    const std::string message = world ? "it loaded" : world.error().message;
    if (message.starts_with("bad: ") && message.find(words) != std::string::npos) return true;
    std::cerr << message << '\n';
    return false;
  };
#ifdef __linux__
  const auto refuse_within_caps = [&] {
    const rlimit memory{256 << 20, 256 << 20};
    const rlimit seconds{1, 1};
    std::_Exit(int(setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CPU, &seconds) != 0 ||
                   !refuse()));
  };
  if (!is_sanitized) {
    EXPECT_EXIT(refuse_within_caps(), testing::ExitedWithCode(0), "") << words;
    return;
  }
#endif
  EXPECT_TRUE(refuse()) << words;
}

std::string walled(int width, int height, const std::string& data,
                   const std::string& encoding = "encoding='csv'") {
  return tmx(width, height, plain_tileset + tmx_layer("Walls", width, height, data, encoding));
}

std::string packed_by(const char* compression) {
  return concat("encoding='base64' compression='", compression, "'");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(BadFile, DeclaresAnImpossibleSize) {
  expect_refusal(walled(0, 1, "1"), "line 2: width is '0'");
  expect_refusal(walled(1, -4, "1"), "height is '-4'");
  expect_refusal(replaced(walled(1, 1, "1"), "'1'", "'abc'"), "line 1: width is 'abc'");
  expect_refusal(walled(65536, 65536, "1"), "max_cells");
  expect_refusal(walled(16000, 16000, "1,1,1,1,1,"),
                 "10 bytes of data cannot hold 256000000 cells");
  for (const char* compression : {"", "zlib", "gzip", "zstd"})
    expect_refusal(walled(16000, 16000, "AAAAAAAAAAAA", packed_by(compression)), "cannot hold");
  expect_refusal(tmx(1, 1, tmx_layer("Walls", 2, 1, "0,0")),
                 "the layer is 2x1, but the map is 1x1");
  const std::string level = ldtk(ldtk_level("A", 0, "0,0"));
  expect_refusal(replaced(level, "\"__cWid\":2", "\"__cWid\":200000000"), "cannot hold");
  expect_refusal(replaced(level, "\"pxWid\":32", "\"pxWid\":2e9"), "max_side");
  expect_refusal(repeated("1,", 70'000), "max_side");
  expect_refusal(repeated("1,1\n", 70'000), "max_side");
}

TEST(BadFile, HasTilesOfNoSize) {
  const std::string map = walled(1, 1, "1");
  expect_refusal(replaced(map, "tilewidth='16'", "tilewidth='0'"), "tilewidth is '0'");
  expect_refusal(replaced(map, "tileheight", "tilehieght"), "tileheight is missing");
  expect_refusal(tmx(1, 1, "", "orientation='hexagonal' hexsidelength='-2'"),
                 "hexsidelength is '-2'");
  expect_refusal(tmx(1, 1, "", "orientation='round'"), "orientation is 'round'");
  for (const char* key : {"\"gridSize\":", "\"__gridSize\":"}) {
    expect_refusal(replaced(ldtk(ldtk_level("A", 0, "0,0")), concat(key, 16), concat(key, 0)),
                   "gridSize is '0'");
  }
}

TEST(BadFile, HasDataOfTheWrongLengthOrDamaged) {
  expect_refusal(walled(2, 2, "1,1,1"), "layer 'Walls': the data ends after 3 of its 4 cells");
  expect_refusal(walled(1, 2, "1,1,1"), "more than its 2 cells");
  expect_refusal(ldtk(ldtk_level("A", 0, "0")), "ends after 1 of its 2 cells");
  for (const auto& [compression, data] :
       {std::pair<const char*, std::string>{"", "AQAAAAIAAAADAACAAAAAAA=="},
        {"zlib", "eJxjZGBgYAJiZgaGBiDFAAAC0ACH"},
        {"gzip", "H4sIAAAAAAACA2NkYGBgAmJmBoYGIMUAACrzgZEQAAAA"},
        {"zstd", "KLUv/QRYgQAAAQAAAAIAAAADAACAAAAAAN82zro="}}) {
    expect_refusal(walled(3, 1, data, packed_by(compression)), "more than its 3 cells");
    expect_refusal(walled(5, 1, data, packed_by(compression)), "ends after 4 of its 5 cells");
    std::string damaged = data;
    damaged[5] = '!';
    expect_refusal(walled(2, 2, damaged, packed_by(compression)), "not base64");
    damaged = data;
    damaged[data.size() - (compression[0] == 'g' ? 8 : 3)] = '7';
    if (*compression != '\0')
      expect_refusal(walled(2, 2, damaged, packed_by(compression)), "damaged");
  }
  expect_refusal(walled(1, 1, "AAAA", packed_by("lzma")), "'lzma' is not zlib");
}

TEST(BadFile, HasGidsOfNoTile) {
  for (const char* gid : {"-1", "4294967296", "18446744073709551617", "1.5", "x"})
    expect_refusal(walled(2, 1, concat("0,", gid)), concat("cell 2 of the data is '", gid));
  expect_refusal(replaced(walled(2, 1, "0,4"), "firstgid='1'", "firstgid='5'"),
                 "the gid 4 at (1,0) is in no tileset");
  expect_refusal(tmx(1, 1, "<objectgroup><object gid='3'/></objectgroup>"),
                 "gid 3 is in no tileset");
}

TEST(BadFile, SpansTooFar) {
  const auto infinite = [](const std::string& chunks) {
    return tmx(1, 1, tmx_layer("Walls", 1, 1, chunks), "infinite='1'");
  };
  expect_refusal(infinite(tmx_chunk(-1, 0, 1, 1, "0") + tmx_chunk(1'000'000'000, 0, 1, 1, "0")),
                 "spans 1000000002x1 cells");
  expect_refusal(infinite(tmx_chunk(2'147'483'647, 0, 2, 1, "0,0")), "cells from 0");
  expect_refusal(
      ldtk(ldtk_level("A", -2'000'000'000, "0,0") + ',' + ldtk_level("B", 2'000'000'000, "0,0")),
      "spans 250000002x1 cells");
}

TEST(BadFile, NestsWithoutEnd) {
  expect_refusal(tmx(1, 1, repeated("<group>", 100'000)), "max_markup_depth");
  expect_refusal(tmx(1, 1, repeated("<properties><property type='class'>", 100'000)),
                 "max_markup_depth");
  expect_refusal(R"({"layers":)" + repeated("[", 100'000), "max_markup_depth");
  expect_refusal(tmx(1, 1, repeated("<group>", 65) + repeated("</group>", 65)), "max_nesting");
  expect_refusal(tmx(1, 1, repeated("<group/>", 5000)), "max_layers");
  if (!is_sanitized) expect_refusal(tmx(1, 1, repeated("<a/>", 3'100'000)), "max_values");
  expect_refusal("<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>" + tmx(1, 1, "&b;"),
                 "declares entities");
  EXPECT_EQ(terrain_in("<!DOCTYPE map SYSTEM 'map.dtd'>" + walled(1, 1, "1")), "#");
}

TEST(BadFile, RefersToItself) {
  std::string doubling = R"({"propertyTypes":[{"name":"loop","members":[
      {"name":"m","type":"class","propertyType":"loop"}]})";
  for (int i = 0; i < 40; ++i) {
    const std::string rest = concat(R"(","type":"class","propertyType":"c)", i + 1, "\"}");
    doubling += concat(R"(,{"name":"c)", i, R"(","members":[{"name":"a)", rest, R"(,{"name":"b)",
                       rest, "]}");
  }
  const std::string level = R"({"pxWid":1,"pxHei":1,"externalRelPath":"a.ldtkl"})";
  MapOptions options{
      .project = "project",
      .reader = reader_of({{"a.tsx", "<tileset source='./b.tsx'/>"},
                           {"b.tsx", "<tileset source='a.tsx'/>"},
                           {"a.tx", "<template><object template='a.tx'/></template>"},
                           {"a.ldtkl", level},
                           {"project", doubling + "]}"}})};
  if (is_sanitized) options.load_limits.max_values = 50'000;
  const auto with_object = [](const char* attribute) {
    return tmx(1, 1, concat("<objectgroup><object ", attribute, "/></objectgroup>"));
  };
  expect_refusal(tmx(1, 1, "<tileset firstgid='1' source='a.tsx'/>"),
                 "b.tsx: line 1: a.tsx refers back", options);
  expect_refusal(tmx(1, 1, "<tileset firstgid='1' source='bad'/>"), "bad refers back", options);
  expect_refusal(with_object("template='a.tx'"), "a.tx refers back", options);
  expect_refusal(with_object("type='loop'"), "the class 'loop' refers back", options);
  expect_refusal(with_object("type='c0'"), "max_values", options);
  expect_refusal(ldtk(level), "a.ldtkl refers back", options);
}

TEST(BadFile, NamesOneTilesetOverAndOver) {
  int reads = 0;
  const std::string tilesets =
      repeated("<tileset firstgid='1' source='x/../a.tsx'/>", is_sanitized ? 1000 : 100'000);
  EXPECT_EQ(terrain_in(tmx(1, 1, tilesets + tmx_layer("Walls", 1, 1, "1")),
                       {.reader = reader_of({{"a.tsx", "<tileset/>"}}, &reads)}),
            "#");
  EXPECT_EQ(reads, 1);
}

TEST(BadFile, NamesWhatIsNoFile) {
  const Scratch folder;
#ifdef __linux__
  ASSERT_EQ(mkfifo(folder.path("pipe.tsx").c_str(), 0600), 0);
#endif
  for (const char* name : {"missing.tsx", ".", "pipe.tsx", "file://a.tsx"}) {
    const Result<World> world = load_map(
        folder.write("a.tmx", tmx(1, 1, concat("<tileset firstgid='1' source='", name, "'/>"))));
    EXPECT_TRUE(refused(world, ErrorCode::file_error, "a.tmx: line 2: cannot read"));
    EXPECT_TRUE(refused(world, ErrorCode::file_error, name));
  }
}

TEST(BadFile, NamesAFileThatIsNotItsToSee) {
  const Scratch folder;
  const auto naming = [&](const std::string& name) {
    return load_map(
        folder.write("a.tmx", tmx(1, 1, concat("<tileset firstgid='1' source='", name, "'/>"))));
  };
  [[maybe_unused]] const std::string keys = folder.write("keys.pem", "<tileset/>");
  EXPECT_TRUE(refused(naming("keys.pem"), ErrorCode::file_error, "must end in one of .tsx"));
#ifndef _WIN32  // There only an administrator may make a link.
  std::filesystem::create_symlink(keys, folder.path("link.tsx"));
  EXPECT_TRUE(refused(naming("link.tsx"), ErrorCode::file_error, "must end in one of .tsx"));
#endif
  for (const char* text :
       {R"({"tiles":[{"id":"it's 7654321"}]})", R"({"a":7654321e999})", R"({"a":"7654321\q"})",
        "<a 7654321>", "7654321", "<tileset source='7654321://'/>"}) {
    folder.write("other.json", text);
    const std::string message = naming("other.json").error().message;
    EXPECT_TRUE(message.find("other.json: ") != std::string::npos &&
                message.find("7654321") == std::string::npos)
        << message;
  }
}

TEST(BadFile, PassesALimitThatTheCallerSet) {
  const std::string map =
      tmx(2, 1, "<tileset firstgid='1' source='a.tsx'/>" + tmx_layer("Walls", 2, 1, "1,0"));
  const std::pair<LoadLimits, const char*> cases[] = {
      {{.max_load_bytes = std::ssize(map)}, "max_load_bytes"},
      {{.max_files = 1}, "max_files"},
      {{.max_decoded_cells = 1}, "max_decoded_cells"},
      {{.max_reference_depth = 1}, "max_reference_depth"}};
  for (const auto& [limits, name] : cases)
    expect_refusal(map, name,
                   {.reader = reader_of({{"a.tsx", "<tileset/>"}}), .load_limits = limits});
  expect_refusal(map, "max_file_bytes", {.max_file_bytes = 10});
  const std::string levels = ldtk_level("A", 0, "0,0") + ',' + ldtk_level("B", 0, "0,0");
  expect_refusal(ldtk(levels), "max_levels", {.load_limits = {.max_levels = 1}});
  expect_refusal(ldtk(levels, "LinearVertical"), "max_floors", {.limits = {.max_floors = 1}});
  expect_refusal(ldtk(levels, "LinearVertical"), "max_cells", {.limits = {.max_cells = 256}});
}

TEST(BadFile, IsCutShortOrIsNoMap) {
  for (const std::string& whole : {walled(2, 1, "1,0"), ldtk(ldtk_level("A", 0, "1,0"))}) {
    for (std::size_t size = 0; size < whole.size(); ++size)
      EXPECT_FALSE(load_map(MapBytes{whole.substr(0, size)}) && size != 1) << whole.substr(0, size);
  }
  expect_refusal("\x89PNG\r\n\x1a\n", "line 1: this is not UTF-8");
  expect_refusal({"\xFF\xFE<\0m\0", 6}, "line 1: this is not UTF-8");
  expect_refusal("<tileset/>", "neither a Tiled map nor an LDtk project");
  expect_refusal("{\"a\":\n1,,}", "line 2: bad JSON: syntax error");
  expect_refusal(ldtk(""), "no levels");
  const std::string level = ldtk(ldtk_level("A", 0, "1,0"));
  expect_refusal(replaced(level, R"(IntGrid","__cWid)", R"(intgrid","__cWid)"),
                 "'intgrid' has values");
  expect_refusal(replaced(level, "\"uid\":1", "\"uid\":2"), "no IntGrid in defs has the uid '1'");
  expect_refusal(
      R"({"type":"map","tilewidth":1,"tileheight":1,"layers":[{"type":"Tiles","data":[1]}]})",
      "type 'Tiles' is unknown");
  EXPECT_TRUE(
      refused(load_map(MapBytes{"// a\n{}", "a.tmj"}), ErrorCode::bad_format, "neither XML nor"));
}

TEST(OddFile, LoadsWithUnknownPartsAndNoTiles) {
  EXPECT_EQ(
      terrain_in(
          tmx(2, 1,
              "<future a='1'/><imagelayer><image source='none.png'/></imagelayer>"
              "<objectgroup name='Walls'><object x='20' y='3' width='2' height='2'/></objectgroup>",
              "version='9.9'")),
      ".#");
}

}  // namespace
}  // namespace gridwend::test
