#include "app/views/progress.h"

#include <algorithm>
#include <map>

#include "analysis/classify/haste.h"
#include "storage/system/clock.h"
#include "storage/trial/consent.h"
#include "storage/trial/gates.h"

namespace ludus::views {
namespace {

constexpr int least_timed_inputs = 8;
constexpr int least_pupils_for_a_sign = 3;
constexpr int quiet_days = 10;
constexpr std::int64_t day_ms = 86'400'000;

// One pupil's part in one visit.
struct Attempt {
  std::int64_t first_ms = 0;
  std::int64_t last_ms = 0;
  int timed = 0;
  int hasty = 0;
  bool is_finished = false;
};

// By visit.
std::map<std::string, Attempt> attempts_of(const Study& study, const std::string& pupil) {
  std::map<std::string, Attempt> attempts;
  Query rows = study.database().query(
      "SELECT visit, min(wall_ms), max(wall_ms), count(think_ms), sum(think_ms < ?) FROM ("
      "SELECT sittings.visit, wall_ms, iif(events.seat = seats.seat AND kind IN ('move', 'answer')"
      " AND acted_ms >= shown_ms, acted_ms - shown_ms, NULL) AS think_ms FROM seats"
      " JOIN sittings ON sittings.id = seats.sitting JOIN runs ON runs.sitting = sittings.id"
      " JOIN events ON run = runs.id WHERE pupil = ?) GROUP BY visit",
      {hasty_ms, pupil});
  while (rows.next())
    attempts[rows.text(0)] = {rows.integer(1), rows.integer(2), rows.small(3), rows.small(4)};
  for (const SittingOutline& sitting : outlines_of(study, pupil))
    attempts[sitting.visit].is_finished |= sitting.completed;
  return attempts;
}

void look_for_haste(const std::vector<Attempt>& attempts, std::vector<Message>& signs) {
  int timed = 0;
  int hasty = 0;
  for (const Attempt& one : attempts) {
    timed += one.timed >= least_timed_inputs ? 1 : 0;
    hasty += one.timed >= least_timed_inputs && 2 * one.hasty > one.timed ? 1 : 0;
  }
  if (hasty < least_pupils_for_a_sign || 2 * hasty < timed) return;
  signs.push_back(
      msg("{hasty} of {timed} pupils made most of their moves and answers in under a second.",
          hasty, timed));
}

void look_at_days(const std::vector<Attempt>& attempts, const VisitWindow& window, std::int64_t now,
                  std::vector<Message>& signs) {
  std::vector<std::int64_t> outside;
  int late = 0;
  for (const Attempt& one : attempts) {
    // An erased partner's game has no times.
    if (one.first_ms == 0) continue;
    if (!window.holds(one.first_ms)) outside.push_back(one.first_ms);
    late += window.holds(one.first_ms) && one.first_ms >= window.late_ms ? 1 : 0;
  }
  if (!outside.empty()) {
    signs.push_back(
        msg("{count, plural, one {# pupil} other {# pupils}} began it outside its days, the first "
            "on {date}.",
            std::ssize(outside), date_in_zone(std::ranges::min(outside), window.zone)));
  }
  if (late >= least_pupils_for_a_sign && 2 * std::int64_t{late} > std::ssize(attempts)) {
    signs.push_back(msg("{late} of {begun} pupils began it in the days for catching up.", late,
                        std::ssize(attempts)));
  }
  if (attempts.empty() && now >= window.late_ms)
    signs.push_back(msg("No work has come, and its last day was {date}.", window.last_day));
}

// What tells whether a school has gone quiet.
struct SchoolNews {
  std::int64_t last_work_ms = 0;
  // The first row with pupils, none of whom has begun, and whose first day, if it has one, is past.
  std::optional<std::size_t> waiting_row;
  std::int64_t waiting_since_ms = 0;
};

class ProgressReader {
 public:
  ProgressReader(const Study& study, std::int64_t now) : study_(study), now_(now) {}

