#include "cli/picture.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ostream>

#include <fmt/format.h>

namespace gridwend::cli {
namespace {

using palette::backdrop;

std::string ink(int code, Colour colour) {
  return fmt::format("\x1b[{};2;{};{};{}m", code, colour.red, colour.green, colour.blue);
}

constexpr int foreground = 38;
constexpr int background = 48;
constexpr std::string_view end_of_line = "\x1b[0m\n";

/// Two columns for each cell, with its label.
void print_cells(Console& console, const MapView& view, const Frame& frame) {
  std::map<Cell, Mark> marks;
  for (const Mark& mark : all_marks(view)) marks[mark.cell] = mark;
  for (int y = view.bounds.y; y < view.bounds.y + view.bounds.height; ++y) {
    long column = 0;
    for (Cell cell{view.bounds.x, y, view.floor}; view.bounds.contains(cell); ++cell.x) {
      if (!view.grid.has_cell(cell)) continue;
      const long start = std::max(column, std::lround(2 * frame.centre(cell).x) - 1);
      const auto mark = marks.find(cell);
      const Colour colour = mark != marks.end() ? mark->second.colour : view.colour(cell);
      const bool is_bright = 3 * colour.red + 6 * colour.green + colour.blue > 1300;
      const std::string label = view.label(cell);
      const bool is_faint = label.size() > 1 && start / 2 % 2 != 0;  // Parts labels that touch.
      const Colour pen = mix(is_bright ? backdrop : palette::route, colour, is_faint ? 0.4 : 0);
      console.out << std::string(start - column, ' ') << ink(background, colour)
                  << ink(foreground, pen) << fmt::format("{:>2}", label);
      column = start + 2;
    }
    console.out << end_of_line;
  }
}

/// Two pixels for each character.
void print_pixels(Console& console, const MapView& view, const Frame& frame, int rows) {
  const double scale = std::min({4.0, console.columns / frame.size().x, 2 * rows / frame.size().y});
  Image image = sample(view, frame, scale, 3);
  for (const Mark& mark : all_marks(view)) {
    image.set(int(frame.centre(mark.cell).x * scale), int(frame.centre(mark.cell).y * scale),
              mark.colour);
  }
  for (int y = 0; y < image.height(); y += 2) {
    for (int x = 0; x < image.width(); ++x) {
      console.out << ink(foreground, image.at(x, y))
                  << ink(background, y + 1 < image.height() ? image.at(x, y + 1) : backdrop) << "▀";
    }
    console.out << end_of_line;
  }
}

/// One character for each square of `step` x `step` positions: its first that is not a wall.
void print_glyphs(Console& console, const MapView& view, int step) {
  const Rect bounds = view.bounds;
  std::vector<std::string> lines((bounds.height + step - 1) / step,
                                 std::string((bounds.width + step - 1) / step, ' '));
  for (int y = 0; y < bounds.height; ++y) {
    char* shown = lines[y / step].data();
    for (int left = 0; left < bounds.width; left += step, ++shown) {
      for (int x = left; x < std::min(left + step, bounds.width); ++x) {
        const Cell cell{bounds.x + x, bounds.y + y, view.floor};
        if (view.grid.has_cell(cell) && (*shown == ' ' || *shown == '#')) *shown = view.glyph(cell);
      }
    }
  }
  for (const auto& [cell, colour, glyph] : all_marks(view))
    lines[(cell.y - bounds.y) / step][(cell.x - bounds.x) / step] = glyph;
  for (const std::string& line : lines) console.out << line << '\n';
}

}  // namespace

void print_picture(Console& console, const MapView& view) {
  const int rows = std::max(console.rows - 3, 1);  // Room for a caption and the prompt.
  if (!console.colour) {
    const auto times = [](int size, int room) { return (size + room - 1) / room; };
    const bool is_piped = console.columns == 0;
    return print_glyphs(console, view,
                        is_piped ? 1
                                 : std::max(times(view.bounds.width, console.columns),
                                            times(view.bounds.height, rows)));
  }
  const Frame frame(view.grid, view.bounds, view.floor);
  const bool has_room = !view.grid.is_staggered() && !view.grid.is_flat_topped() &&
                        2 * frame.size().x <= console.columns && view.bounds.height <= rows;
  has_room ? print_cells(console, view, frame) : print_pixels(console, view, frame, rows);
}

}  // namespace gridwend::cli
