#include "capi/call.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <new>
#include <stdexcept>

namespace gridwend::capi {
namespace {

/// It is a plain array, so a refusal needs no memory, and a thread leaves none behind.
constinit thread_local std::array<char, 2048> last_message{};

/// What this thread's results point into. `gw_release_results` gives it back.
detail::Vector<Hold>& lent_results() {
  thread_local detail::Vector<Hold> lent;
  return lent;
}

constinit std::atomic<std::size_t> handle_count = 0;

/// A thread always uses the same one of these. Two threads may share one, or a callback may call
/// back in, and then a call that finds it empty makes a new workspace.
struct alignas(64) Spare {
  std::atomic<Workspace*> workspace = nullptr;

  void replace(Workspace* other) { const detail::Owned<Workspace> old(workspace.exchange(other)); }
};
constinit std::array<Spare, 64> spares;

Spare& this_threads_spare() {
  static constinit std::atomic<std::size_t> threads = 0;
  constinit thread_local Spare* spare = nullptr;
  if (spare == nullptr) spare = &spares[threads++ % spares.size()];
  return *spare;
}

}  // namespace

static_assert(GW_FILE_ERROR == int(ErrorCode::file_error) &&
              GW_OUT_OF_MEMORY == int(ErrorCode::out_of_memory));

Error null_argument(const char* name) {
  return detail::fail(ErrorCode::invalid_argument, name, " is NULL");
}

HandleCount::HandleCount() { ++handle_count; }

HandleCount::~HandleCount() {
  if (--handle_count != 0) return;
  for (Spare& spare : spares) {
    if (spare.workspace != nullptr) spare.replace(nullptr);
  }
}

void hand_over(std::vector<std::uint8_t>&& bytes, gw_bytes& result) {
  auto* owner = detail::make_owned<std::vector<std::uint8_t>>(std::move(bytes)).release();
  result = {owner->data(), owner->size(), owner};
}

void Call::refuse(gw_status status, std::string_view message) noexcept {
  if (has_failed()) return;
  status_ = status;
  if (function_ == nullptr) return;
  std::size_t length = 0;
  for (const std::string_view part : {std::string_view(function_), {": "}, message}) {
    std::size_t count = std::min(part.size(), last_message.size() - 1 - length);
    while (count > 0 && count < part.size() && (part[count] & 0xC0) == 0x80) --count;
    length += part.copy(&last_message[length], count);
  }
  last_message[length] = '\0';
}

void Call::refuse(const Error& error) noexcept { refuse(gw_status(error.code), error.message); }

void Call::refuse_null(const char* name) { refuse(null_argument(name)); }

#ifdef __cpp_exceptions
void Call::refuse_exception() noexcept {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    refuse(GW_OUT_OF_MEMORY, "there is not enough memory");
  } catch (const std::length_error&) {
    refuse(GW_TOO_LARGE, "a list is longer than memory can hold");
  } catch (...) {
    refuse(GW_INVALID_ARGUMENT, "a callback threw an exception");
  }
}
#endif

Workspace& Call::workspace() {
  if (workspace_ == nullptr) workspace_ = this_threads_spare().workspace.exchange(nullptr);
  if (workspace_ == nullptr) workspace_ = detail::make_owned<Workspace>().release();
  return *workspace_;
}

void Call::leave_workspace() noexcept {
  workspace_->held.clear();
  for (Workspace::Scratch& each : workspace_->scratches) each.is_taken = false;
  // The count is read after the store, so either this call or the last handle frees the workspace.
  Spare& spare = this_threads_spare();
  spare.replace(workspace_);
  if (handle_count == 0) spare.replace(nullptr);
}

void* Call::scratch(const void* type, Hold (*make)()) {
  detail::Vector<Workspace::Scratch>& all = workspace().scratches;
  for (Workspace::Scratch& each : all) {
    if (each.type == type && !std::exchange(each.is_taken, true)) return each.value.get();
  }
  all.push_back({type, make(), true});
  return all.back().value.get();
}

void Call::keep(Kept& kept, std::size_t slot) {
  const auto found = kept.find(slot);
  if (found == kept.end()) return;
  found->second.clear();
  if (workspace_ == nullptr) return;
  for (const Hold* each : workspace_->held) found->second.push_back(*each);
}

const void* Call::lend(Hold result) {
  if (!std::exchange(has_lent_, true)) lent_results().clear();
  return lent_results().emplace_back(std::move(result)).get();
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

const char* gw_last_message() { return last_message.data(); }

const char* gw_version() { return GRIDWEND_VERSION; }

void gw_bytes_free(gw_bytes* bytes) {
  if (bytes == nullptr) return;
  using Bytes = std::vector<std::uint8_t>;
  const detail::Owned<Bytes> owner(static_cast<Bytes*>(std::exchange(*bytes, {}).owner));
}

void gw_release_results() { lent_results() = detail::Vector<Hold>(); }

gw_status gw_set_allocator(const gw_allocator* allocator) {
  return guarded([&](Call& call) {
    const gw_allocator given = allocator != nullptr ? *allocator : gw_allocator{};
    call.refuses(set_allocator({given.allocate, given.deallocate, given.user}));
  });
}

size_t gw_allocated_bytes() { return allocated_bytes(); }

void gw_set_fatal_handler(gw_fatal_handler handler, void* user) {
  set_fatal_handler(handler, user);
}
