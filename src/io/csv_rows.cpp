#include "io/csv_rows.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include <csv.h>

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

/// Gathers libcsv's cells into rows.
struct Rows {
  FunctionRef<bool(const CsvRow&)> visit;
  std::vector<std::string> cells;
  std::size_t line = 1;
  std::size_t first_line = 1;
  bool wanted = true;

  static void end_cell(void* bytes, std::size_t size, void* self) {
    std::string_view cell(static_cast<const char*>(bytes), size);
    cell.remove_prefix(std::min(cell.find_first_not_of(' '), size));
    static_cast<Rows*>(self)->cells.emplace_back(cell.substr(0, cell.find_last_not_of(' ') + 1));
  }

  static void end_row(int /*terminator*/, void* self) {
    Rows& rows = *static_cast<Rows*>(self);
    while (!rows.cells.empty() && rows.cells.back().empty()) rows.cells.pop_back();
    if (!rows.cells.empty()) rows.wanted = rows.visit({rows.first_line, rows.cells});
    rows.cells.clear();
    rows.first_line = rows.line + 1;
  }
};

}  // namespace

Result<void> for_each_csv_row(std::string_view text, char separator,
                              FunctionRef<bool(const CsvRow&)> visit) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, std::max<std::size_t>(text.size() / 16, 128));

  // A line at a time, since libcsv does not count them.
  Rows rows{visit};
  for (; !text.empty() && rows.wanted; ++rows.line) {
    std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
    if (text.substr(length - 1).starts_with("\r\n")) ++length;
    if (csv_parse(&parser, text.data(), length, Rows::end_cell, Rows::end_row, &rows) != length) {
      return fail(ErrorCode::bad_format, "line ", rows.line,
                  ": a quote is out of place; quote the whole cell, and double the quotes in it");
    }
    text.remove_prefix(length);
  }
  if (rows.wanted && csv_fini(&parser, Rows::end_cell, Rows::end_row, &rows) != 0) {
    return fail(ErrorCode::bad_format, "line ", rows.first_line, ": a quote is never closed");
  }
  return {};
}

}  // namespace gridwend::detail
