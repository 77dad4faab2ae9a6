#include "cli/check_picture.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "cli/picture.hpp"

namespace gridwend::cli {
namespace {

constexpr int sheet_side = 4096;
constexpr int sheet_margin = 16;
constexpr Colour sheet_colour{60, 62, 72};

Colour colour_of(FindingKind kind) {
  return kind == FindingKind::trap         ? Colour{250, 150, 40}
         : kind == FindingKind::narrow_gap ? Colour{190, 110, 255}
                                           : Colour{214, 56, 64};
}

int columns_for(std::size_t pictures) { return int(std::ceil(std::sqrt(double(pictures)))); }

}  // namespace

std::vector<Image> draw_findings(const MapFile& map, std::span<const Cell> starts,
                                 std::span<const Finding> findings, std::size_t share) {
  struct Panel {
    MapView view;
    std::vector<std::optional<FindingKind>> faults;

    std::optional<FindingKind>& fault_at(Cell cell) {
      return faults[std::size_t(cell.y - view.bounds.y) * view.bounds.width + cell.x -
                    view.bounds.x];
    }
  };
  std::map<int, Panel> panels;
  for (const int floor : map.world.floors()) {
    Panel& panel = panels[floor] = {terrain_view(map.world, floor)};
    panel.faults.resize(std::size_t(panel.view.bounds.width) * panel.view.bounds.height);
  }
  const auto mark = [&](Cell cell, Colour colour) {
    if (map.world.contains(cell)) panels[cell.floor].view.marks.push_back({cell, colour});
  };
  for (const auto& [kind, cells, name] : findings) {
    if (kind == FindingKind::unreachable_place) mark(cells[0], palette::route);
    if (kind == FindingKind::unreachable_place || kind == FindingKind::blocked_start) continue;
    if (kind == FindingKind::narrow_gap) mark(cells[0], colour_of(kind));
    for (const Cell cell : cells) panels[cell.floor].fault_at(cell) = kind;
  }
  for (const Cell start : starts) mark(start, palette::start);

  std::vector<Image> pictures;
  for (auto& entry : panels) {
    Panel& panel = entry.second;
    // Costs are left out, so that all colour means a fault.
    panel.view.colour = [&](Cell cell) {
      if (const std::optional<FindingKind> kind = panel.fault_at(cell)) return colour_of(*kind);
      return map.world.terrain(cell) == Terrain::wall ? palette::wall : palette::unreached;
    };
    const int most = sheet_side / columns_for(share * panels.size());
    pictures.push_back(draw_picture(panel.view, std::max(most, 32)));
  }
  return pictures;
}

Image make_sheet(const std::vector<Image>& pictures) {
  const int columns = columns_for(pictures.size());
  std::vector<Offset> corners;
  Offset size;
  for (Offset next; const Image& picture : pictures) {
    if (corners.size() % columns == 0) next = {sheet_margin, size.y + sheet_margin};
    corners.push_back(next);
    size = {std::max(size.x, next.x + picture.width()),
            std::max(size.y, next.y + picture.height())};
    next.x += picture.width() + sheet_margin;
  }
  Image sheet(size.x + sheet_margin, size.y + sheet_margin, sheet_colour);
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    for (int y = 0; y < pictures[i].height(); ++y) {
      for (int x = 0; x < pictures[i].width(); ++x)
        sheet.set(corners[i].x + x, corners[i].y + y, pictures[i].at(x, y));
    }
  }
  return sheet;
}

}  // namespace gridwend::cli
