// Choosing a game for the whole class, or a position of the teacher's own.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { button, card, field, line, row, select, tick } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";

/** @import {Place} from "../types.js" */
/** @import {Offer} from "./types.js" */

/**
 * @param {Place} place
 * @param {Offer} offer
 */
async function sendOwnPosition(place, { game, options, notation }) {
  const typed = html("input", { autocomplete: "off", class: "grow" });
  const body = [
    msg("Type the moves that lead to it, with spaces between. With none, it is the start."),
    field(msg("Moves"), typed),
    line(msg("How a move is written: {notation}", { notation }), "quiet"),
  ];
  if (!(await ask(msg("Send a position of your own"), body, { send: msg("Send to everyone") })))
    return;
  const moves = typed.value.split(/\s+/).filter(Boolean);
  await act("project-position", { group: place.group.label, game, options, moves });
}

/**
 * @param {Place} place
 * @param {Offer[]} offers
 * @returns {HTMLElement}
 */
export function gamesCard(place, offers) {
  /** @type {[string, string][]} */
  const titles = offers.map(({ title, is_in_lesson }, index) => [
    is_in_lesson ? msg("{title} (this lesson)", { title }) : title,
    String(index),
  ]);
  const game = select(titles, "0", update);
  const skill = select(
    [
      [msg("makes mistakes"), "fallible"],
      [msg("plays its best"), "perfect"],
      [msg("plays at random"), "random"],
    ],
    "fallible",
  );
  const starts = html("input", { type: "checkbox", checked: true });
  const computer = row(field(msg("The computer"), skill), tick(msg("The class starts"), starts));
  const chosen = () => offers[Number(game.value)];
  /** @param {boolean} is_halves */
  const play = (is_halves) =>
    act("project-game", {
      group: place.group.label,
      game: chosen().game,
      options: chosen().options,
      is_halves,
      opponent: skill.value,
      class_starts: starts.checked,
    });
  const whole = button(msg("Against the computer"), () => play(false), "primary");
  const halves = button(msg("Half against half"), () => play(true));
  const own = button(msg("Send a position…"), () => sendOwnPosition(place, chosen()));
  const wait = html("p", { class: "quiet" }, msg("Start the lesson, and pupils can vote."));

  function update() {
    computer.hidden = !chosen().has_opponent;
    halves.hidden = !chosen().suits_halves;
    own.hidden = !place.overview.shows_results;
    whole.disabled = halves.disabled = own.disabled = !place.isRunning;
    wait.hidden = place.isRunning;
  }
  place.watch(update);
  const heading = html("h2", {}, msg("Play as a class"));
  return card(heading, row(field(msg("Game"), game), own), computer, row(whole, halves), wait);
}
