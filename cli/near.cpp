#include <memory>

#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "cli/choice.hpp"
#include "cli/near_report.hpp"

namespace gridwend::cli {
namespace {

struct NearOptions {
  std::string path;
  PointsOptions reading;
  Point at;
  std::optional<int> floor;
  std::optional<float> radius;
  std::optional<std::int64_t> count;
  Space space;
  OutputOptions output;
};

/// The rows on the floor that was asked for.
Result<std::vector<std::uint32_t>> rows_on_floor(const PointsFile& file,
                                                 const NearOptions& options) {
  const auto floor_of = [&](std::size_t row) { return file.floors.empty() ? 0 : file.floors[row]; };
  if (file.floors.empty() && options.floor.value_or(0) != 0) {
    return detail::fail(ErrorCode::out_of_bounds, options.path, " has no floor column");
  }
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < file.points.size(); ++row) {
    if (floor_of(row) == options.floor.value_or(floor_of(0))) {
      rows.push_back(row);
    } else if (!options.floor) {
      return detail::fail(ErrorCode::invalid_argument, options.path,
                          " has several floors; pick one with --at X,Y,FLOOR");
    }
  }
  return rows;
}

Result<void> answer(const NearOptions& options, Console& console) {
  if (options.count.value_or(0) < 0) {
    return detail::fail(ErrorCode::invalid_argument, "a count must be 0 or more, not ",
                        *options.count);
  }
  Result<PointsFile> file = read_points(options.path, options.reading);
  if (!file) return file.error();
  Result<std::vector<std::uint32_t>> rows = rows_on_floor(*file, options);
  if (!rows) return rows.error();
  NearReport report{*std::move(file), *std::move(rows), {}, options.at, options.radius};

  std::vector<Point> points(report.rows.size());
  for (std::uint32_t id = 0; id < points.size(); ++id) points[id] = report.point(id);
  Result<KdTree> tree = KdTree::build(points, options.space);
  if (!tree) return tree.error();
  report.tree = *std::move(tree);
  GW_TRY(report.tree.nearest(options.at, options.count.value_or(points.size()), report.hits, {},
                             options.radius.value_or(any_distance)));

  if (!options.output.png.empty()) GW_TRY(draw_near(report).write_png(options.output.png));
  print_near(report, options.output.format, console);
  return {};
}

void add_place(CLI::App& command, NearOptions& options) {
  const auto store = [&options](const std::string& text) {
    const std::vector<std::string> parts = CLI::detail::split(text, ',');
    const auto read = [&](std::size_t part, auto& value) {
      return CLI::detail::lexical_cast(CLI::detail::trim_copy(parts[part]), value);
    };
    if (parts.size() < 2 || parts.size() > 3 || !read(0, options.at.x) || !read(1, options.at.y) ||
        (parts.size() == 3 && !read(2, options.floor.emplace()))) {
      throw CLI::ValidationError("--at", "\"" + text + "\" is not X,Y or X,Y,FLOOR");
    }
  };
  command.add_option_function<std::string>("--at", store, "Where to look from")
      ->type_name("X,Y[,FLOOR]")
      ->required();
}

Action define_near(CLI::App& command) {
  const auto options = std::make_shared<NearOptions>();
  command.add_option("points", options->path, "A CSV file with x and y columns")->required();
  add_place(command, *options);
  command.add_option("--radius", options->radius, "Points no further than this")->type_name("R");
  command.add_option("--count", options->count, "This many of the nearest")->type_name("K");
  command.callback([options] {
    if (!options->radius && !options->count) throw CLI::RequiredError("--radius or --count");
  });
  add_choice(command, "--metric", options->space.metric,
             {{"euclidean", Metric::euclidean},
              {"chebyshev", Metric::chebyshev},
              {"manhattan", Metric::manhattan},
              {"hex", Metric::hex}},
             "How to measure; hex takes axial q and r (default: euclidean)");
  command.add_option("--wrap-width", options->space.wrap_width, "The map repeats after W columns")
      ->type_name("W");
  command.add_option("--wrap-height", options->space.wrap_height, "The map repeats after H rows")
      ->type_name("H");
  command.add_flag("--flat-top", options->space.flat_top, "A hex map staggers columns, not rows");
  command.add_option("--x-column", options->reading.x_column, "Its heading (default: x or q)");
  command.add_option("--y-column", options->reading.y_column, "Its heading (default: y or r)");
  add_choice(command, "--decimal", options->reading.decimal,
             {{"point", DecimalMark::point}, {"comma", DecimalMark::comma}},
             "The file's decimal mark (default: as its numbers show)");
  command.add_option("--max-file-bytes", options->reading.max_file_bytes,
                     "Refuse a longer file (default: 1 GiB)");
  add_output_options(command, options->output);
  command.footer(
      "Give --radius, --count or both. Example:\n  gridwend near examples/camp.csv --at 10,8 "
      "--radius 3");
  return [options](Console& console) { return answer(*options, console); };
}

const Command near_command("near", "List the points around a place, nearest first", define_near);

}  // namespace
}  // namespace gridwend::cli
