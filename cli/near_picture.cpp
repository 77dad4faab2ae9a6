#include <algorithm>
#include <cmath>

#include "cli/near_report.hpp"

namespace gridwend::cli {
namespace {

constexpr int longer_side = 900;
constexpr int margin = 24;
constexpr Colour paper{252, 251, 247};
constexpr Colour reach_colour{255, 232, 196};
constexpr Colour top_cell_colour{150, 165, 185};
constexpr Colour deeper_cell_colour{140, 200, 175};
constexpr Colour point_colour{60, 70, 90};
constexpr Colour hit_colour{214, 69, 30};
constexpr Colour place_colour{20, 90, 220};

/// Fits the tree's cells, the points and the place into an image, with y running down.
class Canvas {
 public:
  explicit Canvas(const NearReport& report) : left_(report.at.x), top_(report.at.y) {
    double right = left_;
    double bottom = top_;
    const auto include = [&](Point point) {
      left_ = std::min<double>(left_, point.x);
      top_ = std::min<double>(top_, point.y);
      right = std::max<double>(right, point.x);
      bottom = std::max<double>(bottom, point.y);
    };
    for (std::uint32_t id = 0; id < report.rows.size(); ++id) include(report.point(id));
    report.tree.for_each_cell([&](Box cell, int) {
      include(cell.low);
      include(cell.high);
    });
    const double span = std::max(right - left_, bottom - top_);
    scale_ = (longer_side - 2 * margin) / (span > 0 ? span : 1);
    image = Image(pixels(right - left_) + margin, pixels(bottom - top_) + margin, paper);
  }

  Point point_at(int x, int y) const {
    return {float(left_ + (x - margin) / scale_), float(top_ + (y - margin) / scale_)};
  }

  /// Leaves out a cell that is too small to see into.
  void outline(Box cell, Colour colour) {
    const auto [left, top] = pixel(cell.low);
    const auto [right, bottom] = pixel(cell.high);
    if (right - left < 4 && bottom - top < 4) return;
    for (int x = left; x <= right; ++x) {
      for (const int y : {top, bottom}) image.set(x, y, colour);
    }
    for (int y = top; y <= bottom; ++y) {
      for (const int x : {left, right}) image.set(x, y, colour);
    }
  }

  void dot(Point at, int radius, Colour colour) {
    const auto [x, y] = pixel(at);
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        if (dx * dx + dy * dy <= radius * (radius + 1)) image.set(x + dx, y + dy, colour);
      }
    }
  }

  void cross(Point at, Colour colour) {
    const auto [x, y] = pixel(at);
    for (int along = -9; along <= 9; ++along) {
      for (const int across : {-1, 0, 1}) {
        image.set(x + along, y + across, colour);
        image.set(x + across, y + along, colour);
      }
    }
  }

  Image image{0, 0, paper};

 private:
  int pixels(double length) const { return margin + int(std::lround(length * scale_)); }
  std::pair<int, int> pixel(Point at) const { return {pixels(at.x - left_), pixels(at.y - top_)}; }

  double left_, top_;
  double scale_ = 1;
};

/// Asks a tree of the place alone about each pixel, so the shape is right for any metric and wrap.
void shade_reach(Canvas& canvas, const NearReport& report) {
  if (!report.radius && report.hits.empty()) return;
  const float radius = report.radius ? *report.radius : float(report.hits.back().distance);
  const KdTree place = KdTree::build({&report.at, 1}, report.tree.space()).value();
  for (int y = 0; y < canvas.image.height(); ++y) {
    for (int x = 0; x < canvas.image.width(); ++x) {
      const Result<std::size_t> found = place.count_within(canvas.point_at(x, y), radius);
      if (found && *found != 0) canvas.image.set(x, y, reach_colour);
    }
  }
}

}  // namespace

Image draw_near(const NearReport& report) {
  Canvas canvas(report);
  shade_reach(canvas, report);
  for (const bool top : {false, true}) {
    report.tree.for_each_cell([&](Box cell, int depth) {
      if ((depth == 0) == top) canvas.outline(cell, top ? top_cell_colour : deeper_cell_colour);
    });
  }
  const int radius = report.rows.size() <= 500 ? 3 : report.rows.size() <= 2000 ? 1 : 0;
  for (std::uint32_t id = 0; id < report.rows.size(); ++id) {
    canvas.dot(report.point(id), radius, point_colour);
  }
  for (const KdTree::Hit& hit : report.hits)
    canvas.dot(report.point(hit.id), radius + 1, hit_colour);
  canvas.cross(report.at, place_colour);
  return std::move(canvas.image);
}

}  // namespace gridwend::cli
