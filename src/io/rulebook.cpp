#include "io/rulebook.hpp"

#include <algorithm>
#include <cmath>

#include "io/known_names.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

using SubjectKind = Subject::Kind;

constexpr std::array<std::string_view, 5> choice_headings{"layers", "properties", "classes",
                                                          "terrains", "values"};

/// Grid Engine's properties, clockwise from the right.
constexpr std::array<const char*, 4> side_flags{"ge_collide_right", "ge_collide_down",
                                                "ge_collide_left", "ge_collide_up"};

/// `move_cost` of `Biome.move_cost`.
std::string_view member_of(std::string_view property) {
  return property.substr(property.rfind('.') + 1);
}

bool names_walls(std::string_view path) {
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = path.find('/', start);
    if (is_known(path.substr(start, end - start), Known::wall)) return true;
  }
  return false;
}

/// LDtk calls a new layer IntGrid, and its first value is commonly the walls.
bool is_wall_value(const Subject& value) {
  if (is_known(value.name, Known::wall)) return true;
  if (is_known(value.owner, Known::wall)) return !is_known(value.name, Known::open_value);
  return value.owner == "IntGrid" && value.name.empty() && value.number == 1;
}

std::string pick_of_value(const Subject& value) {
  return concat("value:", value.owner.substr(0, 80), '/',
                value.name.empty() ? concat(value.number) : concat(value.name.substr(0, 80)));
}

}  // namespace

Result<Terrain> terrain_of_cost(double cost, std::optional<double> scale) {
  const double scaled = scale ? std::round(cost * *scale) : cost;
  const auto refuse = [](const auto&... why) { return fail(ErrorCode::bad_format, why...); };
  if (!(cost >= 0 && scaled <= max_entry_cost))
    return refuse(" is not a cost from 0 (a wall) to ", max_entry_cost,
                  scale ? " once scaled" : "");
  if (scaled != std::floor(scaled))
    return refuse(" is a fraction; set a cost scale (--cost-scale)");
  if (scaled == 0 && cost > 0) return refuse(" rounds to 0, a wall; raise the cost scale");
  return Terrain(int(scaled));
}

Result<Rulebook> Rulebook::create(const MapOptions& options) {
  Rulebook book(options);
  for (const MapRule& rule : options.rules) {
    const Result<Pick> pick = Pick::parse(rule.pick);
    if (!pick) return pick.error();
    book.picks_.push_back(*pick);
  }
  book.is_used_.resize(book.picks_.size());
  const double scale = options.cost_scale.value_or(1);
  if (!(scale > 0 && scale <= max_entry_cost)) {
    return fail(ErrorCode::invalid_argument, "the cost scale is ", scale,
                "; it must be above 0 and at most ", max_entry_cost);
  }
  book.plain_floor_ = Terrain(std::max(1, int(std::round(scale))));
  return book;
}

void Rulebook::note_choices(const Subject& subject) {
  auto& [layers, properties, classes, terrains, values] = choices_;
  const auto note = [](std::set<std::string>& names, std::string_view name) {
    if (!name.empty() && names.size() < 1000) names.insert(in_quotes(name));
  };
  if (subject.is_layer()) note(layers, subject.name);
  if (subject.kind == SubjectKind::value) note(values, pick_of_value(subject).substr(6));
  note(classes, subject.traits.class_name);
  for (const auto& property : subject.traits.properties) note(properties, property.first);
  for (const std::string_view terrain : subject.traits.terrains) note(terrains, terrain);
}

Result<Verdict> Rulebook::judge(const Subject& subject) {
  note_choices(subject);
  Verdict verdict;
  for (std::size_t i = 0; i < picks_.size(); ++i) {
    if (!picks_[i].matches(subject)) continue;
    is_used_[i] = true;
    verdict = {options_->rules[i].terrain, int(i) + 1};
  }
  if (verdict.terrain) return verdict;
  if (options_->guess) verdict = guess_wall(subject);
  if (verdict.terrain) return verdict;

  // The weight of an object is seldom the cost of walking over it.
  const bool is_guess = options_->cost_property.empty();
  if (is_guess && (!options_->guess || subject.kind == SubjectKind::object)) return verdict;
  const Result<Verdict> cost = read_cost(subject);
  if (!cost) return is_guess && !options_->require_walls ? Result<Verdict>(verdict) : cost;
  verdict.terrain = cost->terrain;
  return verdict;
}

bool Rulebook::is_cost(std::string_view property) const {
  return options_->cost_property.empty() ? is_known(member_of(property), Known::cost)
                                         : equal_ignoring_case(property, options_->cost_property);
}

Result<Verdict> Rulebook::read_cost(const Subject& subject) {
  for (const auto& [name, value] : subject.traits.properties) {
    if (!is_cost(name)) continue;
    double cost = 0;
    const Result<Terrain> terrain =
        terrain_of_cost(read_number(trim(value), cost) ? cost : std::nan(""), options_->cost_scale);
    if (!terrain) {
      return fail(ErrorCode::bad_format, "the property ", in_quotes(name), ": ", in_quotes(value),
                  terrain.error().message);
    }
    costs_.insert("the property " + in_quotes(name));
    return Verdict{*terrain};
  }
  return Verdict{};
}

