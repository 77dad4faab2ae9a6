#include "gridwend/io/points.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/csv_rows.hpp"
#include "io/decimals.hpp"
#include "io/file.hpp"
#include "io/text.hpp"

namespace gridwend {
namespace {

using detail::CsvRow;
using detail::fail;

constexpr std::size_t max_title_rows = 20;
constexpr std::string_view separators = "\t;,";

/// Where a file keeps what.
struct PointColumns {
  char separator;
  std::size_t header_line = 0;  ///< 0 if there is none.
  std::size_t columns = 2;
  std::size_t x = 0, y = 1;
  std::optional<std::size_t> floor, name;
  bool repeats_a_heading = false;
};

/// The label that a spreadsheet gives to a row of sums.
bool is_total(std::string_view cell) {
  if (cell.ends_with(':')) cell.remove_suffix(1);
  return std::ranges::any_of(
      std::array{"total", "totals", "grand total", "subtotal", "sum", "average"},
      [&](const char* label) { return detail::equal_ignoring_case(cell, label); });
}

std::optional<PointColumns> as_header(const CsvRow& row, char separator,
                                      const PointsOptions& options) {
  PointColumns layout{separator, row.line, row.cells.size()};
  const auto find = [&](std::string_view heading) {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (!detail::equal_ignoring_case(row.cells[column], heading)) continue;
      if (found) layout.repeats_a_heading = true;
      found = column;
    }
    return found;
  };
  for (const auto& [usual_x, usual_y] : {std::pair{"x", "y"}, std::pair{"q", "r"}}) {
    const auto x = find(options.x_column.empty() ? usual_x : options.x_column);
    const auto y = find(options.y_column.empty() ? usual_y : options.y_column);
    if (!x || !y) continue;
    layout.x = *x;
    layout.y = *y;
    layout.floor = find("floor");
    layout.name = find("name");
    if (!layout.name) layout.name = find("id");
    return layout;
  }
  return std::nullopt;
}

bool is_two_numbers(const CsvRow& row) {
  return row.cells.size() == 2 && std::all_of(row.cells.begin(), row.cells.end(), [](auto& cell) {
           return bool(detail::Decimals(DecimalMark::detect, ',').read(cell, 0));
         });
}

Result<PointColumns> find_layout(std::string_view text, const PointsOptions& options) {
  const bool named = !options.x_column.empty() || !options.y_column.empty();
  std::optional<PointColumns> headed, bare;
  for (const char separator : separators) {
    std::size_t rows = 0;
    // A stray quote here may only mean that this is the wrong separator.
    static_cast<void>(detail::for_each_csv_row(text, separator, [&](const CsvRow& row) {
      if (rows == 0 && !bare && !named && is_two_numbers(row)) bare = PointColumns{separator};
      headed = as_header(row, separator, options);
      return !headed && ++rows <= max_title_rows;
    }));
    if (!headed) continue;
    if (!headed->repeats_a_heading) return *headed;
    return fail(ErrorCode::bad_format, "line ", headed->header_line,
                ": two columns have the same heading; rename one");
  }
  if (bare) return *bare;
  return fail(ErrorCode::bad_format, "no header names the columns ",
              options.x_column.empty() ? "x" : options.x_column, " and ",
              options.y_column.empty() ? "y" : options.y_column,
              " between commas, semicolons or tabs; add one, or set the x and y column options");
}

Result<void> add_row(const CsvRow& row, const PointColumns& layout, detail::Decimals& decimals,
                     PointsFile& file) {
  const auto refuse = [&](const auto&... why) {
    return fail(ErrorCode::bad_format, "line ", row.line, ": ", why...);
  };
  const auto cell = [&](std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : std::string_view();
  };
  const auto number = [&](std::size_t column, std::string_view what) -> Result<float> {
    if (cell(column).empty()) return refuse(what, " is missing from column ", column + 1);
    return decimals.read(cell(column), row.line);
  };
  if (row.cells.size() > layout.columns) {
    return refuse("there are ", row.cells.size(), " cells for ", layout.columns,
                  " columns; name every column, and quote a cell that holds the separator");
  }
  for (const std::string_view label : {row.cells[0], cell(layout.name.value_or(0))}) {
    if (is_total(label))
      return refuse(detail::quoted_cell(label), " starts a summary, not a point; delete the row");
  }
  const Result<float> x = number(layout.x, "x");
  if (!x) return x.error();
  const Result<float> y = number(layout.y, "y");
  if (!y) return y.error();
  file.points.push_back({*x, *y});
  if (layout.name) file.names.emplace_back(cell(*layout.name));
  if (!layout.floor) return {};
  const Result<float> floor = number(*layout.floor, "the floor");
  if (!floor) return floor.error();
  if (*floor != std::trunc(*floor) || std::abs(*floor) >= 0x1p24F) {
    return refuse(detail::quoted_cell(cell(*layout.floor)), " is not the number of a floor");
  }
  file.floors.push_back(static_cast<int>(*floor));
  return {};
}

Result<PointsFile> parse(std::string_view text, const PointsOptions& options) {
  const Result<std::string_view> checked = detail::utf8_text(text);
  if (!checked) return checked.error();
  text = *checked;
  const Result<PointColumns> layout = find_layout(text, options);
  if (!layout) return layout.error();

  PointsFile file;
  detail::Decimals decimals(options.decimal, layout->separator);
  Result<void> added;
  GW_TRY(detail::for_each_csv_row(text, layout->separator, [&](const CsvRow& row) {
    if (row.line <= layout->header_line) return true;
    added = file.points.size() < options.max_points
                ? add_row(row, *layout, decimals, file)
                : fail(ErrorCode::too_large, "line ", row.line, ": the limit is ",
                       options.max_points, " points (raise max_points)");
    return bool(added);
  }));
  if (!added) return added.error();
  GW_TRY(decimals.finish());
  return file;
}

}  // namespace

Result<PointsFile> parse_points(std::string_view text, std::string_view name,
                                const PointsOptions& options) {
  return detail::or_out_of_memory("the points", [&]() -> Result<PointsFile> {
    GW_TRY(detail::check_memory("the points", std::uint64_t{4} * text.size()));
    Result<PointsFile> file = parse(text, options);
    if (!file) return fail(file.error().code, name, ": ", file.error().message);
    return file;
  });
}

Result<PointsFile> read_points(const std::filesystem::path& path, const PointsOptions& options) {
  return detail::or_out_of_memory("the points", [&]() -> Result<PointsFile> {
    const Result<std::string> text = detail::read_file(path, options.max_file_bytes);
    if (!text) return text.error();
    return parse_points(*text, detail::name_of(path), options);
  });
}

}  // namespace gridwend