  Progress read() {
    Overview heading = overview_heading(study_);
    progress_ = {heading.is_simulated, std::move(heading.visits)};
    if (study_.protocol() == nullptr) return progress_;
    for (const ClassName& group : all_classes(study_)) add_class(group);
    if (!progress_.is_simulated) {
      for (const auto& [name, news] : schools_) look_for_silence(news);
    }
    return progress_;
  }

 private:
  void add_class(const ClassName& group) {
    std::vector<Pupil> pupils = pupils_of_class(study_, group.id);
    std::erase_if(pupils,
                  [&](const Pupil& one) { return one.simulated != progress_.is_simulated; });
    if (pupils.empty() && !group.may_be_empty) return;
    const auto awaited = std::ranges::count_if(pupils, [&](const Pupil& one) {
      return !one.simulated && is_form_awaited(study_, one.id);
    });
    std::erase_if(pupils, [](const Pupil& one) { return !one.takes_part(); });
    std::map<std::string, std::map<std::string, Attempt>> by_pupil;
    for (const Pupil& pupil : pupils) by_pupil[pupil.id] = attempts_of(study_, pupil.id);
    for (const Visit& visit : study_.protocol()->visits) {
      VisitProgress row{group.school, group.name, visit.id};
      row.awaiting_permission = static_cast<int>(awaited);
      std::vector<Attempt> attempts;
      for (const Pupil& pupil : pupils) {
        if (!visit.is_for(pupil.condition)) continue;
        ++row.pupils;
        const auto& own = by_pupil[pupil.id];
        if (own.contains(visit.id)) attempts.push_back(own.at(visit.id));
      }
      add_row(std::move(row), group.id, attempts);
    }
  }

  void add_row(VisitProgress row, std::int64_t class_id, const std::vector<Attempt>& attempts) {
    row.started = static_cast<int>(attempts.size());
    row.finished = static_cast<int>(std::ranges::count_if(attempts, &Attempt::is_finished));
    const std::optional<VisitWindow> window = window_of(study_, row.visit, class_id);
    row.days = window;
    if (std::ranges::count(visits_open_to_class(study_, class_id, now_), row.visit) > 0 ||
        (window && window->holds(now_))) {
      row.due = row.pupils - row.finished;
    } else if (window ? now_ >= window->closes_ms : row.started > 0) {
      row.missing = row.pupils - row.finished;
    }
    look_for_haste(attempts, row.signs);
    if (window && row.pupils > 0) look_at_days(attempts, *window, now_, row.signs);

    SchoolNews& news = schools_[row.school];
    for (const Attempt& one : attempts)
      news.last_work_ms = std::max(news.last_work_ms, one.last_ms);
    const std::int64_t opens_ms = window ? window->opens_ms : 0;
    if (row.pupils > 0 && row.started == 0 && opens_ms <= now_ && !news.waiting_row) {
      news.waiting_row = progress_.rows.size();
      news.waiting_since_ms = opens_ms;
    }
    progress_.rows.push_back(std::move(row));
  }

  void look_for_silence(const SchoolNews& news) {
    const std::int64_t since = std::max(news.last_work_ms, news.waiting_since_ms);
    if (!news.waiting_row || since == 0 || now_ - since < quiet_days * day_ms) return;
    progress_.rows[*news.waiting_row].signs.push_back(
        news.last_work_ms == 0 ? msg("No work has come from this school yet.")
                               : msg("No work has come from this school for {count} days.",
                                     (now_ - news.last_work_ms) / day_ms));
  }

  const Study& study_;
  std::int64_t now_;
  Progress progress_;
  std::map<std::string, SchoolNews> schools_;
};

}  // namespace

Progress progress_of(const Study& study, std::int64_t now) {
  return ProgressReader(study, now).read();
}

}  // namespace ludus::views
