// A chase in characters, and as a picture.

#include <algorithm>
#include <cmath>
#include <map>
#include <ostream>

#include <fmt/format.h>

#include "cli/chase_report.hpp"
#include "cli/picture.hpp"

namespace gridwend::cli {
namespace {

constexpr Colour page_colour{10, 10, 14};
constexpr Colour crawl_colour{92, 66, 44};
constexpr Colour way_colour{64, 104, 168};
constexpr Colour shut_colour{120, 44, 52};
constexpr int page_margin = 12;
constexpr int chart_height = 200;

Colour hunter_colour(std::uint64_t tag) {
  constexpr Colour colours[] = {{255, 190, 60},  {70, 220, 120}, {255, 110, 200},
                                {190, 160, 255}, {255, 100, 80}, {230, 240, 120}};
  return colours[tag % std::size(colours)];
}

std::vector<int> floors_shown(const World& world) {
  std::vector<int> floors = world.floors();
  floors.resize(std::min(floors.size(), most_floors_shown));
  return floors;
}

/// A hunter shows as the first letter of its name, if that is a plain one.
char initial_of(const std::string& name) {
  return !name.empty() && name[0] > ' ' && name[0] <= '~' ? name[0] : 'm';
}

MapView floor_view(const ChaseScene& scene, int floor) {
  const World& world = scene.world();
  std::map<Cell, std::pair<char, Colour>> mouths;
  for (const WayId id : world.ways()) {
    const Way way = *world.way(id);
    const bool is_shut = way.cover == Cover::shut;
    mouths[way.from] = mouths[way.to] = {is_shut ? '+' : ">O*H%=^L"[int(way.kind)],
                                         is_shut ? shut_colour : way_colour};
  }
  const auto look = [&world, mouths](Cell cell) -> std::pair<char, Colour> {
    if (mouths.contains(cell)) return mouths.at(cell);
    if (world.terrain(cell) == Terrain::wall) return {'#', palette::wall};
    return world.is_crawl(cell) ? std::pair('~', crawl_colour) : std::pair('.', palette::unreached);
  };
  MapView view{world.grid(), *world.bounds(floor), floor};
  for (const HunterOrder& order : scene.pursuit().orders()) {
    if (order.is_in_way()) continue;
    view.marks.push_back(
        {order.cell, hunter_colour(order.tag), initial_of(scene.hunter_names()[order.tag])});
  }
  view.marks.push_back({*scene.pursuit().party(), palette::goal, '@'});
  std::map<Cell, std::string> labels;
  for (const auto& [cell, seen] : mouths) labels[cell] = seen.first;
  for (const Mark& mark : view.marks) labels[mark.cell] = mark.glyph;

  view.colour = [look](Cell cell) { return look(cell).second; };
  view.glyph = [look](Cell cell) { return look(cell).first; };
  view.label = [labels](Cell cell) { return labels.contains(cell) ? labels.at(cell) : ""; };
  return view;
}

/// Those that are in a way, after the floors.
std::string those_in_ways(const ChaseScene& scene) {
  std::string line;
  for (const HunterOrder& order : scene.pursuit().orders()) {
    if (!order.is_in_way() || order.tag >= most_hunters_shown) continue;
    line += fmt::format("{}{} in the {} at {:.1f} m", line.empty() ? "" : "; ",
                        printable(scene.hunter_names()[order.tag]),
                        to_string(scene.world().way(order.way)->kind), order.height / 1000.0);
  }
  return line;
}

/// Tracks lie a little apart, so that a pack does not hide itself.
double lane_of(std::size_t tag) { return double((tag + 1) % 3) - 1; }

/// A dot for each sample, so the dots crowd where a hunter is slow.
Image floor_with_tracks(const ChaseReport& report, int floor) {
  const MapView view = floor_view(report.scene, floor);
  const Frame frame(view.grid, view.bounds, floor);
  Image image = draw_picture(view);
  const double scale = image.width() / frame.size().x;
  for (std::size_t tag = 0; tag < report.tracks.size(); ++tag) {
    for (const auto& [time, order] : report.tracks[tag].samples) {
      if (order.activity != Activity::walking || order.cell.floor != floor) continue;
      const Pixel from = frame.centre(order.cell);
      const Pixel to = frame.centre(order.next);
      const double share = double(order.progress) / order.length;
      draw_disc(image,
                {std::lerp(from.x, to.x, share) * scale,
                 (std::lerp(from.y, to.y, share) + lane_of(tag) / 5) * scale},
                std::max(1.0, scale / 24), hunter_colour(tag));
    }
  }
  return image;
}

/// Empty if everything is on one level.
std::optional<Image> height_chart(const ChaseReport& report, int width) {
  const World& world = report.scene.world();
  std::vector<int> levels;
  for (const int floor : world.floors()) levels.push_back(*world.elevation(floor));
  const double low = std::ranges::min(levels);
  double high = std::ranges::max(levels);
  for (const ChaseReport::Track& track : report.tracks) {
    for (const auto& [time, order] : track.samples) high = std::max<double>(high, order.height);
  }
  if (high <= low) return std::nullopt;
  Image image(width, chart_height, palette::wall);
  const auto row_of = [&](int height) {
    return page_margin + (high - height) / (high - low) * (chart_height - 2 * page_margin);
  };
  const auto plot = [&](Milliseconds time, double row, Colour colour) {
    draw_disc(image, {double(time) * width / double(report.heights.back().first + 1), row}, 1.6,
              colour);
  };
  for (const int level : levels) {
    for (int x = 0; x < width; ++x) image.set(x, int(row_of(level)), palette::unreached);
  }
  for (const auto& [time, height] : report.heights) plot(time, row_of(height) + 7, palette::goal);
  for (std::size_t tag = 0; tag < report.tracks.size(); ++tag) {
    for (const auto& [time, order] : report.tracks[tag].samples)
      plot(time, row_of(order.height) + 3.5 * lane_of(tag), hunter_colour(tag));
  }
  return image;
}

}  // namespace

void print_floors(const ChaseScene& scene, Console& console) {
  const std::vector<int> floors = floors_shown(scene.world());
  Console share = console;
  share.rows = (console.rows - 3) / int(floors.size()) + 2;
  for (const int floor : floors) {
    console.out << "floor " << floor << '\n';
    print_picture(share, floor_view(scene, floor));
  }
  if (const std::size_t more = scene.world().floors().size() - floors.size(); more > 0)
    console.out << more << " more floors are not shown\n";
  if (const std::string line = those_in_ways(scene); !line.empty()) console.out << line << '\n';
}

Image draw_chase(const ChaseReport& report) {
  std::vector<Image> panels;
  int width = 640;
  for (const int floor : floors_shown(report.scene.world()))
    width = std::max(width, panels.emplace_back(floor_with_tracks(report, floor)).width());
  if (std::optional<Image> chart = height_chart(report, width)) panels.push_back(*std::move(chart));

  int height = page_margin;
  for (const Image& panel : panels) height += panel.height() + page_margin;
  Image page(width + 2 * page_margin, height, page_colour);
  int top = page_margin;
  for (const Image& panel : panels) {
    const int left = (page.width() - panel.width()) / 2;
    for (int y = 0; y < panel.height(); ++y) {
      for (int x = 0; x < panel.width(); ++x) page.set(left + x, top + y, panel.at(x, y));
    }
    top += panel.height() + page_margin;
  }
  return page;
}

}  // namespace gridwend::cli