std::string Rulebook::reason_for_wall(const Subject& subject) const {
  if (subject.kind == SubjectKind::value)
    return is_wall_value(subject) ? pick_of_value(subject) : "";
  bool is_said_open = false;
  for (const auto& [name, value] : subject.traits.properties) {
    const bool blocks = is_known(member_of(name), Known::blocking_flag);
    if (!blocks && !is_known(member_of(name), Known::walking_flag)) continue;
    if (truth_of(value) == blocks) return concat("property:", name, blocks ? "" : "=false");
    is_said_open |= truth_of(value) == !blocks;
  }
  if (is_said_open) return "";
  if (is_known(subject.traits.class_name, Known::wall))
    return concat("class:", subject.traits.class_name);
  if (subject.kind == SubjectKind::layer && names_walls(subject.name))
    return concat("layer:", subject.name);
  // Shapes may be there for physics alone, so a tile that names a cost keeps it.
  const bool has_cost = std::ranges::any_of(
      subject.traits.properties, [&](const auto& property) { return is_cost(property.first); });
  return subject.traits.has_shapes && !has_cost ? "shapes" : "";
}

Verdict Rulebook::guess_wall(const Subject& subject) {
  if (std::string reason = reason_for_wall(subject); !reason.empty()) {
    walls_.insert(std::move(reason));
    return {Terrain::wall};
  }
  Verdict verdict;
  for (const auto& [name, value] : subject.traits.properties) {
    if (truth_of(value) != true) continue;
    verdict.is_exempt |= is_known(member_of(name), Known::walking_flag);
    const std::size_t side = std::ranges::find(side_flags, name) - side_flags.begin();
    if (side == side_flags.size() || subject.kind != SubjectKind::tile) continue;
    verdict.closed_sides |= 1 << side;
    walls_.insert("one side by property:" + name);
  }
  return verdict;
}

Paint Rulebook::paint(const Verdict& layer, const Verdict& thing, Strength plain) const {
  const bool layer_blocks = layer.terrain == Terrain::wall && !thing.is_exempt;
  const bool layer_decides =
      layer.rank != thing.rank ? layer.rank > thing.rank
                               : layer_blocks || (!thing.terrain && layer.terrain != Terrain::wall);
  const std::optional<Terrain> terrain = layer_decides ? layer.terrain : thing.terrain;
  if (!terrain) return plain == Strength::nothing ? Paint{} : Paint{plain_floor_, plain};
  return {*terrain, *terrain == Terrain::wall ? Strength::wall : Strength::cost};
}

Terrain Rulebook::settle_empty_cells(Terrain usual) {
  for (std::size_t i = 0; i < picks_.size(); ++i) {
    if (!picks_[i].is_of_empty_cells()) continue;
    is_used_[i] = true;
    usual = options_->rules[i].terrain;
  }
  empty_cells_ = usual == Terrain::wall ? "off the map" : "open";
  return usual;
}

std::string Rulebook::applied() const {
  std::set<std::string> walls = walls_;
  std::set<std::string> costs = costs_;
  std::set<std::string> unused;
  for (std::size_t i = 0; i < picks_.size(); ++i) {
    const MapRule& rule = options_->rules[i];
    if (!is_used_[i]) {
      unused.insert(rule.pick);
    } else if (rule.terrain == Terrain::wall) {
      walls.insert(rule.pick);
    } else {
      costs.insert(concat(rule.pick, '=', int(rule.terrain)));
    }
  }
  if (!options_->cost_property.empty() && costs_.empty())
    unused.insert("the property " + in_quotes(options_->cost_property));
  std::string words = "walls: " + (walls.empty() ? "none" : listed(walls));
  if (!costs.empty()) words += "; costs: " + listed(costs);
  if (!empty_cells_.empty()) words += "; empty cells: " + empty_cells_;
  if (!unused.empty()) words += "; not in this map: " + listed(unused);
  return words;
}

Result<std::string> Rulebook::conclude() const {
  bool has_walls = !walls_.empty();
  bool has_costs = !costs_.empty();
  std::set<std::string> missed;
  for (std::size_t i = 0; i < picks_.size(); ++i) {
    const bool is_wall = options_->rules[i].terrain == Terrain::wall;
    if (is_used_[i]) (is_wall ? has_walls : has_costs) = true;
    if (!is_used_[i] && is_wall) missed.insert(options_->rules[i].pick);
  }
  if (has_walls || !options_->require_walls || (missed.empty() && (has_costs || !options_->guess)))
    return applied();

  std::string message =
      missed.empty() ? "nothing says what a wall is" : "no wall is picked by " + listed(missed);
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    if (!choices_[i].empty())
      message += concat("; ", choice_headings[i], ": ", listed(choices_[i]));
  }
  return fail(ErrorCode::invalid_argument, message,
              ". Give a rule (--wall) such as layer:NAME, property:NAME, class:NAME, tile:ID or "
              "value:NUMBER, or turn guessing off (--no-guess) if the map has no walls");
}

}  // namespace gridwend::detail
