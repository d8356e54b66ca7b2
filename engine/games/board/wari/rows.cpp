#include "engine/games/board/wari/rows.h"

namespace ludus::inline engine::wari {

RowRules::RowRules(int its_cups, int beads_in_all, bool its_is_abapa)
    : cups(its_cups),
      is_abapa(its_is_abapa),
      sowings_(static_cast<std::size_t>(beads_in_all + 1) * most_cups) {
  for (int cup = 0; cup < cups; ++cup) {
    Sowing sowing;
    for (int beads = 1, last = cup; beads <= beads_in_all; ++beads) {
      do {
        last = (last + 1) % (2 * cups);
      } while (last == cup);
      sowing.near -= Row{1} << 8 * cup;
      (last < cups ? sowing.near : sowing.far) += Row{1} << 8 * (last % cups);
      sowing.last = last < cups ? 0 : Row{255} << 8 * (last - cups);
      sowing.two_in_last = last < cups ? 1 : sowing.last & 2 * one_in_each_cup;
      sowings_[beads * most_cups + cup] = sowing;
    }
  }
}

Rows RowRules::rows_of(const Layout& layout) const {
  Rows rows{.lead = layout.lead()};
  for (int cup = 0; cup < cups; ++cup) {
    rows.near |= Row{layout.cups[layout.side * cups + cup]} << 8 * cup;
    rows.far |= Row{layout.cups[(1 - layout.side) * cups + cup]} << 8 * cup;
  }
  return rows;
}

bool RowRules::can_feed(Row row) const {
  for (int cup = 0; cup < cups; ++cup) {
    if (static_cast<int>(row >> 8 * cup & 255) >= cups - cup) return true;
  }
  return false;
}

}  // namespace ludus::inline engine::wari
