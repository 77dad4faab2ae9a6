#include "draw/map_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridwend::draw {
namespace {

using palette::backdrop;

/// Off the floor they are the backdrop's colour, and do not show.
void draw_borders(Image& image, const Frame& frame, double scale) {
  std::vector<Cell> row(image.width() + 1);
  std::vector<Cell> below = row;
  frame.cells_along(0.5 / scale, 1 / scale, below);
  for (int y = 0; y < image.height(); ++y) {
    row.swap(below);
    frame.cells_along((y + 1.5) / scale, 1 / scale, below);
    for (int x = 0; x < image.width(); ++x) {
      if (row[x] != row[x + 1] || row[x] != below[x])
        image.set(x, y, mix(image.at(x, y), backdrop, 0.35));
    }
  }
}

/// A thin wall is a line on its border, and a one-way edge the head of an arrow.
void draw_edges(Image& image, const MapView& view, const Frame& frame, double scale) {
  const Grid sides{view.grid.layout, Neighbourhood::four};
  const double half_side = view.grid.is_hex() ? 0.29 : 0.5;
  const int parts = int(std::ceil(scale));
  for (Cell cell{0, view.bounds.y, view.floor}; cell.y < view.bounds.y + view.bounds.height;
       ++cell.y) {
    for (cell.x = view.bounds.x; view.bounds.contains(cell); ++cell.x) {
      for (const Cell other : sides.neighbours(cell)) {
        if (!view.is_barred(cell, other)) continue;
        const bool is_wall = view.is_barred(other, cell);
        const Pixel from = frame.centre(cell);
        const Pixel step{frame.centre(other).x - from.x, frame.centre(other).y - from.y};
        for (int part = -parts; part <= parts; ++part) {
          const double aside = half_side * (is_wall ? 1 : 0.5) * part / parts;
          const double ahead = is_wall ? 0.5 : 0.4 + 0.8 * std::abs(aside);
          draw_disc(image,
                    {(from.x + ahead * step.x - aside * step.y) * scale,
                     (from.y + ahead * step.y + aside * step.x) * scale},
                    std::max(0.8, scale / (is_wall ? 12 : 24)),
                    is_wall ? backdrop : palette::one_way);
        }
      }
    }
  }
}

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  const auto part = [share](int a, int b) {
    return std::uint8_t(std::lround(a + (b - a) * share));
  };
  return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

std::vector<Mark> all_marks(const MapView& view) {
  std::vector<Mark> marks;
  marks.reserve(view.line.size() + view.marks.size());
  for (const Cell cell : view.line) marks.push_back({cell, palette::route});
  marks.insert(marks.end(), view.marks.begin(), view.marks.end());
  std::erase_if(marks, [&](const Mark& mark) { return mark.cell.floor != view.floor; });
  return marks;
}

Image sample(const MapView& view, const Frame& frame, double scale, int samples) {
  const auto pixels = [scale](double size) {
    return std::max(1, int(std::ceil(size * scale - 1e-6)));
  };
  Image image(pixels(frame.size().x), pixels(frame.size().y), backdrop);
  std::vector<Cell> cells(std::size_t(image.width()) * samples);
  std::vector<std::array<int, 3>> sums;
  for (int y = 0; y < image.height(); ++y) {
    sums.assign(image.width(), {});
    for (int down = 0; down < samples; ++down) {
      frame.cells_along((y + (down + 0.5) / samples) / scale, 1 / scale / samples, cells);
      Colour colour;
      for (unsigned i = 0; i < cells.size(); ++i) {
        if (i == 0 || cells[i] != cells[i - 1])
          colour = view.bounds.contains(cells[i]) ? view.colour(cells[i]) : backdrop;
        auto& [red, green, blue] = sums[i / samples];
        red += colour.red, green += colour.green, blue += colour.blue;
      }
    }
    const auto mean = [share = 1.0F / float(samples * samples)](int sum) {
      return std::uint8_t(float(2 * sum + 1) * share / 2);
    };
    for (int x = 0; const auto [red, green, blue] : sums)
      image.set(x++, y, {mean(red), mean(green), mean(blue)});
  }
  return image;
}

Colour palette::heat(double share) {
  static constexpr Colour stops[] = {
      {255, 244, 180}, {253, 176, 74}, {230, 84, 72}, {150, 42, 128}, {56, 44, 140}};
  const double along = std::clamp(share, 0.0, 1.0) * 4;
  const int stop = std::min(int(along), 3);
  return mix(stops[stop], stops[stop + 1], along - stop);
}

void draw_disc(Image& image, Pixel centre, double radius, Colour colour) {
  for (int y = int(centre.y - radius); y <= int(centre.y + radius); ++y) {
    for (int x = int(centre.x - radius); x <= int(centre.x + radius); ++x) {
      const double across = x + 0.5 - centre.x;
      const double down = y + 0.5 - centre.y;
      if (across * across + down * down <= radius * radius) image.set(x, y, colour);
    }
  }
}

Image draw_picture(const MapView& view, int most) {
  const Frame frame(view.grid, view.bounds, view.floor);
  const double longest = std::max(frame.size().x, frame.size().y);
  const double scale = longest > most
                           ? most / longest
                           : std::clamp(std::floor(std::min(most, 1400) / longest), 1.0, 32.0);
  Image image = sample(view, frame, scale, view.grid.layout != Layout::square && scale > 1 ? 2 : 1);
  if (scale >= 8) draw_borders(image, frame, scale);
  if (scale >= 3 && view.is_barred) draw_edges(image, view, frame, scale);

  const auto pixel = [&](Cell cell) {
    return Pixel{frame.centre(cell).x * scale, frame.centre(cell).y * scale};
  };
  for (std::size_t i = 0; i < view.line.size(); ++i) {
    const Cell cell = view.line[i];
    if (cell.floor != view.floor) continue;
    const Cell before = view.line[i > 0 ? i - 1 : 0];
    const Pixel to = pixel(cell);
    const bool is_step = view.grid.distance(before, cell) == 1;
    const Pixel from = before.floor == cell.floor && is_step ? pixel(before) : to;
    const double parts = std::ceil(scale);
    for (int part = 0; part <= int(parts); ++part) {
      draw_disc(image,
                {std::lerp(from.x, to.x, part / parts), std::lerp(from.y, to.y, part / parts)},
                std::max(1.2, scale / 8), palette::route);
    }
  }
  for (const Mark& mark : view.marks) {
    if (mark.cell.floor != view.floor) continue;
    const double radius = std::max(5.0, scale * 0.36);
    draw_disc(image, pixel(mark.cell), radius + 1.5, backdrop);
    draw_disc(image, pixel(mark.cell), radius, mark.colour);
  }
  return image;
}

}  // namespace gridwend::draw
