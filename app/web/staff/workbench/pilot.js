import { tell } from "../dialogs.js";
import { line, table } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";

/**
 * @typedef {object} Pilot
 * @property {number} pupils
 * @property {{visit: string, game: string, level_right: number, level_wrong: number, exact: number}[]} games
 * @property {{visit: string, condition: string, median: number, slow: number}[]} lengths
 */

/** @type {(share: number, digits?: number) => string} */
const percent = (share, digits = 0) =>
  share.toLocaleString(document.documentElement.lang, {
    style: "percent",
    maximumFractionDigits: digits,
  });

/** @param {object} draft */
export async function pilot(draft) {
  /** @type {Pilot} */
  const { pupils, games, lengths } = await act("pilot", { draft }, msg("Simulating pupils…"));
  await tell(
    msg("The pilot"),
    games.length > 0 &&
      msg("{count} simulated pupils played each strategy. The rest were given no level.", {
        count: pupils,
      }),
    games.length > 0 &&
      table(
        [
          msg("Visit"),
          msg("Game"),
          msg("Right level"),
          msg("Wrong level"),
          msg("Moves judged exactly"),
        ],
        games.map((one) => [
          one.visit,
          one.game,
          percent(one.level_right),
          percent(one.level_wrong, 1),
          percent(one.exact),
        ]),
      ),
    table(
      [msg("Visit"), msg("Condition"), msg("Usual minutes"), msg("Nine in ten within")],
      lengths.map((one) => [
        one.visit,
        one.condition || "–",
        one.median.toFixed(0),
        one.slow.toFixed(0),
      ]),
    ),
    line(
      msg("The times are assumed, not measured. Allow more for handing out cards and signing in."),
      "quiet",
    ),
  );
}
