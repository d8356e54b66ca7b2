// A ray looks at only some cells. Following it, and splitting cases at each cell that it is the
// first to look at, sorts millions of layouts into thousands of families without listing them.

#include "engine/games/search/black_box/layouts.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "engine/games/board/bits.h"
#include "engine/solve/information.h"

namespace ludus::inline engine::black_box {
namespace {

constexpr int sample_size = 20'000;

// The layouts that have these atoms among the settled cells, and `left` more anywhere else.
struct Family {
  Atoms atoms = 0;
  Atoms settled = 0;
  int left = 0;
};

class Families {
 public:
  Families(const Rays& rays, int atoms, Clues rays_fired)
      : rays_(rays), cells_(rays.side * rays.side), fired_(std::move(rays_fired)) {
    // A ray that came through settles the most, so those go first.
    std::ranges::stable_partition(fired_, came_through);
    narrow({.left = atoms}, 0);
  }

  double count() const { return count_; }

  std::vector<Atoms> list() const {
    std::vector<Atoms> layouts;
    for (const Family& family : families_) list_from(family, 0, layouts);
    return layouts;
  }

  // Evenly spaced through the families, and at random within each.
  std::vector<Atoms> sample(Random& random) const {
    std::vector<Atoms> layouts;
    const double spacing = count_ / sample_size;
    double next = random.unit() * spacing;
    for (const Family& family : families_) {
      for (next -= size_of(family); next < 0; next += spacing)
        layouts.push_back(family.atoms |
                          add_random_atoms(family.settled, family.left, cells_, random));
    }
    return layouts;
  }

  std::vector<double> count_fates(int port) const {
    std::vector<double> counts(absorbed + 1);
    for (const Family& family : families_)
      follow(family, port, port,
             [&](const Family& part, int fate) { counts[fate] += size_of(part); });
    return counts;
  }

 private:
  double size_of(const Family& family) const {
    return ways_to_choose(cells_ - board::count(family.settled), family.left);
  }

  template <class Use>
  void follow(Family family, int index, int port, const Use& use) const {
    while (index >= 0) {
      const Rays::State& state = rays_.state(index);
      // The cells to either side matter only if there is no atom straight ahead.
      Atoms open = state.ahead & ~family.settled;
      if (open == 0 && (family.atoms & state.ahead) == 0)
        open = (state.ahead_left | state.ahead_right) & ~family.settled;
      if (open == 0 || family.left == 0) {
        index = rays_.advance(index, port, family.atoms);
        continue;
      }
      const Atoms cell = open & -open;
      family.settled |= cell;
      follow({family.atoms | cell, family.settled, family.left - 1}, index, port, use);
    }
    use(family, ~index);
  }

  void narrow(const Family& family, std::size_t clue) {
    if (clue == fired_.size()) {
      const double size = size_of(family);
      if (size > 0) families_.push_back(family);
      count_ += size;
      return;
    }
    const int port = static_cast<int>(fired_[clue].move.code);
    follow(family, port, port, [this, clue](const Family& part, int fate) {
      if (fate == fired_[clue].answer) narrow(part, clue + 1);
    });
  }

  void list_from(const Family& family, int first_cell, std::vector<Atoms>& layouts) const {
    if (family.left == 0) return layouts.push_back(family.atoms);
    for (int cell = first_cell; cell < cells_; ++cell) {
      if ((family.settled >> cell & 1) == 0)
        list_from({family.atoms | Atoms{1} << cell, family.settled, family.left - 1}, cell + 1,
                  layouts);
    }
  }

