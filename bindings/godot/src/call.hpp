#pragma once

// One call of the C interface from a script: its arguments, its memory and the objects that it
// uses.

#include <atomic>
#include <cstdlib>
#include <map>
#include <optional>

#include "codec.hpp"
#include "gridwend.h"

namespace gridwend::godot {

/// The number of calls that are reading an object, or -1 while one changes it. A call that would
/// clash with another, from a thread or from a callback, is refused.
using Users = std::shared_ptr<std::atomic<int>>;
using Callbacks = std::map<const Codec*, Variant>;

/// An object of the library.
struct Handle : Instance {
  ~Handle() override;
  /// The world that it is on, which may be itself, or null.
  Handle* home();

  const HandleType* type = nullptr;
  void* pointer = nullptr;
  Users users = std::make_shared<std::atomic<int>>(0);
  Variant world;
  Handle* world_handle = nullptr;
  gw_cost unit = 1;         ///< The cost of one step of its mover.
  std::vector<Users> kept;  ///< Of the objects that it may go on reading, such as a crowd's fields.
  Callbacks callbacks;
  std::atomic<gw_finder*> spare_finder = nullptr;  ///< Of a world, for `path`.
};

/// An array of C's. It lasts as long as the call.
struct List {
  void* data = nullptr;
  std::size_t count = 0;

  template <class T>
  operator T*() const {
    return static_cast<T*>(data);
  }
};

enum class Access : std::uint8_t { read, change };

class Call {
 public:
  explicit Call(const Invocation& invocation, Access access = Access::read);
  /// For values that belong to no call, such as defaults.
  Call();
  Call(const Call&) = delete;
  ~Call();

  /// The innermost call of this thread, which is the one that a callback belongs to.
  static Call& current();

  template <class T>
  T* self() const {
    return static_cast<T*>(self_->pointer);
  }
  Handle& handle() const { return *self_; }
  /// The world of the call's object, or of its first argument that has one.
  const gw_world* world() const;

  /// Throws unless the status is `GW_OK`.
  void check(gw_status status);
  [[noreturn]] void refuse(const std::string& wanted, const Variant& given);

  // Arguments

  template <class T>
  T get(const Codec& codec, int index) {
    T value{};
    read(codec, argument(index), &value);
    return value;
  }
  /// Null gives the defaults, unless the codec is optional.
  List pointer(const Codec& codec, int index) { return read_pointer(codec, argument(index)); }
  List list(const Codec& codec, int index) { return read_list(codec, argument(index)); }
  /// A list of the one item that is given.
  List single(const Codec& codec, int index);
  /// A list that must have this length, or none.
  List list(const Codec& codec, int index, std::size_t length);
  /// An object that the call changes.
  List changed(const Codec& codec, int index);
  /// The text or bytes that are given, or else those of the call's file if it is in the project.
  List contents(int index);
  const Variant& argument(int index);

  void read(const Codec& codec, const Variant& from, void* to);
  List read_pointer(const Codec& codec, const Variant& from);
  List read_list(const Codec& codec, const Variant& from);
  List read_bytes(const Variant& from);

  // Results

  /// Zeroed room for so many items.
  List reserve(std::size_t size, std::size_t count = 1);
  static std::size_t area(gw_rect rect);
  std::size_t floor_area(int floor);

  /// Calls `fill(out, capacity, count)`, and again with more room if it asks for that.
  template <class Fill>
  List gather(std::size_t size, Fill fill) {
    static std::atomic<std::size_t> capacity;
    const auto pass = [](void* function, List out, std::size_t* count) {
      return (*static_cast<Fill*>(function))(out, out.count, count);
    };
    return gather(size, capacity, pass, &fill);
  }

  Variant write(const Codec& codec, const void* from);
  Variant write_list(const Codec& codec, List from);
  /// One field of each item.
  Variant write_column(const Codec& codec, std::size_t offset, std::size_t stride, List from);
  std::vector<Variant> write_fields(const RecordType& type, const void* from);
  Variant write_bytes(gw_bytes& bytes);
  /// Wraps a new object, which keeps the call's world and unit.
  Variant adopt(const HandleType& type, void* pointer);
  /// The same for a second handle on a part of the call's object.
  Variant adopt_part(const HandleType& type, void* pointer);
  /// The call's object, or the one that it has made, goes on using what the call was given.
  void keep() { keep_in(*self_); }
  void keep(const Variant& made);

  // Callbacks

  Variant ask(const Codec& callback, std::initializer_list<Variant> arguments);
  /// Reads a callback's answer over `to`, and returns whether there was one.
  bool take(const Codec& codec, const Variant& answer, void* to);
  bool take_bytes(const Variant& answer, const char** bytes, std::size_t* size);

  /// Costs cross as steps, and this is the cost of one.
  gw_cost unit = 1;
  void count_steps_of(gw_id mover);
  /// Whether the call can take its files from the engine, which alone can open `res://` in a game
  /// that has been exported; and whether it has named such a file.
  bool reads_project = false;
  bool is_in_project() const { return !project_file_.empty(); }
  /// Has such a map read through the engine. The library cannot search the engine's folders, so
  /// this also finds the map's file of rules and its Tiled project, as the library does on a disk.
  void read_from_project(gw_map_options& options);

 private:
  struct Use {
    Users users;
    Access access;
  };

  static gw_bool read_project_file(void*, const char* path, const char** bytes, std::size_t* size);
  List gather(std::size_t size, std::atomic<std::size_t>& capacity,
              gw_status (*fill)(void*, List, std::size_t*), void* function);
  /// Counts the call among the users, and makes room to note that in `uses_`.
  void begin_use(const Users& users, Access access, int own_reads);
  void use(const Users& users, Access access);
  void use(Handle& handle, Access access);
  void keep_in(Handle& handle);
  void* read_handle(const Codec& codec, const Variant& from, Access access);
  void read_record(const RecordType& type, const Variant& from, std::byte* to);
  void read_field(const Field& field, const Variant& from, std::byte* record);
  std::int64_t read_whole(const Variant& from, std::int64_t least, std::int64_t most);
  double read_real(const Variant& from);
  gw_cost read_cost(Kind kind, const Variant& from);
  int read_choice(const Codec& codec, const Variant& from);
  gw_cell read_cell(const Variant& from);
  const char* read_text(Kind kind, const Variant& from);
  Variant write_cell(gw_cell cell, bool with_floor);
  bool has_floors();

  const Invocation* invocation_ = nullptr;
  Call* outer_;
  Handle* self_ = nullptr;
  Handle* world_ = nullptr;
  const char* place_ = "the value";  ///< What is being read, for messages.
  std::string failure_;              ///< Of a callback, whose exception the C interface swallows.
  std::string project_file_;
  std::optional<bool> has_floors_;
  bool has_written_record_ = false;  ///< Only a struct can point to memory that C lends.
  std::vector<std::unique_ptr<void, void (*)(void*)>> blocks_;
  std::vector<Variant> held_;  ///< A callback may drop the script's last reference to these.
  std::vector<Handle*> given_;
  Callbacks callbacks_;

  /// It is a member of its own, so that a constructor that throws also ends its uses.
  struct Uses : std::vector<Use> {
    ~Uses();
  } uses_;
};

/// Several results, as a dictionary.
Variant named_results(std::initializer_list<std::pair<const char*, Variant>> results);
/// The `from_list` of a destination: any of these cells.
Variant any_of(const Variant& cells);

}  // namespace gridwend::godot
