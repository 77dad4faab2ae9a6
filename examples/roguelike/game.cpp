#include "game.hpp"

#include <algorithm>

#include "level.hpp"

namespace {

constexpr gw::Terrain rock{'#'}, ground{'.'}, water{'~'}, shut_door{'+'}, doorway{'\''},
    lift_stop{'L'}, amulet{'*'};
constexpr gw::Rect level_bounds{0, 0, level_width, level_height};
constexpr gw::Milliseconds turn_time = 500;

gw::World blank_world() {
  const gw::Mover walker{.costs = {{rock, 0},
                                   {ground, 1},
                                   {water, 3},
                                   {shut_door, 2},
                                   {doorway, 1},
                                   {lift_stop, 1},
                                   {amulet, 1}},
                         .body = gw::Body{}};
  gw::World world = gw::World::empty({.mover = walker}).value();
  for (std::size_t i = 0; i < level_floors.size(); ++i)
    world.add_floor(level_bounds, ground).value();
  world.set_terrain_opaque(rock, true);
  world.set_terrain_opaque(shut_door, true);
  return world;
}

std::string name_of(const Monster& monster) { return monster.glyph == 'o' ? "orc" : "goblin"; }

}  // namespace

Game::Game() : world_(blank_world()), known_(blank_world()) {
  std::vector<gw::Cell> stops;
  for (const int floor : world_.floors()) {
    world_.paste(level_bounds, level_floors[floor], floor).value();
    for (int i = 0; i < level_width * level_height; ++i) {
      const gw::Cell cell{i % level_width, i / level_width, floor};
      unseen_.insert(cell);
      populate(cell);
      if (world_.terrain(cell) == lift_stop) stops.push_back(cell);
    }
  }
  lift_ = world_.add_lift({.stops = stops}).value();
  pursuit_.move_party(hero).value();
  look();
}

void Game::populate(gw::Cell cell) {
  const char glyph = char(*world_.terrain(cell));
  if (glyph != '@' && glyph != 'o' && glyph != 'g') return;
  world_.set_terrain(cell, ground).value();
  if (glyph == '@') {
    hero = cell;
    hero_agent_ = crowd_.add(cell, {.team = 1}).value();
    return;
  }
  const gw::Hunter sleeper{
      .cell = cell, .mover = world_.default_mover(), .hunting = false, .moved_by_game = true};
  monsters_.push_back(
      {glyph, glyph == 'o' ? 3 : 2, crowd_.add(cell).value(), pursuit_.add(sleeper).value()});
}

// What the hero knows

void Game::look() {
  sight_.compute(hero, {.radius = 10, .measure = gw::Measure::straight, .light_walls = true})
      .value();
  std::vector<gw::Cell> view;
  sight_.visible_cells(view);
  std::vector<gw::TerrainEdit> news;
  for (const gw::Cell cell : view) {
    unseen_.erase(cell);
    news.push_back({cell, *world_.terrain(cell)});
    const Monster* monster = monster_at(cell);
    if (monster && pursuit_.order(monster->hunter)->aim != gw::Aim::hunting) {
      pursuit_.hunt(monster->hunter).value();
      stop("The " + name_of(*monster) + " sees you.");
    }
  }
  known_.set_terrain(news).value();
}

char Game::glyph_at(gw::Cell cell) const {
  return unseen_.contains(cell) ? ' ' : char(*known_.terrain(cell));
}

const Monster* Game::monster_at(gw::Cell cell) const {
  const auto found = std::ranges::find(monsters_, crowd_.agent_at(cell), &Monster::agent);
  return found == monsters_.end() ? nullptr : &*found;
}

// What the hero does

void Game::act(gw::Offset offset) {
  message.clear();
  const gw::Cell to = world_.grid().shift(hero, offset);
  if (to == hero) return end_turn();
  if (world_.move_cost(hero, to)) step_or_attack(to);
}

void Game::step_or_attack(gw::Cell to) {
  if (const Monster* victim = monster_at(to)) {
    attack(*victim);
  } else {
    hero = to;
    crowd_.place(hero_agent_, hero).value();
    pursuit_.move_party(hero).value();
    open_door(hero);
    has_amulet_ = world_.terrain(hero) == amulet;
  }
  if (has_amulet_) return stop("The amulet is yours. You win.");
  end_turn();
}

void Game::attack(const Monster& victim) {
  const auto monster = monsters_.begin() + (&victim - monsters_.data());
  if (--monster->health > 0)
    return stop("The " + name_of(victim) + (victim.is_fleeing() ? " flees." : " is hit."));
  stop("The " + name_of(victim) + " dies.");
  crowd_.remove(victim.agent).value();
  pursuit_.remove(victim.hunter).value();
  monsters_.erase(monster);
}

void Game::travel_to(gw::Cell goal) {
  if (!known_.contains(goal)) return;
  goal_ = goal;
  errand_ = Errand::travel;
}

void Game::take_lift() {
  const gw::Cell stop_here = world_.lift(lift_)->stops[hero.floor];
  if (unseen_.contains(stop_here)) return stop("You have not found the lift.");
  goal_ = stop_here;
  errand_ = Errand::call_lift;
}

