#include "call.hpp"

namespace gridwend::python {

Kept Kept::copy() const {
  Kept other;
  if (tables_) other.tables_ = std::make_unique<Tables>(*tables_);
  return other;
}

void Kept::level_with(const Kept& other, FunctionRef<bool(nb::handle)> is_own) {
  Kept level = other.copy();
  if (tables_) {
    for (const auto& [slot, objects] : tables_->by_slot) {
      const Held mine = first_in(slot);
      const Held theirs = other.first_in(slot);
      if (theirs.object != nullptr && is_own(mine.owner) && !is_own(theirs.owner))
        level.replace(slot, std::array{mine, theirs});
    }
  }
  std::swap(*this, level);
}

Held Kept::first_in(std::size_t slot) const {
  if (!tables_ || !tables_->by_slot.contains(slot)) return {};
  const void* object = tables_->by_slot.at(slot).front();
  return {tables_->entries.at(object).owner, object};
}

void Kept::replace(std::size_t slot, std::span<const Held> objects) {
  if (!tables_) tables_ = std::make_unique<Tables>();
  auto& [by_slot, entries] = *tables_;
  const auto earlier = by_slot.extract(slot);
  for (const auto& [owner, object] : objects) {
    ++entries.try_emplace(object, Entry{owner}).first->second.slots;
    by_slot[slot].push_back(object);
  }
  if (earlier.empty()) return;
  for (const void* object : earlier.mapped()) {
    // It leaves the map before it is destroyed, since it may have a finaliser.
    if (--entries.at(object).slots == 0) entries.extract(object);
  }
}

void Kept::add_to(Uses& uses) const {
  if (!tables_) return;
  for (const auto& entry : tables_->entries) uses.push_back({entry.first});
}

std::vector<nb::handle> Kept::references() const {
  std::vector<nb::handle> owners;
  if (!tables_) return owners;
  for (const auto& entry : tables_->entries) owners.push_back(entry.second.owner);
  return owners;
}

nb::dict Kept::by_slot() const {
  nb::dict owners;
  if (!tables_) return owners;
  for (const auto& [slot, objects] : tables_->by_slot)
    owners[nb::int_(slot)] = first_in(slot).owner;
  return owners;
}

std::vector<nb::handle> Call::references() const {
  if (!given_) return {};
  std::vector<nb::handle> objects(given_->callbacks.begin(), given_->callbacks.end());
  for (const Held& each : given_->held) objects.push_back(each.owner);
  return objects;
}

Call::Given& Call::given() {
  if (!given_) given_ = std::make_unique<Given>();
  return *given_;
}

void Call::check() {
  if (!given_ || !given_->failure) return;
  const Refusal ended(ErrorCode::stale_id, "an exception in a callback has ended the search");
  std::rethrow_exception(std::exchange(given_->failure, std::make_exception_ptr(ended)));
}

void Call::conclude() {
  check();
  if (kept_ != nullptr) kept_->replace(slot_, given_ ? given_->held : std::span<const Held>());
}

}  // namespace gridwend::python
