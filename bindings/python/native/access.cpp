#include "access.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "refusal.hpp"

namespace gridwend::python {
namespace {

struct Claim {
  Use use;
  std::uint64_t ticket = 0;
  std::thread::id thread;
  bool is_granted = false;
};

std::vector<Claim> claims;
std::uint64_t last_ticket = 0;

/// Whether `uses` clash with a claim that is granted, or that waits with an earlier ticket.
bool is_obstructed(const Uses& uses, std::uint64_t ticket) {
  return std::ranges::any_of(claims, [&](const Claim& claim) {
    return (claim.is_granted || claim.ticket < ticket) && std::ranges::any_of(uses, [&](Use use) {
             return use.object != nullptr && use.object == claim.use.object &&
                    (use.writes || claim.use.writes);
           });
  });
}

void drop_claims(std::uint64_t ticket) {
  std::erase_if(claims, [&](const Claim& claim) { return claim.ticket == ticket; });
}

void wait_for_turn(const Uses& uses, std::uint64_t ticket) {
  using std::chrono::microseconds;
  for (microseconds nap(10); is_obstructed(uses, ticket);
       nap = std::min(2 * nap, microseconds(2000))) {
    if (PyErr_CheckSignals() != 0) {
      drop_claims(ticket);
      throw nanobind::python_error();
    }
    const WithoutGil asleep;
    std::this_thread::sleep_for(nap);
  }
}

}  // namespace

Uses and_reading(Uses uses, const void* object) {
  uses.push_back({object});
  return uses;
}

Access::Access(const Uses& uses) { claim(uses); }

Access::Access(FunctionRef<Uses()> list_uses) {
  for (Uses uses = list_uses(); claim(uses) && uses != list_uses(); uses = list_uses())
    drop_claims(ticket_);
}

bool Access::claim(const Uses& uses) {
  if (uses.empty()) return false;
  ticket_ = ++last_ticket;
  const std::thread::id thread = std::this_thread::get_id();
  const bool is_nested = std::ranges::count(claims, thread, &Claim::thread) > 0;
  if (is_nested && is_obstructed(uses, 0)) {
    throw Refusal("BusyError",
                  "a callback cannot change what a running call uses, nor use what it changes");
  }
  claims.reserve(claims.size() + uses.size());
  for (const Use use : uses) claims.push_back({use, ticket_, thread});
  const bool waits = !is_nested && is_obstructed(uses, ticket_);
  if (waits) wait_for_turn(uses, ticket_);
  for (Claim& each : claims) each.is_granted |= each.ticket == ticket_;
  return waits;
}

Access::~Access() {
  if (ticket_ != 0) drop_claims(ticket_);
}

bool Access::is_idle() { return claims.empty(); }

WithoutGil::~WithoutGil() {
  try {
    if (thread_ != nullptr) PyEval_RestoreThread(thread_);
  } catch (...) {
    park_thread();
  }
}

void park_thread() {
  while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

}  // namespace gridwend::python
