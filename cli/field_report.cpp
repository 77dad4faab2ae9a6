#include "cli/field_report.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "base/errors.hpp"
#include "cli/picture.hpp"
#include "cli/progress.hpp"

namespace gridwend::cli {
namespace {

// A row at a time, since the whole as one JSON value would take many times the field's memory.
void print_rows(const CostSheet& sheet, Format format, Console& console) {
  Progress progress(console);
  std::string line;
  for (int y = 0; y < sheet.bounds.height; ++y) {
    line.assign(format == Format::csv ? "" : y > 0 ? ",\n[" : "\n[");
    for (const Cost cost : sheet.row(y)) {
      char digits[32];
      if (cost == no_way) {
        line += format == Format::json ? "null" : "";
      } else {
        line.append(digits, fmt::format_to(digits, FMT_COMPILE("{}"), double(cost) / sheet.unit));
      }
      line += ',';
    }
    line.back() = format == Format::json ? ']' : '\n';
    console.out << line;
    if (console.columns == 0)
      progress.tick(fmt::format("writing row {} of {}", y, sheet.bounds.height));
  }
}

Result<void> print_text(const Field& field, const CostSheet& sheet, const MapView& view,
                        Console& console) {
  const bool is_piped = console.columns == 0;
  const bool may_fit = sheet.bounds.width < console.columns && sheet.bounds.height < console.rows;
  if (is_piped || (!console.colour && may_fit)) {
    const Result<std::string> text = field.to_text(view.floor);
    if (!text) return text.error();
    if (is_piped || text->find('\n') <= std::size_t(console.columns)) {
      console.out << *text;
      return {};
    }
  }
  print_picture(console, view);
  console.out << fmt::format("{} cells reached", sheet.reached);
  if (sheet.reached > 0) {
    console.out << fmt::format(", from {:.6g} ({}) to {:.6g} steps ({})",
                               double(sheet.least) / sheet.unit,
                               console.colour ? "yellow" : "drawn as 0",
                               double(sheet.most) / sheet.unit, console.colour ? "blue" : "as 9");
  }
  console.out << '\n';
  if (console.colour && (sheet.least < 0 || sheet.most / sheet.unit > 99))
    console.out << "numbers on cells have no sign and no hundreds\n";
  return {};
}

}  // namespace

Result<void> report_field(const World& world, const Field& field, const std::vector<Cell>& goals,
                          int floor, const OutputOptions& output, Console& console) {
  const Result<CostSheet> sheet = read_sheet(world, field, floor);
  if (!sheet) return sheet.error();
  const MapView view = field_view(world, *sheet, goals, floor);
  if (!output.png.empty()) {
    Progress progress(console);
    progress.show("drawing " + printable(output.png));
    GW_TRY(draw_picture(view).write_png(output.png));
  }
  if (output.format == Format::text) return print_text(field, *sheet, view, console);

  const Rect bounds = sheet->bounds;
  if (output.format == Format::json) {
    console.out << fmt::format(
        R"({{"width":{},"height":{},"origin":[{},{}],"floor":{},"distances":[)", bounds.width,
        bounds.height, bounds.x, bounds.y, floor);
  }
  print_rows(*sheet, output.format, console);
  if (output.format == Format::json) console.out << "\n]}\n";
  return {};
}

}  // namespace gridwend::cli
