#include "storage/study/schema.h"

#include "engine/core/message.h"

namespace ludus::inline storage {
namespace {

// SQLite keeps the comments inside each statement, so `.schema` shows them to a researcher.
constexpr const char* study_1 = R"sql(
CREATE TABLE study (
  id TEXT NOT NULL,  -- random; every copy of the study shares it
  role TEXT NOT NULL,  -- 'master', which alone enrols, allocates and amends; or 'pack'
  seed INTEGER NOT NULL,
  created_ms INTEGER NOT NULL,  -- like every wall time: milliseconds since 1970, UTC
  software TEXT NOT NULL
) STRICT;

CREATE TABLE protocol_versions (
  version INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  source TEXT NOT NULL,
  sha256 TEXT NOT NULL  -- of source
) STRICT;

CREATE TABLE protocol_files (  -- the study's own copy of each file that a protocol names
  version INTEGER NOT NULL REFERENCES protocol_versions,
  name TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (version, name)
) STRICT;

CREATE TABLE strategy_lists (  -- fixed when a game first enters the study
  game TEXT NOT NULL,
  place INTEGER NOT NULL,
  strategy TEXT NOT NULL,
  PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE schools (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE  -- empty if none was given
) STRICT;

CREATE TABLE classes (
  id INTEGER PRIMARY KEY,
  school INTEGER NOT NULL REFERENCES schools,
  name TEXT NOT NULL,
  UNIQUE (school, name)
) STRICT;

CREATE TABLE pupils (
  id TEXT PRIMARY KEY COLLATE NOCASE,  -- a pseudonym; names are in the names file
  class INTEGER NOT NULL REFERENCES classes,
  simulated INTEGER NOT NULL,
  turn INTEGER,  -- from 0 within a condition; it picks the order of steps and the tests' forms
  standing TEXT,  -- 'no-consent' or 'withdrawn'; NULL for a pupil who takes part
  spare INTEGER NOT NULL DEFAULT 0  -- a card made in advance; it counts once it has been used
) STRICT, WITHOUT ROWID;

CREATE TABLE covariates (
  pupil TEXT NOT NULL REFERENCES pupils,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (pupil, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE codes (
  hash TEXT PRIMARY KEY,  -- SHA-256 of the study's id and the sign-in code
  pupil TEXT NOT NULL REFERENCES pupils
) STRICT, WITHOUT ROWID;

CREATE TABLE allocations (
  pupil TEXT PRIMARY KEY REFERENCES pupils,
  condition TEXT NOT NULL,
  unit TEXT NOT NULL DEFAULT ''  -- the pair, class or school that was allocated as one
) STRICT, WITHOUT ROWID;

CREATE TABLE block_places (  -- the permuted blocks, as far as they have been given out
  stratum TEXT NOT NULL,
  place INTEGER NOT NULL,  -- from 0
  unit TEXT NOT NULL,
  condition TEXT NOT NULL,
  PRIMARY KEY (stratum, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE consents (
  pupil TEXT NOT NULL REFERENCES pupils,
  kind TEXT NOT NULL,  -- a parent's 'permission', or the child's 'assent'
  given INTEGER NOT NULL,
  date TEXT NOT NULL,
  PRIMARY KEY (pupil, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE gates (  -- for a pupil, else a class, else everyone; the narrowest holds
  visit TEXT NOT NULL,
  class INTEGER REFERENCES classes,
  pupil TEXT REFERENCES pupils,
  is_open INTEGER NOT NULL
) STRICT;

CREATE TABLE simulated_strategies (  -- what each simulated pupil really did
  pupil TEXT NOT NULL REFERENCES pupils,
  game TEXT NOT NULL,
  strategy TEXT NOT NULL,
  slip REAL NOT NULL,
  PRIMARY KEY (pupil, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE sittings (
  id INTEGER PRIMARY KEY,  -- random, like the ids of runs and plays
  origin TEXT NOT NULL,  -- 'live', 'simulated' or 'imported'
  visit TEXT,  -- NULL if imported
  protocol_version INTEGER REFERENCES protocol_versions
) STRICT;

CREATE TABLE seats (
  sitting INTEGER NOT NULL REFERENCES sittings,
  seat INTEGER NOT NULL,  -- from 1
  pupil TEXT REFERENCES pupils,  -- NULL once erased, so that a partner's game still replays
  PRIMARY KEY (sitting, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_pupil ON seats (pupil);

CREATE TABLE chosen_sittings (  -- overrides which of a pupil's sittings of a visit counts
  pupil TEXT NOT NULL REFERENCES pupils,
  visit TEXT NOT NULL,
  sitting INTEGER NOT NULL REFERENCES sittings,
  PRIMARY KEY (pupil, visit)
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (  -- one for each sign-in, and one for each thing that staff do
  id INTEGER PRIMARY KEY,
  sitting INTEGER REFERENCES sittings,  -- NULL for staff
  after_run INTEGER,  -- the event that this run continues from
  after_number INTEGER,  -- for staff, how many actions came before
  device TEXT NOT NULL,
  software TEXT NOT NULL,
  length INTEGER NOT NULL DEFAULT 0,  -- how many events it has
  seal INTEGER NOT NULL DEFAULT 0,  -- a checksum of them, for `ludus verify`
  inherited INTEGER NOT NULL DEFAULT 0  -- in a pack: only the outline of a run in the master
) STRICT;
CREATE INDEX runs_by_sitting ON runs (sitting);

CREATE TABLE tokens (  -- so that a device keeps its sitting when the server restarts
  hash TEXT PRIMARY KEY,  -- SHA-256
  sitting INTEGER NOT NULL REFERENCES sittings,
  is_current INTEGER NOT NULL  -- false once the sitting has moved to another device
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_sitting ON tokens (sitting);

CREATE TABLE events (  -- only ever added to, but for erasure
  run INTEGER NOT NULL REFERENCES runs,
  number INTEGER NOT NULL,  -- from 1; with after_run, the only order there is
  kind TEXT NOT NULL,
  visit TEXT,
  step TEXT,
  play INTEGER,
  seat INTEGER,  -- of the author; NULL for the computer, chance, a team and staff
  player INTEGER,  -- in the game, from 1; NULL for chance
  item TEXT,
  value TEXT,
  attachment TEXT,  -- drawn with a move, and ignored by judges
  wall_ms INTEGER,
  shown_ms INTEGER,  -- these two by the client's monotonic clock
  acted_ms INTEGER,
  away_ms INTEGER,  -- between them, with the window out of focus
  PRIMARY KEY (run, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE texts (  -- free text, kept apart so that it can be erased
  run INTEGER NOT NULL,
  number INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (run, number),
  FOREIGN KEY (run, number) REFERENCES events
) STRICT;

CREATE TABLE plays (  -- what each 'play' event settled
  id INTEGER PRIMARY KEY,
  sitting INTEGER NOT NULL REFERENCES sittings,
  sequence INTEGER NOT NULL,  -- within the step; imported plays count through the whole study
  is_probe INTEGER NOT NULL,
  game TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  options TEXT NOT NULL,  -- every one, resolved
  opponent TEXT,  -- the computer's name, if it plays
  opponent_rate REAL
) STRICT;

CREATE TABLE sides (  -- a player with no row is the computer; one with several is a team
  play INTEGER NOT NULL REFERENCES plays,
  seat INTEGER NOT NULL,
  player INTEGER NOT NULL,
  PRIMARY KEY (play, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE imported_rows (  -- so that importing a file again adds only what is new
  sha256 TEXT NOT NULL,  -- of the normalised row
  occurrence INTEGER NOT NULL,
  sitting INTEGER REFERENCES sittings,
  PRIMARY KEY (sha256, occurrence)
) STRICT, WITHOUT ROWID;

CREATE TABLE measures (  -- the columns of imported scores, in the order first seen
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;

CREATE TABLE scores (
  pupil TEXT NOT NULL REFERENCES pupils,
  measure INTEGER NOT NULL REFERENCES measures,
  value REAL NOT NULL,
  PRIMARY KEY (pupil, measure)
) STRICT, WITHOUT ROWID;

CREATE TABLE reflection_tags (  -- a coder's reading of what a pupil wrote
  pupil TEXT NOT NULL REFERENCES pupils,
  step TEXT NOT NULL,
  coder TEXT NOT NULL,
  strategy TEXT NOT NULL,
  PRIMARY KEY (pupil, step, coder)
) STRICT, WITHOUT ROWID;

CREATE VIEW v_pupils AS
SELECT pupils.id AS pupil, schools.name AS school, classes.name AS class, condition, standing,
       simulated, unit, turn,
       spare AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.pupil = pupils.id) AS unused_spare
FROM pupils
JOIN classes ON classes.id = pupils.class
JOIN schools ON schools.id = classes.school
LEFT JOIN allocations ON allocations.pupil = pupils.id;

CREATE VIEW v_events AS
SELECT iif(runs.sitting IS NULL, NULL, printf('s%016x', runs.sitting)) AS sitting, seats.pupil,
       events.run, events.number, kind, visit, step,
       iif(play IS NULL, NULL, printf('g%016x', play)) AS play, player, item, value, text,
       strftime('%Y-%m-%dT%H:%M:%fZ', wall_ms / 1000.0, 'unixepoch') AS time,
       iif(acted_ms >= shown_ms, acted_ms - shown_ms, NULL) AS think_ms,
       after_run, after_number
FROM events
JOIN runs ON runs.id = events.run
LEFT JOIN seats ON seats.sitting = runs.sitting AND seats.seat = events.seat
LEFT JOIN texts ON texts.run = events.run AND texts.number = events.number;

CREATE VIEW v_plays AS
SELECT printf('g%016x', plays.id) AS play, printf('s%016x', plays.sitting) AS sitting, pupil,
       player AS seat, sequence, is_probe, game, options, opponent
FROM plays
JOIN sides ON sides.play = plays.id
JOIN seats ON seats.sitting = plays.sitting AND seats.seat = sides.seat;

CREATE VIEW v_moves AS
WITH RECURSIVE depths (run, depth) AS (
  SELECT id, 0 FROM runs WHERE after_run IS NULL
  UNION ALL
  SELECT id, depth + 1 FROM runs JOIN depths ON after_run = run)
SELECT play, row_number() OVER (PARTITION BY play ORDER BY depth, number) AS ply,
       coalesce(player, 0) AS seat, pupil, visit, step, value AS move, think_ms, time
FROM v_events JOIN depths USING (run)
WHERE kind IN ('move', 'setup');

CREATE VIEW v_responses AS
SELECT sitting, pupil, visit, step, item, value, text, think_ms, time
FROM v_events WHERE kind = 'answer';
)sql";

constexpr const char* study_2 = R"sql(
CREATE TABLE own_strategies (  -- every definition by a researcher that a result has rested on
  sha256 TEXT PRIMARY KEY,  -- of the other five columns, each followed by a line feed
  game TEXT NOT NULL,
  strategy TEXT NOT NULL,
  level INTEGER NOT NULL,
  says TEXT NOT NULL,
  plays TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE name_decisions (  -- a researcher's ruling on a word that might be a pupil's name
  run INTEGER NOT NULL,
  number INTEGER NOT NULL,
  byte INTEGER NOT NULL,  -- where the word starts in the text, from 0
  is_name INTEGER NOT NULL,
  FOREIGN KEY (run, number) REFERENCES events ON DELETE CASCADE
) STRICT;
CREATE INDEX name_decisions_by_event ON name_decisions (run, number);

CREATE TABLE reassignments (  -- each time that staff gave a seat to another pupil
  run INTEGER PRIMARY KEY REFERENCES runs,  -- the staff action, which also gives the order
  sitting INTEGER NOT NULL,  -- no foreign keys, since a row must outlast an erasure
  seat INTEGER NOT NULL,
  pupil TEXT NOT NULL COLLATE NOCASE  -- who got the seat; their tombstone once they are erased
) STRICT;

-- Format 1 had only the action's sentence: 'seat 1 of s0123456789abcdef from p1 to p2'.
WITH RECURSIVE places (place) AS (SELECT 0 UNION ALL SELECT place + 1 FROM places WHERE place < 15)
INSERT INTO reassignments
SELECT run,
       (SELECT sum((instr('0123456789abcdef', substr(value, instr(value, ' from ') - 1 - place, 1))
                    - 1) << (4 * place)) FROM places),
       CAST(substr(value, length('seat ') + 1) AS INTEGER),
       substr(value, instr(value, ' to ') + length(' to '))
FROM runs JOIN events ON run = runs.id
WHERE sitting IS NULL AND item = 'reassign';

-- True of a class that was made by itself. Any other is shown only while it has pupils.
ALTER TABLE classes ADD COLUMN may_be_empty INTEGER NOT NULL DEFAULT 0;
-- Where the QR codes lead, on the cards that the console last printed.
ALTER TABLE classes ADD COLUMN cards_address TEXT;

CREATE TABLE aliases (  -- pupils who joined with a class code
  pupil TEXT PRIMARY KEY REFERENCES pupils,
  alias TEXT NOT NULL  -- made up by Ludus, so it is no name
) STRICT, WITHOUT ROWID;

CREATE TABLE answer_marks (  -- what staff have said of a written answer
  run INTEGER NOT NULL,
  number INTEGER NOT NULL,
  mark TEXT NOT NULL,  -- 'read', 'flagged' or 'withheld'
  action INTEGER NOT NULL,  -- the run of the staff action that made it
  is_lifted INTEGER NOT NULL,  -- the row stays, so that an older copy cannot bring the mark back
  PRIMARY KEY (run, number, mark, action),
  FOREIGN KEY (run, number) REFERENCES texts ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE pace (  -- while a visit is open to a class; what comes of it is in the events
  visit TEXT NOT NULL,
  class INTEGER NOT NULL REFERENCES classes,
  held_before TEXT NOT NULL,  -- a step, or empty
  brought_to TEXT NOT NULL,
  times_brought INTEGER NOT NULL,
  PRIMARY KEY (visit, class)
) STRICT, WITHOUT ROWID;

CREATE TABLE waiting_follow_ups (  -- in the order given; each becomes an 'extra' event
  pupil TEXT NOT NULL REFERENCES pupils,
  step TEXT NOT NULL,
  settings TEXT NOT NULL,
  UNIQUE (pupil, step)
) STRICT;

CREATE TABLE pauses (
  class TEXT PRIMARY KEY,  -- its label
  wall_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE drafts (  -- the taps so far of a move, kept only until it is made
  sitting INTEGER PRIMARY KEY REFERENCES sittings ON DELETE CASCADE,
  screen INTEGER NOT NULL,
  software TEXT NOT NULL,  -- another version may read the taps differently
  taps TEXT NOT NULL
) STRICT;

CREATE TABLE pairings (  -- where a teacher has chosen how a class gets its partners
  visit TEXT NOT NULL,
  class INTEGER NOT NULL REFERENCES classes,
  way TEXT NOT NULL,
  PRIMARY KEY (visit, class)
) STRICT, WITHOUT ROWID;

CREATE TABLE partners (  -- now, at their own devices; their games are in sittings of origin 'paired'
  pupil TEXT NOT NULL REFERENCES pupils,
  visit TEXT NOT NULL,
  partner TEXT REFERENCES pupils,
  step TEXT NOT NULL,  -- the latest step for partners that the pupil has reached
  games INTEGER NOT NULL,  -- of that step, finished in sittings that have ended
  sitting INTEGER,  -- the paired one that is under way
  PRIMARY KEY (pupil, visit)
) STRICT, WITHOUT ROWID;

-- Both are NULL for the version that a study was made with.
ALTER TABLE protocol_versions ADD COLUMN amended_ms INTEGER;
-- Where a version changed the analysis plan: how many real pupils had a primary outcome by then.
ALTER TABLE protocol_versions ADD COLUMN outcomes_before INTEGER;
UPDATE protocol_versions SET amended_ms = (
  SELECT min(wall_ms) FROM runs JOIN events ON run = id
  WHERE sitting IS NULL AND item = 'amend' AND value = 'version ' || version);

CREATE TABLE frozen_plan (  -- the analysis plan as it was registered
  version INTEGER PRIMARY KEY REFERENCES protocol_versions,
  wall_ms INTEGER NOT NULL,
  outcomes INTEGER NOT NULL,  -- how many real pupils had a primary outcome by then
  text TEXT NOT NULL,
  sha256 TEXT NOT NULL  -- of text
) STRICT;

CREATE TABLE cleanings (  -- what a researcher has set aside or put right; a later row overrules
  run INTEGER NOT NULL REFERENCES runs,  -- the staff action, which gives the time and the order
  place INTEGER NOT NULL,
  kind TEXT NOT NULL,  -- 'exclude', 'include', 'choose', 'enter', 'replace', 'retract' or 'rescore'
  pupil TEXT REFERENCES pupils,
  sitting INTEGER,  -- no foreign key, since the sitting may go to a pupil who is then erased
  subject TEXT NOT NULL,  -- a measure, or the step that is retracted
  value REAL,  -- a score, or the version of the protocol that is rescored by
  was REAL,
  reason TEXT NOT NULL,
  PRIMARY KEY (run, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX cleanings_by_pupil ON cleanings (pupil);

CREATE TABLE planted_scores (  -- of simulated pupils, in place of what their log would give
  pupil TEXT NOT NULL REFERENCES pupils,
  measure TEXT NOT NULL,
  value REAL,  -- NULL for one that is to be missing
  PRIMARY KEY (pupil, measure)
) STRICT, WITHOUT ROWID;

CREATE TABLE calendar (  -- when a visit is open; a class's row holds before its school's
  visit TEXT NOT NULL,
  school INTEGER NOT NULL REFERENCES schools,
  class INTEGER REFERENCES classes,
  first_day TEXT NOT NULL,
  last_day TEXT NOT NULL,
  catch_up_days INTEGER NOT NULL,
  zone TEXT NOT NULL,  -- such as Europe/Stockholm
  opens_ms INTEGER NOT NULL,  -- the midnights of those days in that zone
  late_ms INTEGER NOT NULL,
  closes_ms INTEGER NOT NULL,
  set_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX calendar_by_school ON calendar (school, visit);
-- A gate holds until the calendar next changes.
ALTER TABLE gates ADD COLUMN set_ms INTEGER NOT NULL DEFAULT 0;
CREATE INDEX pupils_by_class ON pupils (class);

CREATE VIEW v_own_words AS  -- all that real pupils have typed, or written on paper
SELECT run, number, text, 0 AS is_on_paper
FROM texts JOIN runs ON runs.id = run JOIN sittings ON sittings.id = runs.sitting
WHERE origin != 'simulated'
UNION ALL
SELECT run, number, value, 1
FROM sittings CROSS JOIN runs ON runs.sitting = sittings.id CROSS JOIN events ON run = runs.id
WHERE origin = 'imported' AND kind = 'answer';
)sql";

constexpr const char* names_1 = R"sql(
CREATE TABLE study (id TEXT NOT NULL) STRICT;

CREATE TABLE people (
  pupil TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  number TEXT NOT NULL,  -- the school's own; empty if there is none
  code TEXT NOT NULL
) STRICT;

CREATE TABLE erased (  -- so that an erased pupil's name is known again, but cannot be read
  hash TEXT NOT NULL,  -- SHA-256 of the study's id and a name, a number, or one word of a name
  tombstone TEXT NOT NULL,  -- the row of the study's pupils that counts this one
  PRIMARY KEY (hash, tombstone)
) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* names_2 = R"sql(
CREATE TABLE comments (  -- a teacher's, for a parent; here because they may name the child
  pupil TEXT PRIMARY KEY,
  text TEXT NOT NULL,  -- empty once it has been cleared
  wall_ms INTEGER NOT NULL  -- of two copies, the later stands
) STRICT;
)sql";

constexpr const char* staff_1 = R"sql(
CREATE TABLE study (
  id TEXT NOT NULL,
  public_url TEXT NOT NULL  -- where it was last served; empty before that
) STRICT;

CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, so a new account inherits nothing
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,  -- without case or spacing
  role TEXT NOT NULL,  -- 'teacher', 'analyst' or 'researcher'
  school TEXT NOT NULL,
  classes TEXT NOT NULL,  -- of that school, one to a line; empty for all of them
  is_blind INTEGER NOT NULL,
  is_revoked INTEGER NOT NULL DEFAULT 0,
  invitation TEXT,  -- SHA-256 of the link's secret, until it is used
  invited_ms INTEGER NOT NULL,
  password TEXT,  -- its Argon2id hash
  signed_in_ms INTEGER
) STRICT;

CREATE TABLE sessions (
  hash TEXT PRIMARY KEY,  -- SHA-256 of the token
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  began_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE record (  -- who viewed, changed or exported what; only ever added to
  id INTEGER PRIMARY KEY,
  wall_ms INTEGER NOT NULL,
  who TEXT NOT NULL,
  deed TEXT NOT NULL,
  action TEXT NOT NULL,
  subject TEXT NOT NULL,
  pupils TEXT NOT NULL,  -- the tombstone that each would leave, so an erasure need not come here
  outcome TEXT NOT NULL  -- 'begun', and then 'done', 'failed' or 'refused'
) STRICT;
)sql";

}  // namespace

const FileFormat& study_format() {
  // The id spells LUDS.
  static const FileFormat format{msg("this is not a Ludus study. Give a file made by `ludus new`."),
                                 0x4C554453,
                                 Readers::anyone,
                                 {study_1, study_2}};
  return format;
}

const FileFormat& names_format() {
  // The id spells LUDN.
  static const FileFormat format{
      msg("this is not a Ludus names file."), 0x4C55444E, Readers::owner_only, {names_1, names_2}};
  return format;
}

const FileFormat& staff_format() {
  // The id spells LUDT.
  static const FileFormat format{
      msg("this is not a Ludus staff file."), 0x4C554454, Readers::owner_only, {staff_1}};
  return format;
}

}  // namespace ludus::inline storage
