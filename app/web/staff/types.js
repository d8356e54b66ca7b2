// The JSON of the views that every page shares, as app/staff/view_forms.cpp writes it.

/**
 * @typedef {{label: string, level: number | null}} Badge
 * @typedef {{id: string, name: string, takes_part: boolean, permission: boolean | null,
 *   visits_begun: string[], visits_completed: string[], is_at_work: boolean}} PupilRow
 * @typedef {{label: string, pupils: PupilRow[], open_visits: string[], is_paused: boolean,
 *   likely_visit: string, school: string, days: Record<string, Days & {is_now: boolean}>}} ClassRow
 * @typedef {{first_day: string, last_day: string, catch_up_days: number, zone: string}} Days
 * @typedef {{role: "teacher" | "analyst" | "researcher", school: string, classes: string[],
 *   is_blind: boolean}} Remit
 * @typedef {Remit & {name: string, is_remote: boolean}} Who
 * @typedef {{name: string, bytes: string}} SentFile Its bytes are in base64.
 * @typedef {{urls: string[], warnings: string[], has_had_a_device: boolean}} Serving
 * @typedef {{title: string, shows_results: boolean, asks_consent: boolean, is_simulated: boolean,
 *   covariates: string[], visits: {id: string, title: string}[], classes: ClassRow[],
 *   is_trial: boolean, serving: Serving | null}} Overview
 * @typedef {{path: string, name: string, stem: string, shown: string}} FileName
 * @typedef {FileName & {folder: string, backups: string, has_protocol: boolean}} Study
 */

/**
 * Where the teacher is. A page is made anew when the class, the lesson or the pupil changes.
 * @typedef {object} Place
 * @property {Study} study
 * @property {Who} who
 * @property {Overview} overview As it now is.
 * @property {ClassRow} group As it now is.
 * @property {string} visit The lesson's id, or "" if there is none yet.
 * @property {string} pupil The id of the pupil last chosen, or "".
 * @property {boolean} isRunning The lesson is open to this class, and is being served.
 * @property {boolean} hidesNames The window is on a projector.
 * @property {AbortSignal} signal Ends when the page is left.
 * @property {(listener: () => void) => void} watch Calls it now, and when the overview changes.
 * @property {(to: {tab?: string, group?: string, visit?: string, pupil?: string}) => void} go
 */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {() => string} caption
 * @property {(place: Place) => HTMLElement} page
 * @property {boolean} [isPrivate] It is shut while names are hidden.
 * @property {boolean} [spansLessons] Its printed heading names no lesson.
 * @property {boolean} [needsResults] It is left out where teachers see progress only.
 * @property {(place: Place, show: (count: number) => void) => void} [count] For beside its caption.
 */

export {};
