#include "gridwend/io/map_file.hpp"

#include "base/errors.hpp"
#include "io/file.hpp"
#include "io/map_formats.hpp"
#include "io/text.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<MapFile> read_any_format(std::string_view bytes, const MapOptions& options) {
  const Result<std::string_view> text = utf8_text(bytes);
  if (!text) return text.error();
  return is_moving_ai_map(*text) ? read_moving_ai_map(*text, options)
                                 : read_text_map(*text, options);
}

Result<World> world_of(Result<MapFile> file) {
  if (!file) return file.error();
  return std::move(file->world);
}

}  // namespace

Result<MapFile> read_map(MapBytes map, const MapOptions& options) {
  Result<MapFile> file = read_any_format(map.bytes, options);
  if (file) return file;
  return fail(file.error().code, map.name, ": ", file.error().message);
}

Result<MapFile> read_map(const std::filesystem::path& path, const MapOptions& options) {
  const Result<std::string> bytes = read_file(path, options.max_file_bytes);
  if (!bytes) return bytes.error();
  return read_map(MapBytes{*bytes, name_of(path)}, options);
}

Result<World> load_map(MapBytes map, const MapOptions& options) {
  return world_of(read_map(map, options));
}

Result<World> load_map(const std::filesystem::path& path, const MapOptions& options) {
  return world_of(read_map(path, options));
}

}  // namespace gridwend
