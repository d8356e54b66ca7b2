#include "engine/fractions/misconceptions.h"

#include <algorithm>

namespace ludus::inline engine::fractions {

namespace {

struct Wording {
  Message sentence;
  Message reply;
};

const Wording& wording_of(std::string_view id) {
  // The last is for an id that is not among them.
  static const Wording all[] = {
#define LUDUS_MISCONCEPTION(name, sentence, reply) {sentence, reply},
#include "engine/fractions/misconceptions.def"
#undef LUDUS_MISCONCEPTION
      {}};
  const auto& ids = misconception_ids();
  return all[std::ranges::find(ids, id) - ids.begin()];
}

}  // namespace

const std::vector<std::string>& misconception_ids() {
  static const std::vector<std::string> ids = [] {
    std::vector<std::string> names = {
#define LUDUS_MISCONCEPTION(name, sentence, reply) #name,
#include "engine/fractions/misconceptions.def"
#undef LUDUS_MISCONCEPTION
    };
    for (std::string& name : names) std::ranges::replace(name, '_', '-');
    return names;
  }();
  return ids;
}

const std::string& id_of(Misconception misconception) {
  return misconception_ids()[static_cast<std::size_t>(misconception)];
}

const Message& misconception_sentence(std::string_view id) { return wording_of(id).sentence; }
const Message& misconception_reply(std::string_view id) { return wording_of(id).reply; }

}  // namespace ludus::inline engine::fractions