  const Rays& rays_;
  const int cells_;
  Clues fired_;
  std::vector<Family> families_;
  double count_ = 0;
};

// The layouts that fit the rays, but that a wrong guess has ruled out. They are in order.
std::vector<Atoms> ruled_out(const Rays& rays, const Clues& clues) {
  std::vector<Atoms> layouts;
  for (const Clue& wrong : clues) {
    const auto fits = [&](const Clue& clue) {
      return !clue.move.is_ask() ||
             rays.fate(wrong.move.code, static_cast<int>(clue.move.code)) == clue.answer;
    };
    if (!wrong.move.is_guess() || !std::ranges::all_of(clues, fits)) continue;
    for (const Atoms layout : layouts_like(rays, wrong.move.code)) layouts.push_back(layout);
  }
  std::ranges::sort(layouts);
  layouts.erase(std::unique(layouts.begin(), layouts.end()), layouts.end());
  return layouts;
}

Atoms commonest(const std::vector<Atoms>& layouts, const std::vector<std::uint64_t>& signatures) {
  std::unordered_map<std::uint64_t, int> counts;
  std::size_t best = 0;
  int most = 0;
  for (std::size_t index = 0; index < layouts.size(); ++index) {
    if (const int count = ++counts[signatures[index]]; count > most) {
      most = count;
      best = index;
    }
  }
  return layouts[best];
}

}  // namespace

StoredWords to_words(const Findings& findings) {
  StoredWords words = engine::to_words(findings.by_port);
  words.insert(words.begin(), {std::bit_cast<std::uint64_t>(findings.layouts), findings.likeliest});
  return words;
}

void from_words(std::span<const std::uint64_t> words, Findings& findings) {
  findings.layouts = std::bit_cast<double>(words[0]);
  findings.likeliest = words[1];
  engine::from_words(words.subspan(2), findings.by_port);
}

double ways_to_choose(int from, int chosen) {
  double ways = 1;
  for (int i = 0; i < chosen; ++i) ways = ways * (from - i) / (i + 1);
  return std::max(0.0, ways);
}

Atoms add_random_atoms(Atoms taken, int count, int cells, Random& random) {
  Atoms added = 0;
  while (count > 0) {
    const Atoms cell = Atoms{1} << random.below(cells);
    if (((taken | added) & cell) != 0) continue;
    added |= cell;
    --count;
  }
  return added;
}

std::vector<Atoms> layouts_like(const Rays& rays, Atoms layout) {
  Clues every_ray;
  for (int port = 0; port < rays.ports(); ++port)
    every_ray.push_back({ask(port), rays.fate(layout, port)});
  return Families(rays, std::popcount(layout), every_ray).list();
}

Findings find_layouts(const Rays& rays, int atoms, const Clues& clues, double most_listed) {
  Clues fired = clues;
  std::erase_if(fired, [](const Clue& clue) { return !clue.move.is_ask(); });
  const Families families(rays, atoms, fired);
  const std::vector<Atoms> barred = ruled_out(rays, clues);
  const bool is_listed = families.count() <= most_listed;
  Random random(key_of(clues));
  std::vector<Atoms> layouts = is_listed ? families.list() : families.sample(random);
  std::erase_if(layouts, [&](Atoms layout) { return std::ranges::binary_search(barred, layout); });

  Findings findings{families.count() - static_cast<double>(barred.size())};
  const auto judge_exactly = [&](int port) {
    std::vector<double> counts = families.count_fates(port);
    for (const Atoms layout : barred) --counts[rays.fate(layout, port)];
    return judge_question(counts);
  };
  std::vector<std::uint64_t> signatures(layouts.size());
  for (int port = 0; port < rays.ports(); ++port) {
    // A ray runs the same way backwards.
    if (has_made(fired, ask(port)) || std::ranges::count(fired, port, &Clue::answer) > 0) {
      findings.by_port.push_back(judge_question(std::array{findings.layouts}));
    } else if (clues.empty() && !is_listed) {
      const int twin = std::min(port % rays.side, rays.side - 1 - port % rays.side);
      findings.by_port.push_back(twin < port ? findings.by_port[twin] : judge_exactly(port));
    } else {
      auto signature = signatures.begin();
      const std::vector<double> counts = count_answers(layouts, absorbed + 1, [&](Atoms layout) {
        const int fate = rays.fate(layout, port);
        *signature = mix(*signature + fate);
        ++signature;
        return fate;
      });
      const Value value =
          judge_question(counts, is_listed ? Certainty::exact : Certainty::estimate);
      // A sample cannot show that a ray has only one possible fate.
      findings.by_port.push_back(value.already_answered && !is_listed ? judge_exactly(port)
                                                                      : value);
    }
  }
  findings.likeliest = is_listed ? commonest(layouts, signatures) : random.pick(layouts);
  return findings;
}

}  // namespace ludus::inline engine::black_box
