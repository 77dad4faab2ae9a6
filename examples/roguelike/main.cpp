// A small roguelike on ncurses. This file draws and reads keys; game.cpp has the rules.
#define NCURSES_NOMACROS  // Or `move` and `erase` would be macros.
#include <curses.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include "game.hpp"
#include "level.hpp"

namespace {

constexpr int map_top = 1;  // Below the message.
constexpr int screen_height = map_top + level_height + 3;
constexpr int errand_pause_ms = 15;

const std::map<int, gw::Offset> direction_keys{
    {'h', {-1, 0}},      {'j', {0, 1}},      {'k', {0, -1}},     {'l', {1, 0}}, {'y', {-1, -1}},
    {'u', {1, -1}},      {'b', {-1, 1}},     {'n', {1, 1}},      {'.', {0, 0}}, {KEY_UP, {0, -1}},
    {KEY_LEFT, {-1, 0}}, {KEY_DOWN, {0, 1}}, {KEY_RIGHT, {1, 0}}};

chtype paint(char glyph, int colour) { return chtype(glyph) | COLOR_PAIR(colour); }

chtype look_of(const Game& game, gw::Cell cell) {
  if (cell == game.hero) return paint('@', COLOR_WHITE) | A_BOLD;
  const char glyph = game.glyph_at(cell);
  if (std::ranges::count(game.route, cell) != 0) return paint(glyph, COLOR_CYAN) | A_REVERSE;
  if (!game.is_in_view(cell)) return chtype(glyph) | A_DIM;
  if (const Monster* monster = game.monster_at(cell))
    return monster->is_fleeing() ? paint(monster->glyph, COLOR_GREEN)
                                 : paint(monster->glyph, COLOR_RED) | A_BOLD;
  if (glyph == '~') return paint(glyph, COLOR_CYAN);
  if (glyph == 'L' || glyph == '*') return paint(glyph, COLOR_MAGENTA) | A_BOLD;
  return paint(glyph, glyph == '.' ? COLOR_WHITE : COLOR_YELLOW);
}

void draw(const Game& game) {
  erase();
  if (COLS < level_width || LINES < screen_height) {
    printw("The game needs a terminal of %dx%d.", level_width, screen_height);
    return;
  }
  addstr(game.message.c_str());
  for (int y = 0; y < level_height; ++y) {
    for (int x = 0; x < level_width; ++x)
      mvaddch(map_top + y, x, look_of(game, {x, y, game.hero.floor}));
  }
  mvprintw(screen_height - 3, 0, "Health %d   Floor %d   Turn %d", std::max(game.health, 0),
           game.hero.floor + 1, game.turn);
  mvaddstr(screen_height - 2, 0, "click: travel   x: explore   >: take the lift   q: quit");
  mvaddstr(screen_height - 1, 0, "arrows or hjklyubn: step and attack   .: wait");
}

void obey(Game& game, int key) {
  MEVENT click;
  if (key == KEY_RESIZE || game.is_over()) return;
  if (key == KEY_MOUSE && (getmouse(&click) != OK || !(click.bstate & BUTTON1_PRESSED))) return;
  game.interrupt();
  if (game.is_busy()) return;

  if (key == KEY_MOUSE) game.travel_to({click.x, click.y - map_top, game.hero.floor});
  if (key == 'x') game.explore();
  if (key == '>' || key == '<') game.take_lift();
  if (direction_keys.contains(key)) game.act(direction_keys.at(key));
}

void open_screen() {
  initscr();
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
  if (const char* plain = std::getenv("NO_COLOR"); plain && *plain) return;
  start_color();
  use_default_colors();
  for (short colour = COLOR_RED; colour < COLOR_WHITE; ++colour) init_pair(colour, colour, -1);
  init_pair(COLOR_WHITE, -1, -1);  // The terminal's own, which shows on any background.
}

}  // namespace

int main() {
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
    std::cerr << "roguelike: the game needs a terminal\n";
    return 1;
  }
  Game game;
  open_screen();
  for (int key = 0; key != 'q';) {
    draw(game);
    timeout(game.is_busy() ? errand_pause_ms : -1);
    key = getch();
    if (key != ERR) {
      obey(game, key);
    } else if (game.is_busy()) {
      game.carry_on();
    } else {
      break;  // The terminal has gone.
    }
  }
  endwin();
}