void Game::carry_on() {
  message.clear();
  switch (errand_) {
    case Errand::none: return;
    case Errand::travel: return travel();
    case Errand::explore: return explore_a_step();
    case Errand::call_lift: return hero == goal_ ? board_lift() : travel();
    case Errand::ride_lift: return ride_lift();
  }
}

void Game::interrupt() {
  if (errand_ != Errand::ride_lift) errand_ = Errand::none;
  route.clear();
}

void Game::stop(std::string why) {
  message = std::move(why);
  interrupt();
}

// The route is found anew each turn, since each step may show a wall that was taken for floor.
void Game::travel() {
  route = finder_.find(hero, goal_, {.closest = true})->cells;
  if (route.size() < 2) return stop(hero == goal_ ? "You arrive." : "You can get no nearer.");
  step_or_attack(route[1]);
}

void Game::explore_a_step() {
  const gw::Overlay this_floor{.only_floor = hero.floor};
  frontier_.compute(std::vector(unseen_.begin(), unseen_.end()), {.overlay = &this_floor}).value();
  const std::optional<gw::Cell> step = frontier_.next(hero);
  if (!step) return stop("This floor is explored.");
  step_or_attack(*step);
}

void Game::board_lift() {
  route.clear();
  pursuit_.call(lift_, hero.floor).value();
  if (pursuit_.enter_car(lift_).value()) {
    crowd_.withdraw(hero_agent_).value();
    errand_ = Errand::ride_lift;
    goal_ = world_.lift(lift_)->stops[1 - hero.floor];
  }
  message = "You wait for the lift.";
  end_turn();
}

void Game::ride_lift() {
  const gw::Car car = pursuit_.car(lift_).value();
  message = "The lift rumbles.";
  const bool is_open = car.phase == gw::CarPhase::open;
  if (is_open && (car.floor == goal_.floor || !pursuit_.press(lift_, goal_.floor).value())) {
    std::vector<gw::Cell> exits;
    const gw::Cell door = world_.lift(lift_)->stops[car.floor];
    gw::Geometry{world_.grid(), level_bounds}.spiral(door, 2, exits).value();
    // Not onto the stop itself, where the hero would keep those who follow from coming out.
    hero = *std::find_if(exits.begin() + 1, exits.end(),
                         [&](gw::Cell exit) { return !crowd_.agent_at(exit); });
    crowd_.place(hero_agent_, hero).value();
    pursuit_.move_party(hero).value();
    errand_ = Errand::none;
    message = car.floor == goal_.floor ? "You step out of the lift." : "The lift is taken.";
  }
  end_turn();
}

// What the monsters do

void Game::end_turn() {
  if (++turn % 10 == 0) health = std::min(health + 1, full_health);
  run_lift();
  give_orders();
  move_monsters();
  look();
  if (health <= 0) stop("You die.");
}

// [lift]
void Game::run_lift() {
  pursuit_.step(turn_time).value();
  for (const Monster& monster : monsters_) {
    const gw::HunterOrder order = pursuit_.order(monster.hunter).value();
    const bool is_on_map = crowd_.cell(monster.agent).has_value();
    if (order.is_in_way() && is_on_map) crowd_.withdraw(monster.agent).value();
    if (!order.is_in_way() && !is_on_map && crowd_.place(monster.agent, order.cell))
      stop("The lift brings an angry " + name_of(monster) + ".");
  }
}
// [/lift]

// [orders]
void Game::give_orders() {
  if (std::ranges::any_of(monsters_, &Monster::is_fleeing)) {
    const gw::Overlay this_floor{.only_floor = hero.floor};
    threat_.compute(hero, {.overlay = &this_floor}).value();
    escape_.flee_from(threat_).value();
  }
  for (const Monster& monster : monsters_) {
    const gw::HunterOrder order = pursuit_.order(monster.hunter).value();
    crowd_.replace(monster.agent, {.pushable = order.activity != gw::Activity::waiting}).value();
    if (monster.is_fleeing()) {
      crowd_.follow(monster.agent, escape_).value();
    } else if (order.aim == gw::Aim::hunting && order.cell.floor == hero.floor) {
      crowd_.hunt(monster.agent, hero_agent_).value();  // A pack surrounds its target.
    } else {
      crowd_.go_to(monster.agent, order.next).value();  // To the lift, or home.
    }
  }
}
// [/orders]

void Game::move_monsters() {
  for (const gw::AgentMove& move : crowd_.step()) {
    const auto monster = std::ranges::find(monsters_, move.agent, &Monster::agent);
    if (monster == monsters_.end() || move.status == gw::AgentStatus::off_map) continue;
    if (move.to != move.from) {
      pursuit_.move(monster->hunter, move.to).value();
      open_door(move.to);
    } else if (errand_ != Errand::ride_lift && move.to.floor == hero.floor &&
               world_.move_cost(move.to, hero)) {
      --health;
      if (message.empty()) message = "The " + name_of(*monster) + " hits you.";
      interrupt();
    }
  }
}

void Game::open_door(gw::Cell cell) {
  if (world_.terrain(cell) == shut_door) world_.set_terrain(cell, doorway).value();
}
