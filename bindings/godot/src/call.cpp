#include "call.hpp"

#include <array>

#include "generated/library.hpp"

namespace gridwend::godot {
namespace {

thread_local Call* innermost = nullptr;

/// Godot's `Error` for each `gw_status`.
constexpr std::array error_codes{
    0 /* OK */,
    5 /* ERR_PARAMETER_RANGE_ERROR */,
    33 /* ERR_DOES_NOT_EXIST */,
    5,
    5,
    31 /* ERR_INVALID_PARAMETER */,
    30 /* ERR_INVALID_DATA */,
    12 /* ERR_FILE_CANT_OPEN */,
    1 /* FAILED */,
    6 /* ERR_OUT_OF_MEMORY */,
};
constexpr int busy_code = 44;

/// Calls a static method of the engine that takes a path. The hash stands for its signature.
Variant ask_about_path(const Name& type, const Name& method, GDExtensionInt hash,
                       const Variant& path) {
  const auto* bind = engine.classdb_get_method_bind(type.pointer(), method.pointer(), hash);
  const void* arguments[] = {&path};
  Variant result;
  GDExtensionCallError error{};
  engine.object_method_bind_call(bind, nullptr, arguments, 1, &result, &error);
  return result;
}

bool has_file(const Variant& path) {
  return ask_about_path("FileAccess"_name, "file_exists"_name, 2323990056, path).is_true();
}

/// Null if there is no such file.
Variant project_file(std::string path) {
  // The library's paths have single slashes.
  if (path.starts_with("res:/") && !path.starts_with("res://")) path.insert(4, "/");
  if (!has_file({path})) return {};
  return ask_about_path("FileAccess"_name, "get_file_as_bytes"_name, 659035735, {path});
}

Variant joined(const Variant& folder, const Variant& name) {
  return folder.call("path_join"_name, {name}).call("simplify_path"_name);
}

bool is_inside(const Variant& path, const Variant& folder) {
  const std::string inner = path.text() + '/';
  const std::string outer = folder.text();
  return inner.starts_with(outer.ends_with('/') ? outer : outer + '/');
}

/// The first Tiled project in `folder`. Unless the map lies there too, it must list the map's.
Variant tiled_project_in(const Variant& folder, const Variant& map_folder) {
  const Variant listing = ask_about_path("DirAccess"_name, "get_files_at"_name, 3538744774, folder);
  Variant names = Variant::make(Type::array, &listing);
  for (const Variant& name : names.items()) {
    if (!name.text().ends_with(".tiled-project")) continue;
    Variant path = joined(folder, name);
    if (folder.text() == map_folder.text()) return path;
    const Variant json = new_object("JSON"_name);
    json.call("parse"_name, {project_file(path.text()).call("get_string_from_utf8"_name)});
    const Variant project = json.call("get_data"_name);
    if (project.type() != Type::dictionary) continue;
    Variant listed = project.call("get"_name, {Variant("folders")});
    if (listed.type() != Type::array) continue;
    for (const Variant& each : listed.items()) {
      if (each.is_text() && is_inside(map_folder, joined(folder, each))) return path;
    }
  }
  return {};
}

Handle& handle_of(const Variant& made) {
  auto* handle = static_cast<Handle*>(instance_of(made));
  if (handle == nullptr) throw Refusal{"the engine did not make the object"};
  return *handle;
}

}  // namespace

Handle::~Handle() {
  gw_finder_free(spare_finder);
  type->free(pointer);
}

Handle* Handle::home() { return type == &world_type ? this : world_handle; }

Call::Call() : outer_(std::exchange(innermost, this)) {}

Call::Call(const Invocation& invocation, Access access)
    : invocation_(&invocation), outer_(innermost), self_(static_cast<Handle*>(invocation.self)) {
  if (self_ != nullptr) {
    unit = self_->unit;
    use(*self_, access);
  }
  innermost = this;
}

Call::~Call() {
  innermost = outer_;
  if (outer_ == nullptr && has_written_record_) gw_release_results();
}

Call::Uses::~Uses() {
  for (const auto& [users, access] : *this) *users += access == Access::read ? -1 : 1;
}

Call& Call::current() { return *innermost; }

const gw_world* Call::world() const {
  return world_ != nullptr ? static_cast<gw_world*>(world_->pointer) : nullptr;
}

void Call::begin_use(const Users& users, Access access, int own_reads) {
  uses_.reserve(uses_.size() == uses_.capacity() ? 2 * uses_.size() + 4 : 0);
  int count = own_reads;
  if (access == Access::read) {
    while (count >= 0 && !users->compare_exchange_weak(count, count + 1)) continue;
  } else if (!users->compare_exchange_strong(count, -1)) {
    count = -1;
  }
  if (count >= 0) return;
  throw Refusal{"an object is in use, by another thread or by the call that runs this callback",
                busy_code};
}

void Call::use(const Users& users, Access access) {
  const auto own = std::size_t(std::ranges::find(uses_, users, &Use::users) - uses_.begin());
  const bool is_new = own == uses_.size();
  if (!is_new && uses_[own].access >= access) return;
  begin_use(users, access, int(!is_new));
  (is_new ? uses_.emplace_back() : uses_[own]) = {users, access};
}

void Call::use(Handle& handle, Access access) {
  use(handle.users, access);
  if (world_ == nullptr) world_ = handle.home();
  if (handle.world_handle != nullptr)
    use(handle.world_handle->users, handle.type->edits_world ? access : Access::read);
  if (access == Access::read) return;
  std::erase_if(handle.kept, [](const Users& each) { return each.use_count() == 1; });
  for (const Users& each : handle.kept) {
    begin_use(each, Access::read, 0);
    uses_.push_back({each, Access::read});
  }
}

void* Call::read_handle(const Codec& codec, const Variant& from, Access access) {
  if (from.is_nil()) return nullptr;
  auto* handle = dynamic_cast<Handle*>(instance_of(from));
  const std::string_view wanted = codec.handle->name;
  if (handle == nullptr || (handle->type->name != wanted && handle->type->base != wanted))
    refuse("a " + std::string(wanted), from);
  held_.push_back(from);
  given_.push_back(handle);
  use(*handle, access);
  return handle->pointer;
}

void Call::check(gw_status status) {
  if (status == GW_OK) return;
  if (!failure_.empty()) throw Refusal{failure_};
  std::string message = gw_last_message();
  if (message.starts_with("gw_")) message.erase(0, message.find(' ') + 1);
  if (message.ends_with("NULL")) message.replace(message.size() - 4, 4, "null");
  throw Refusal{message, std::size_t(status) < error_codes.size() ? error_codes[status] : 1};
}

void Call::refuse(const std::string& wanted, const Variant& given) {
  const bool is_long = given.is_list() || given.type() == Type::dictionary;
  const std::string shown = is_long ? "" : ' ' + given.text().substr(0, 80);
  failure_ = place_ + (" must be " + wanted) + ", not " +
             (given.is_nil() ? "null" : "the " + type_name(given.type()) + shown);
  throw Refusal{failure_};
}

List Call::reserve(std::size_t size, std::size_t count) {
  void* block = std::calloc(std::max<std::size_t>(count, 1), size);
  if (block == nullptr) throw std::bad_alloc();
  blocks_.emplace_back(block, [](void* used) { std::free(used); });
  return {block, count};
}

std::size_t Call::area(gw_rect rect) {
  return std::size_t(std::max(rect.width, 0)) * std::size_t(std::max(rect.height, 0));
}

std::size_t Call::floor_area(int floor) {
  gw_rect bounds{};
  check(gw_world_bounds(world(), floor, &bounds));
  return area(bounds);
}

List Call::gather(std::size_t size, std::atomic<std::size_t>& capacity,
                  gw_status (*fill)(void*, List, std::size_t*), void* function) {
  std::size_t count = std::max<std::size_t>(capacity, 64);
  for (;;) {
    const List out = reserve(size, count);
    const gw_status status = fill(function, out, &count);
    if (status == GW_SHORT_BUFFER) continue;
    check(status);
    // The next call has room for a little more, and the room for a long answer soon shrinks.
    capacity = std::max(count + count / 2, out.count - out.count / 8);
    return {out.data, count};
  }
}

void Call::count_steps_of(gw_id mover) { check(gw_world_steps(world(), 1, mover, &unit)); }

Variant Call::adopt(const HandleType& type, void* pointer) {
  auto handle = std::make_unique<Handle>();
  handle->type = &type;
  handle->pointer = pointer;
  handle->unit = unit;
  const auto is_world = [](Handle* each) { return each->type == &world_type; };
  const auto given = std::ranges::find_if(given_, is_world);
  if (&type != &world_type) handle->world_handle = given != given_.end() ? *given : world_;
  if (handle->world_handle != nullptr)
    handle->world = Variant::of_object(handle->world_handle->object);
  return Variant::of_object(type.made->wrap(std::move(handle)));
}

Variant Call::adopt_part(const HandleType& type, void* pointer) {
  Variant part = adopt(type, pointer);
  handle_of(part).users = self_->users;
  return part;
}

void Call::keep(const Variant& made) { keep_in(handle_of(made)); }

void Call::keep_in(Handle& handle) {
  const auto add = [&](const Users& users) {
    if (users != handle.users && std::ranges::count(handle.kept, users) == 0)
      handle.kept.push_back(users);
  };
  if (self_ != nullptr && self_ != &handle) std::ranges::for_each(self_->kept, add);
  for (Handle* each : given_) {
    if (each->type == handle.type && each != &handle) std::ranges::for_each(each->kept, add);
    if (each->type != handle.type && each->type != &world_type) add(each->users);
  }
  handle.callbacks.swap(callbacks_);
}

Variant Call::ask(const Codec& callback, std::initializer_list<Variant> arguments) {
  if (self_ != nullptr && (held_.empty() || held_.back().object() != self_->object))
    held_.push_back(Variant::of_object(self_->object));
  // A search that is read later asks the callbacks of the call that began it.
  const Callbacks& own =
      self_ == nullptr || callbacks_.contains(&callback) ? callbacks_ : self_->callbacks;
  try {
    return own.at(&callback).call("call"_name, arguments);
  } catch (const Refusal& refusal) {
    failure_ = "the callback " + refusal.message;
    throw;
  }
}

bool Call::take(const Codec& codec, const Variant& answer, void* to) {
  place_ = "the answer of a callback";
  if (answer.is_nil() && codec.kind != Kind::i32) return false;
  if (codec.kind == Kind::record) {
    read_record(*codec.record, answer, static_cast<std::byte*>(to));
  } else {
    read(codec, answer, to);
  }
  return true;
}

bool Call::take_bytes(const Variant& answer, const char** bytes, std::size_t* size) {
  place_ = "the answer of a callback";
  if (answer.is_nil()) return false;
  const List contents = read_bytes(answer);
  *bytes = contents;
  *size = contents.count;
  return true;
}

gw_bool Call::read_project_file(void*, const char* path, const char** bytes, std::size_t* size) {
  return current().take_bytes(project_file(path), bytes, size);
}

void Call::read_from_project(gw_map_options& options) {
  if (!is_in_project() || options.reader != nullptr) return;
  options.reader = read_project_file;
  if (options.discover == 0 || !has_file({project_file_})) return;

  const auto is_unset = [](const char* text) { return text == nullptr || *text == '\0'; };
  const Variant root(is_unset(options.root) ? "res://" : options.root);
  const Variant home = Variant(project_file_).call("simplify_path"_name).call("get_base_dir"_name);
  for (Variant folder = home; is_inside(folder, root); folder = folder.call("get_base_dir"_name)) {
    const Variant rules = joined(folder, Variant("gridwend-rules.json"));
    if (is_unset(options.rules_file) && has_file(rules))
      options.rules_file = read_text(Kind::text, rules);
    const Variant project = is_unset(options.project) ? tiled_project_in(folder, home) : Variant();
    if (!project.is_nil()) options.project = read_text(Kind::text, project);
    if (folder.text() == "res://") break;
  }
}

List Call::contents(int index) {
  if (!argument(index).is_nil()) return read_bytes(argument(index));
  if (!is_in_project()) return {};
  const Variant bytes = project_file(project_file_);
  if (bytes.is_nil())
    throw Refusal{"there is no file " + project_file_, error_codes[GW_FILE_ERROR]};
  return read_bytes(bytes);
}

}  // namespace gridwend::godot
