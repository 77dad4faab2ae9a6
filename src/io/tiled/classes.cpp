#include "io/tiled/classes.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace gridwend::detail {

std::string_view class_of(const Node& node) {
  return node["class"].empty() ? node["type"] : node["class"];
}

TiledClasses::TiledClasses(MapLoad& load) : load_(load) {
  if (load.options().project.empty()) return;
  const Node* project = load.open(load.options().project);
  if (project == nullptr) return;
  if (project->find("propertyTypes") == nullptr && project->find("folders") == nullptr)
    load.refuse(*project, "this is not a Tiled project");
  for (const Node* type : project->records("propertyTypes"))
    members_[(*type)["name"]] = type->records("members");
}

void TiledClasses::add_own(const Node& owner, Properties& properties) {
  add_listed(owner, "", properties);
}

// XML wraps the list in an element. JSON has a list of records, or before 1.2 one record of values.
void TiledClasses::add_listed(const Node& owner, const std::string& prefix,
                              Properties& properties) {
  for (const Node* record : owner.records("properties")) {
    const std::vector<const Node*> wrapped = record->records("property");
    for (const Node* property : wrapped) add_property(*property, prefix, properties);
    if (!wrapped.empty()) continue;
    if (record->find("name") != nullptr && record->find("value") != nullptr) {
      add_property(*record, prefix, properties);
    } else {
      add_members(*record, prefix, properties);
    }
  }
}

void TiledClasses::add_property(const Node& property, const std::string& prefix,
                                Properties& properties) {
  const std::string name = concat(prefix, property["name"]);
  if (property["type"] == "list" || property["type"] == "file") return;
  if (!load_.spend_copy(property, name.size())) return;
  const Node* value = property.find("value");
  if (property["type"] != "class")
    return add_value(value != nullptr ? *value : property, name, properties);
  if (!load_.allows_nesting(property, int(std::ranges::count(name, '.')) + 1)) return;
  if (value != nullptr) add_members(*value, name + '.', properties);
  add_listed(property, name + '.', properties);
  for (const char* key : {"propertytype", "propertyType"})
    add_class(property, property[key], name + '.', properties);
}

void TiledClasses::add_members(const Node& record, const std::string& prefix,
                               Properties& properties) {
  if (!load_.allows_nesting(record, int(std::ranges::count(prefix, '.')))) return;
  for (const Node* member = record.first; member != nullptr && load_.ok(); member = member->next) {
    if (!member->is_record) {
      add_value(*member, concat(prefix, member->name), properties);
    } else if (load_.spend_copy(*member, prefix.size() + member->name.size())) {
      add_members(*member, concat(prefix, member->name, '.'), properties);
    }
  }
}

void TiledClasses::add_value(const Node& value, std::string name, Properties& properties) {
  if (load_.spend_copy(value, name.size() + value.text.size() / 8))
    properties.emplace(std::move(name), value.text);
}

void TiledClasses::add_class(const Node& place, std::string_view name, const std::string& prefix,
                             Properties& properties) {
  const auto found = members_.find(name);
  if (name.empty() || found == members_.end()) return;
  if (std::ranges::count(open_classes_, name) != 0)
    return load_.refuse(place, "the class ", in_quotes(name), " refers back to itself");
  open_classes_.push_back(name);
  for (const Node* member : found->second) {
    if (!load_.spend_copy(place, 0) || !load_.spend_visit(*member)) break;
    add_property(*member, prefix, properties);
  }
  open_classes_.pop_back();
}

void TiledClasses::add_defaults(const Node& place, Traits& traits) {
  add_class(place, traits.class_name, "", traits.properties);
}

void TiledClasses::add_inherited(const Node& place, const Traits& from, Traits& traits) {
  if (traits.class_name.empty()) traits.class_name = from.class_name;
  for (const auto& property : from.properties) {
    if (!load_.spend_copy(place, property.first.size() + property.second.size() / 8)) return;
    traits.properties.insert(property);
  }
}

}  // namespace gridwend::detail
