#include "crowd/followed_field.hpp"

namespace gridwend::detail {

void FieldNumbers::serialize(Archive& archive, FollowedField& field) {
  if (archive.is_loading()) return archive(field.number, field.is_awaited);
  std::uint32_t number = numbers_.emplace(field, std::uint32_t(numbers_.size())).first->second;
  bool is_there = !field.has_gone();
  archive(number, is_there);
}

void FieldCounterparts::add(const FollowedField& awaited, const FollowedField& own) {
  if (!awaited.is_awaited) return;
  const FollowedField foreign{awaited.state};
  std::erase_if(pairs_, [&](const Pair& pair) {
    return pair.foreign == foreign || pair.foreign.has_gone() || pair.own.has_gone();
  });
  if (!foreign.has_gone()) pairs_.push_back({foreign, own});
}

FollowedField FieldCounterparts::translate(const FollowedField& field,
                                           const FieldCounterparts& original,
                                           const WorldState& world) const {
  const auto is_own = [&](const FollowedField& candidate) {
    const std::shared_ptr<const FieldState> state = candidate.state.lock();
    return state != nullptr && &state->world == &world;
  };
  if (field.state.expired()) return field;
  FollowedField theirs{field.state};
  if (is_own(theirs)) return theirs;
  for (const auto& [foreign, own] : pairs_) {
    if (foreign == theirs && is_own(own)) return own;
  }
  for (const auto& [foreign, own] : original.pairs_) {
    if (own == theirs && is_own(foreign)) return foreign;
  }
  theirs.is_awaited = true;
  return theirs;
}

}  // namespace gridwend::detail
