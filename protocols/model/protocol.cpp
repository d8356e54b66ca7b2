#include "protocols/model/protocol.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/problem.h"

namespace ludus::inline protocols {
namespace {

template <class T>
const T* with_id(const std::vector<T>& things, std::string_view id) {
  const auto found = std::ranges::find(things, id, &T::id);
  return found == things.end() ? nullptr : &*found;
}

}  // namespace

const Step& Step::under(std::string_view condition) const {
  const auto variant = variants.find(condition);
  return variant == variants.end() ? *this : *variant->second;
}

bool admits(const std::vector<std::string>& only, std::string_view condition) {
  return only.empty() || std::ranges::count(only, condition) > 0;
}

bool Visit::is_for(std::string_view condition) const {
  const auto is_given = [&](const Step& step) { return admits(step.only, condition); };
  return condition.empty() || steps.empty() || std::ranges::any_of(steps, is_given);
}

const Visit* Protocol::find_visit(std::string_view id) const { return with_id(visits, id); }

void Protocol::need_visit(std::string_view id) const {
  if (find_visit(id) == nullptr)
    fail("there is no visit '{}'. {}", id, suggestion(id, visit_ids()));
}

const Visit* Protocol::visit_of_step(std::string_view id) const {
  for (const Visit& visit : visits) {
    if (with_id(visit.steps, id) != nullptr) return &visit;
  }
  return nullptr;
}

const Step* Protocol::find_step(std::string_view id) const {
  const Visit* visit = visit_of_step(id);
  return visit == nullptr ? nullptr : with_id(visit->steps, id);
}

std::vector<const Step*> Protocol::steps_and_variants() const {
  std::vector<const Step*> all;
  for (const Step* step : steps()) {
    all.push_back(step);
    for (const auto& [condition, variant] : step->variants) all.push_back(variant.get());
  }
  return all;
}

std::vector<std::string> Protocol::visit_ids() const {
  std::vector<std::string> ids;
  for (const Visit& visit : visits) ids.push_back(visit.id);
  return ids;
}

std::vector<const Step*> Protocol::steps() const {
  std::vector<const Step*> all;
  for (const Visit& visit : visits) {
    for (const Step& step : visit.steps) all.push_back(&step);
  }
  return all;
}

}  // namespace ludus::inline protocols
