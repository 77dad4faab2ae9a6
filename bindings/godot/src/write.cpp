// From C's values to a script's.

#include <cmath>

#include "call.hpp"

namespace gridwend::godot {
namespace {

template <class T>
T load(const void* from) {
  T value;
  std::memcpy(static_cast<void*>(&value), from, sizeof value);
  return value;
}

bool is_none(const Codec& codec, const void* from) {
  switch (codec.kind) {
    case Kind::budget: return load<std::int64_t>(from) == GW_NO_BUDGET;
    case Kind::radius: return load<std::int32_t>(from) == GW_UNLIMITED;
    case Kind::one_floor: return load<gw_bool>(from) == 0;
    case Kind::cell: return codec.is_optional && load<gw_cell>(from).floor == GW_NOWHERE;
    case Kind::i64: return codec.is_optional && load<std::int64_t>(from) == GW_UNSET;
    case Kind::f64: return codec.is_optional && load<double>(from) == double{GW_UNSET};
    case Kind::boolean:
    case Kind::i32:
    case Kind::enumeration:
    case Kind::offset: return codec.is_optional && load<std::int32_t>(from) == GW_UNSET;
    case Kind::record:
      // A struct that is absent has its first required cell nowhere.
      for (const Field& field :
           codec.is_optional ? codec.record->fields : std::span<const Field>()) {
        if (field.codec.kind == Kind::cell && field.is_required && field.form == Field::Form::value)
          return load<gw_cell>(static_cast<const std::byte*>(from) + field.offset).floor ==
                 GW_NOWHERE;
      }
      return false;
    default: return false;
  }
}

}  // namespace

bool Call::has_floors() {
  if (!has_floors_) {
    std::size_t count = 0;
    std::int32_t first = 0;
    if (world() != nullptr) gw_world_floors(world(), nullptr, 0, &count);
    if (count == 1) gw_world_floors(world(), &first, 1, &count);
    has_floors_ = count > 1 || first != 0;
  }
  return *has_floors_;
}

Variant Call::write_cell(gw_cell cell, bool with_floor) {
  if (with_floor || cell.floor != 0) return Vector3i{cell.x, cell.y, cell.floor};
  return Vector2i{cell.x, cell.y};
}

Variant Call::write(const Codec& codec, const void* from) {
  if (is_none(codec, from)) return {};
  switch (codec.kind) {
    case Kind::boolean: return load<gw_bool>(from) != 0;
    case Kind::i8: return int{load<std::int8_t>(from)};
    case Kind::u8: return int{load<std::uint8_t>(from)};
    case Kind::u16: return int{load<std::uint16_t>(from)};
    case Kind::i32:
    case Kind::radius:
    case Kind::enumeration: return load<std::int32_t>(from);
    case Kind::u32: return std::int64_t{load<std::uint32_t>(from)};
    case Kind::i64:
    case Kind::u64:
    case Kind::budget: return load<std::int64_t>(from);
    case Kind::size: return std::int64_t(load<std::size_t>(from));
    case Kind::f32: return double{load<float>(from)};
    case Kind::f64: return load<double>(from);
    case Kind::cost:
    case Kind::min_cost:
    case Kind::max_cost:
      return load<gw_cost>(from) == GW_NO_WAY ? INFINITY : load<gw_cost>(from) / double(unit);
    case Kind::text:
    case Kind::file: return {load<char*>(from) != nullptr ? load<char*>(from) : ""};
    case Kind::set: {
      Variant members = Variant::array(Type::integer, 0);
      for (int bit = 0; bit < 32; ++bit) {
        if ((load<std::uint32_t>(from) >> bit & 1) != 0) members.call("append"_name, {bit});
      }
      return members;
    }
    case Kind::cell: return write_cell(load<gw_cell>(from), has_floors());
    case Kind::offset: return load<Vector2i>(from);
    case Kind::rect: return load<Rect2i>(from);
    case Kind::point: return load<Vector2>(from);
    case Kind::pixel: return Vector2{float(load<gw_pixel>(from).x), float(load<gw_pixel>(from).y)};
    case Kind::arrow: return Vector2{float(load<gw_arrow>(from).x), float(load<gw_arrow>(from).y)};
    case Kind::one_floor: return load<gw_offset>(from).y;
    case Kind::callback: return Variant::make(Type::callable);
    case Kind::handle: return {};
    case Kind::record: break;
  }
  has_written_record_ = true;
  auto record = std::make_unique<Record>();
  record->values = write_fields(*codec.record, from);
  return Variant::of_object(codec.record->made->wrap(std::move(record)));
}

std::vector<Variant> Call::write_fields(const RecordType& type, const void* from) {
  std::vector<Variant> values;
  values.reserve(type.fields.size());
  for (const Field& field : type.fields) {
    const void* at = static_cast<const std::byte*>(from) + field.offset;
    // A new object has no objects inside it, as the editor expects. There, null means the defaults.
    const bool is_blank = invocation_ == nullptr && field.codec.kind == Kind::record;
    if (field.form == Field::Form::pointer) at = load<void*>(at);
    values.push_back(field.form == Field::Form::list ? write_list(field.codec, load<List>(at))
                     : at == nullptr || is_blank     ? Variant()
                                                     : write(field.codec, at));
  }
  return values;
}

Variant Call::write_list(const Codec& codec, List from) {
  return write_column(codec, 0, codec.size, from);
}

Variant Call::write_column(const Codec& codec, std::size_t offset, std::size_t stride, List from) {
  const auto at = [&](std::size_t i) {
    return static_cast<std::byte*>(from) + offset + i * stride;
  };
  if (codec.list != Type::array) {
    const Packed packed(codec.list, from.count);
    const auto fill = [&]<class Item, class Value>(Item, Value) {
      for (std::size_t i = 0; Item & item : packed.items<Item>())
        item = Item(write(codec, at(i++)).as<Value>());
    };
    switch (codec.list) {
      case Type::bytes: fill(std::uint8_t(), std::int64_t()); break;
      case Type::int32s: fill(std::int32_t(), std::int64_t()); break;
      case Type::int64s: fill(std::int64_t(), std::int64_t()); break;
      case Type::float64s: fill(double(), double()); break;
      default: fill(Vector2(), Vector2());
    }
    return packed.share();
  }
  // The cells of one list all have a floor, or none has.
  const bool are_cells = codec.kind == Kind::cell && !codec.is_optional;
  bool with_floors = are_cells && has_floors();
  for (std::size_t i = 0; are_cells && i < from.count; ++i)
    with_floors |= load<gw_cell>(at(i)).floor != 0;
  const Type item = are_cells ? (with_floors ? Type::vector3i : Type::vector2i) : codec.item;
  Variant array = codec.record != nullptr
                      ? Variant::array(item, from.count, &codec.record->made->known_name)
                      : Variant::array(item, from.count);
  for (std::size_t i = 0; Variant & value : array.items()) {
    value = are_cells ? write_cell(load<gw_cell>(at(i)), with_floors) : write(codec, at(i));
    ++i;
  }
  return array;
}

Variant Call::write_bytes(gw_bytes& bytes) {
  const std::unique_ptr<gw_bytes, void (*)(gw_bytes*)> owned(&bytes, gw_bytes_free);
  const Packed packed(Type::bytes, bytes.size);
  std::copy_n(bytes.data, bytes.size, packed.items<std::uint8_t>().data());
  return packed.share();
}

Variant named_results(std::initializer_list<std::pair<const char*, Variant>> results) {
  Variant dictionary = Variant::make(Type::dictionary);
  for (const auto& [name, value] : results) dictionary.set({name}, value);
  return dictionary;
}

}  // namespace gridwend::godot
