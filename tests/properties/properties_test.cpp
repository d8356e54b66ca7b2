// Rules that must hold of any input. RC_PARAMS="seed=N max_success=M" tries other cases.

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <functional>

#include "analysis/export/csv.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/fractions/sum.h"
#include "engine/games/catalogue.h"
#include "protocols/library.h"
#include "protocols/model/protocol.h"
#include "storage/table/date_cell.h"
#include "storage/table/number_format.h"
#include "storage/table/table.h"

namespace ludus::testing {
namespace {

void holds(const std::function<void()>& property) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  EXPECT_TRUE(rc::check([&] { property(); }));
}

int from(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class List>
const auto& one_of(const List& list) {
  return list[from(0, static_cast<int>(std::size(list)) - 1)];
}

std::string awkward_text(int most_pieces) {
  static const std::vector<std::string> pieces = {"\"", "\"\"", ",", ";", "\n", "|", " ",
                                                  "'",  "=",    "[", "]", "#",  ".", "é",
                                                  "😀", "3/4",  "0", "-", "x"};
  std::string text;
  for (int left = from(0, most_pieces); left > 0; --left) text += one_of(pieces);
  return text;
}

TEST(Property, ATableThatIsExportedReadsBackCellForCell) {
  holds([] {
    std::vector<std::vector<std::string>> rows(from(1, 4), std::vector<std::string>(from(2, 4)));
    std::string file;
    for (auto& row : rows) {
      // Letters at the ends, since the reader trims and the writer guards formulas.
      for (std::string& cell : row) cell = "a" + awkward_text(5) + "z";
      file += csv_line(Row(row.begin(), row.end()));
    }
    const Table table = table_from_bytes(file, "t.csv", {.encoding = "utf-8", .separator = ","});
    RC_ASSERT(table.rows.size() == rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) RC_ASSERT(table.rows[i].cells == rows[i]);
  });
}

TEST(Property, NoExportedCellBeginsAFormula) {
  holds([] {
    const std::string line = csv_line({awkward_text(4)});
    const char first = line.at(line.find_first_not_of(' ', line[0] == '"' ? 1 : 0));
    RC_ASSERT(first != '=' && first != '-');
  });
}

TEST(Property, ADateGivesBackTheFractionThatWasTypedOrNothing) {
  holds([] {
    const std::vector<std::string> months =
        words("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
    const int day = from(1, 28), month = from(1, 12);
    const bool is_american = from(0, 1) == 1;
    const int top = is_american ? month : day, bottom = is_american ? day : month;
    const std::vector<std::string> shown = {fmt::format("{:02}-{}", day, months[month - 1]),
                                            fmt::format("2026-{:02}-{:02}", month, day),
                                            fmt::format("{:02}/{:02}/2026", top, bottom)};
    const DateCell date = DateCell::read(one_of(shown)).value();
    const std::string typed = fmt::format("{}/{}", top, bottom);
    RC_ASSERT(date.typed_fraction(DateOrder::unknown).value_or(typed) == typed);
    RC_ASSERT(
        date.typed_fraction(is_american ? DateOrder::month_first : DateOrder::day_first).value() ==
        typed);
  });
}

TEST(Property, ANumberInAFractionFormatIsStillTheRightAnswer) {
  holds([] {
    const int a = from(1, 30), b = from(1, 30), c = from(1, 30), d = from(1, 30);
    const auto sum = fractions::parse_sum(fmt::format("{}/{} + {}/{}", a, b, c, d)).value();
    const auto is_right = [&](int top) {
      const std::string cell =
          number_cell_text(static_cast<double>(top) / (b * d), parse_number_format(13, ""), false);
      return fractions::mark_written_answer(sum, cell).correct;
    };
    RC_ASSERT(is_right(a * d + c * b));
    RC_ASSERT(!is_right(a * d + c * b + 1));
  });
}

TEST(Property, AWholeOptionIsTakenOnlyWithinItsRangeAndReadsBack) {
  holds([] {
    const GameInfo& info = one_of(catalogue()).info;
    for (const OptionSpec& spec : info.options) {
      if (spec.kind != OptionSpec::Kind::integer) continue;
      const int value = (from(0, 1) == 0 ? spec.low : spec.high) + from(-2, 2);
      const auto read = [&] {
        return Options(info.options, info.presets, fmt::format("{}={}", spec.name, value));
      };
      if (value < spec.low || value > spec.high) {
        RC_ASSERT_THROWS_AS(read(), Error);
      } else {
        RC_ASSERT(Options(info.options, info.presets, read().to_string()).integer(spec.name) ==
                  value);
      }
    }
  });
}

TEST(Property, AMistypedMoveIsPlayedIfItIsLegalAndElseChangesNothing) {
  holds([] {
    const auto play = open_game(one_of(catalogue()).info.id)->start();
    Random random(from(0, 1000));
    std::string move = play->random_move(random);
    move.replace(from(0, static_cast<int>(move.size())), from(0, 1), awkward_text(1));
    const std::uint64_t before = play->position_key();
    if (play->legal_text(move)) {
      play->apply(move);
      RC_ASSERT(play->ply_count() == 1);
    } else {
      RC_ASSERT_THROWS_AS(play->apply(move), Error);
      RC_ASSERT(play->ply_count() == 0 && play->position_key() == before);
    }
  });
}

TEST(Property, AMistypedProtocolWorksOrIsRefusedWithItsLine) {
  holds([] {
    std::string source(shipped_protocols().front().source);
    source.replace(from(0, static_cast<int>(source.size())), from(0, 3), awkward_text(2));
    try {
      RC_ASSERT(!parse_protocol(source, "p.toml").visits.empty());
    } catch (const Error& error) {
      const std::vector<std::string> parts = split(error.what(), ':');
      RC_ASSERT(parts.at(0) == "p.toml" && parse_int(parts.at(1)).value_or(0) >= 1);
    }
  });
}

}  // namespace
}  // namespace ludus::testing
