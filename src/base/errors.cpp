#include "base/errors.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "gridwend/base/hooks.hpp"

namespace gridwend {
namespace {

constinit FatalHandler fatal_handler = nullptr;
constinit void* fatal_handler_user = nullptr;

}  // namespace

void set_fatal_handler(FatalHandler handler, void* user) {
  fatal_handler = handler;
  fatal_handler_user = user;
}

namespace detail {

void stop(std::string_view message) {
  std::array<char, 1024> text{};  // There may be no memory left to allocate.
  message.copy(text.data(), text.size() - 1);
  if (fatal_handler != nullptr) {
    fatal_handler(text.data(), fatal_handler_user);
  } else {
    // A format would bring all of printf into a static program.
    for (const char* part : {"gridwend: ", std::as_const(text).data(), "\n"})
      std::fputs(part, stderr);
  }
  std::abort();
}

}  // namespace detail
}  // namespace gridwend
