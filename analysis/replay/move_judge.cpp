#include "analysis/replay/move_judge.h"

#include <bit>

#include "engine/core/hash.h"

namespace ludus::inline analysis {
namespace {

// Each of these gives all of a type's fields to a WordWriter or a WordReader. Taken apart like
// this, a type that gains a field stops compiling here.

void each_field(Grading& grading, auto& use) {
  auto& [grade, value, loss, random_accuracy, best_plies, exact] = grading;
  auto& [worth, plies, certainty, contradicts, answered, needs_doing] = value;
  use(grade, loss, random_accuracy, best_plies, exact);
  use(worth, plies, certainty, contradicts, answered, needs_doing);
}

void each_field(Evidence::Support& support, auto& use) {
  auto& [size, chosen, signature, members] = support;
  std::uint64_t high = (members >> 64).to_ullong();
  std::uint64_t low = (members << 64 >> 64).to_ullong();
  use(size, chosen, signature, high, low);
  members = MoveMask(high) << 64 | MoveMask(low);
}

void each_field(Evidence& evidence, auto& use) {
  auto& [count, strategies, finishing, id, legal_ids, cues, landings, is_exact, scores] = evidence;
  bool has_scores = scores != nullptr;
  use(count, strategies, finishing, id, legal_ids, cues, landings, is_exact, has_scores);
  if (!has_scores) return;
  MoveTable table = scores ? *scores : MoveTable{};
  auto& [ids, cells] = table;
  use(ids, cells);
  if (!scores) scores = std::make_shared<const MoveTable>(std::move(table));
}

struct WordWriter {
  StoredWords words;

  void operator()(auto&... fields) { (write(fields), ...); }

  template <class T>
  void write(T& field) {
    if constexpr (std::is_floating_point_v<T>) {
      words.push_back(std::bit_cast<std::uint64_t>(field));
    } else if constexpr (std::is_scalar_v<T>) {
      words.push_back(static_cast<std::uint64_t>(field));
    } else if constexpr (std::ranges::range<T>) {
      words.push_back(field.size());
      for (auto& item : field) write(item);
    } else {
      each_field(field, *this);
    }
  }
};

struct WordReader {
  const std::uint64_t* next;

  void operator()(auto&... fields) { (read(fields), ...); }

  template <class T>
  void read(T& field) {
    if constexpr (std::is_floating_point_v<T>) {
      field = std::bit_cast<double>(*next++);
    } else if constexpr (std::is_scalar_v<T>) {
      field = static_cast<T>(*next++);
    } else if constexpr (std::ranges::range<T>) {
      field.resize(*next++);
      for (auto& item : field) read(item);
    } else {
      each_field(field, *this);
    }
  }
};

// Unlike stored(), it leaves the solvers' memory alone, since a move seldom comes again in one run.
template <class WorkOut>
auto kept_in(ValueStore& store, std::uint64_t key, const WorkOut& work_out) {
  decltype(work_out()) found;
  if (const std::optional<StoredWords> words = store.find(key)) {
    WordReader{words->data()}.read(found);
    return found;
  }
  found = work_out();
  WordWriter writer;
  writer.write(found);
  store.keep(key, std::move(writer.words));
  return found;
}

}  // namespace

MoveJudge::MoveJudge(const Play& play) : play_(play) {
  const Game& game = play.game();
  if (!game.keeps_secrets()) return;
  store_ = value_store();
  key_ = hash_text("moves of " + game.info().id + " " + game.options());
}

Grading MoveJudge::grade(std::string_view move) const {
  const auto work_out = [&] { return play_.grade(move); };
  return store_ ? kept_in(*store_, mix(mix(key_, hash_text(move)), 0), work_out) : work_out();
}

Evidence MoveJudge::evidence(const Library& library, std::string_view move) const {
  const auto work_out = [&] { return library.evidence(play_, move); };
  // A researcher's own strategy can change and keep its id.
  if (!store_ || library.is_own(library.size() - 1)) return work_out();
  std::uint64_t key = mix(mix(key_, hash_text(move)), 1);
  for (const std::string& id : library.ids()) key = mix(key, hash_text(id));
  return kept_in(*store_, key, work_out);
}

void MoveJudge::note(std::string_view move) {
  if (store_) key_ = mix(key_, hash_text(move));
}

}  // namespace ludus::inline analysis
