#include "world/fit.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

bool has_skill_for(const Body& body, const Passage& passage) {
  if (!passage.way) return true;
  const WayKind kind = *passage.way;
  if (passage.cover == Cover::shut && (body.flies || !body.opens_hatches || has_grate(kind)))
    return false;
  switch (kind) {
    case WayKind::ladder: return body.flies || body.climbs;
    case WayKind::pit: return !body.flies && body.drops;
    case WayKind::lift: return !body.flies;
    default: return true;
  }
}

}  // namespace

Result<void> check_bounds(std::string_view owner, std::initializer_list<Bounded> numbers) {
  for (const auto& [name, value, least, most] : numbers)
    GW_TRY(check_between(name, value, least, most, owner));
  return {};
}

Result<void> check_body(const Body& body) {
  return check_bounds("a body's ", {{"width", body.width},
                                    {"height", body.height},
                                    {"move_speed", body.move_speed},
                                    {"climb_speed", body.climb_speed},
                                    {"hover_height", body.hover_height, 0}});
}

Result<void> check_measures(const Measures& measures) {
  return check_bounds("the measure ", {{"cell_size", measures.cell_size},
                                       {"floor_height", measures.floor_height},
                                       {"crawl_height", measures.crawl_height},
                                       {"crawl_width", measures.crawl_width},
                                       {"widest_croucher", measures.widest_croucher, 0},
                                       {"tallest_croucher", measures.tallest_croucher, 0},
                                       {"crouched_height", measures.crouched_height},
                                       {"crouch_pace", measures.crouch_pace, 1, full_pace},
                                       {"duct_pace", measures.duct_pace, 1, full_pace},
                                       {"spiral_pace", measures.spiral_pace, 1, full_pace},
                                       {"fall_speed", measures.fall_speed},
                                       {"hatch_time", measures.hatch_time, 0}});
}

Fit fit(const std::optional<Body>& body, const Passage& passage, const Measures& measures) {
  if (!body) return passage.cover == Cover::shut ? Fit::no : Fit::upright;
  if (!has_skill_for(*body, passage)) return Fit::no;
  if (passage.opening != 0 && body->width > passage.opening) return Fit::no;
  if (!passage.is_low) return Fit::upright;
  if (body->width > measures.crawl_width) return Fit::no;
  if (body->height <= measures.crawl_height) return Fit::upright;
  const bool crouches = !body->flies && body->width <= measures.widest_croucher &&
                        body->height <= measures.tallest_croucher;
  return crouches && measures.crouched_height <= measures.crawl_height ? Fit::crouched : Fit::no;
}

std::int64_t pace(const Body& body, const Passage& passage, const Measures& measures) {
  const Fit posture = fit(body, passage, measures);
  if (posture == Fit::no) return 0;
  const auto at = [](int speed, int share = full_pace) { return std::int64_t{speed} * share; };
  if (passage.way == WayKind::ladder) return at(body.climb_speed);
  if (passage.way == WayKind::spiral) return at(body.move_speed, measures.spiral_pace);
  if (passage.way == WayKind::pit) return at(measures.fall_speed);
  if (passage.way == WayKind::lift) return at(passage.car_speed);
  if (passage.way && passage.is_low && body.flies) return at(body.climb_speed, measures.duct_pace);
  return at(body.move_speed, posture == Fit::crouched ? measures.crouch_pace : full_pace);
}

}  // namespace gridwend::detail
