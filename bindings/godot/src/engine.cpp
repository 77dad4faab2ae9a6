#include "engine.hpp"

#include <utility>

namespace gridwend::godot {
namespace {

constinit Name* first_name = nullptr;

}  // namespace

Engine engine;

bool load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  engine.find = find;
  engine.library = library;
  bool is_whole = true;
#define GW_LOAD(name, Type)                                           \
  engine.name = reinterpret_cast<decltype(engine.name)>(find(#name)); \
  is_whole &= engine.name != nullptr;
  GW_GODOT_FUNCTIONS(GW_LOAD)
#undef GW_LOAD
  return is_whole;
}

void push_error(const std::string& message) {
  engine.print_error(message.c_str(), "push_error", "gridwend", 0, false);
}

void push_warning(const std::string& message) {
  engine.print_warning(message.c_str(), "push_warning", "gridwend", 0, false);
}

Name::Name(const char* text) : text_(text), next_(std::exchange(first_name, this)) {}

void Name::make_all() {
  for (Name* name = first_name; name != nullptr; name = name->next_)
    engine.string_name_new_with_utf8_chars(&name->handle_, name->text_);
}

void Name::drop_all() {
  const auto drop = engine.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  for (Name* name = first_name; name != nullptr; name = name->next_) drop(&name->handle_);
}

}  // namespace gridwend::godot
