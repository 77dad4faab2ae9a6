#include "cli/turns_report.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "cli/picture.hpp"

namespace gridwend::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr Colour danger_colour{20, 90, 110};

constexpr std::array<const char*, 5> columns{"turn", "moves_left", "move_cost", "extra_cost",
                                             "arrival_turn"};

std::array<std::int64_t, columns.size()> figures(const TurnPosition& tile) {
  return {tile.turn, tile.moves_left, tile.move_cost, tile.extra_cost, tile.arrival_turn};
}

int last_turn(const TurnsReport& report) {
  return std::ranges::max(report.tiles, {}, &TurnPosition::arrival_turn).arrival_turn;
}

MapView view_of(const TurnsReport& report) {
  // For a tile that was not reached.
  const auto obstacle = [&layers = *report.scene.layers](Cell cell) {
    if (layers.get(TurnLayer::price, cell).value_or(0) < 0 ||
        layers.get(TurnLayer::behaviour, cell) == int(Behaviour::dont_enter)) {
      return std::pair('#', palette::wall);
    }
    return layers.get(TurnLayer::dangerous, cell) == 1 ? std::pair('!', danger_colour)
                                                       : std::pair('.', palette::unreached);
  };
  MapView view{report.scene.world.grid(), report.bounds};
  view.colour = [&report, obstacle, span = std::max(last_turn(report) - 1, 1)](Cell cell) {
    const TurnPosition* tile = report.find(cell);
    return tile != nullptr ? palette::heat(double(tile->arrival_turn - 1) / span)
                           : obstacle(cell).second;
  };
  view.glyph = [&report, obstacle](Cell cell) {
    const TurnPosition* tile = report.find(cell);
    return tile != nullptr ? char('0' + tile->arrival_turn % 10) : obstacle(cell).first;
  };
  view.label = [&report](Cell cell) {
    const TurnPosition* tile = report.find(cell);
    return tile != nullptr ? std::to_string(tile->arrival_turn % 100) : "";
  };
  if (report.path && report.path->status == TurnStatus::found) {
    for (const TurnStep& step : report.path->steps) view.line.push_back(step.cell);
    view.marks.push_back({view.line.back(), palette::goal, 'G'});
  }
  view.marks.push_back({report.scene.unit.cell, palette::start, 'S'});
  return view;
}

void print_text(const TurnsReport& report, Console& console) {
  if (!report.scene.name.empty()) console.out << printable(report.scene.name) << '\n';
  print_picture(console, view_of(report));
  console.out << fmt::format("tiles reached: {}; the last in turn {}, counting this turn as 1\n",
                             report.tiles.size(), last_turn(report));
  if (!report.path) return;
  if (report.path->status != TurnStatus::found) console.out << "there is no path to the goal\n";
  int turn = 0;
  for (const TurnStep& step : report.path->steps) {
    if (std::exchange(turn, step.arrival_turn) != step.arrival_turn) {
      console.out << "turn " << turn << ':';
    }
    console.out << ' ' << (step.is_wait ? "wait" : to_string(step.cell));
    if (step.ends_turn || &step == &report.path->steps.back()) {
      console.out << ", " << step.moves_left << " left\n";
    }
  }
}

void print_json(const TurnsReport& report, Console& console) {
  const auto [left, top, width, height] = report.bounds;
  Json json{{"width", width}, {"height", height}};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    Json& rows = json[columns[column]] = Json(height, Json(width, nullptr));
    for (const TurnPosition& tile : report.tiles) {
      rows[tile.cell.y][tile.cell.x] = figures(tile)[column];
    }
  }
  if (report.path) {
    Json& cells = json["path"] = report.path->status == TurnStatus::found ? Json::array() : Json();
    for (const TurnStep& step : report.path->steps) cells.push_back({step.cell.x, step.cell.y});
  }
  console.out << json.dump() << '\n';
}

void print_csv(const TurnsReport& report, Console& console) {
  const auto print_rows = [&](const auto& tiles) {
    for (const TurnPosition& tile : tiles) {
      console.out << fmt::format("{},{},{}\n", tile.cell.x, tile.cell.y,
                                 fmt::join(figures(tile), ","));
    }
  };
  console.out << fmt::format("x,y,{}\n", fmt::join(columns, ","));
  report.path ? print_rows(report.path->steps) : print_rows(report.tiles);
}

}  // namespace

Result<void> print_turns(const TurnsReport& report, const OutputOptions& output, Console& console) {
  if (!output.png.empty()) GW_TRY(draw_picture(view_of(report)).write_png(output.png));
  switch (output.format) {
    case Format::text: print_text(report, console); break;
    case Format::json: print_json(report, console); break;
    case Format::csv: print_csv(report, console); break;
  }
  return {};
}

}  // namespace gridwend::cli
