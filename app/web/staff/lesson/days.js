import { dateInWords, msg } from "../words.js";

/** @import {Days} from "../types.js" */

/**
 * @param {Days} days
 * @returns {string} "1 Mar 2027 to 5 Mar 2027, and 7 days to catch up"
 */
export function daysInWords({ first_day, last_day, catch_up_days: count }) {
  const [first, last] = [first_day, last_day].map((day) =>
    dateInWords(day, { dateStyle: "medium", timeZone: "UTC" }),
  );
  const days = first === last ? first : msg("{first} to {last}", { first, last });
  return count === 0
    ? days
    : msg("{days}, and {count, plural, one {# day} other {# days}} to catch up", { days, count });
}
