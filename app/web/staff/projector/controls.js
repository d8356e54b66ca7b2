// The buttons for what is on the projector. Both windows have them, for a teacher with one screen.

import { button, redraw, stepButtons } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Projected, Replay, Vote} from "./types.js" */

/** @type {(made: HTMLButtonElement, isEnabled: boolean) => HTMLButtonElement} */
const enabledIf = (made, isEnabled) => Object.assign(made, { disabled: !isEnabled });

/** @type {(step: number) => Promise<void>} */
export const stepReplay = (step) => act("run-replay", { step });

/**
 * @param {Vote} vote
 * @param {boolean} hasReplayBehind
 * @returns {Child[]}
 */
function voteButtons(
  { kind, round, is_open, is_class_to_move, votes, has_marks },
  hasReplayBehind,
) {
  /** @type {(caption: string, order: string, isPrimary?: boolean) => HTMLButtonElement} */
  const order = (caption, order, isPrimary = false) =>
    button(caption, () => act("run-vote", { order, round }), isPrimary ? "primary" : "");
  const hasVotes = is_class_to_move && votes > 0;
  const isPosition = kind === "position";
  return [
    is_open
      ? enabledIf(order(msg("Show the votes"), "show-votes", isPosition), hasVotes)
      : order(msg("Vote again"), "reopen"),
    isPosition
      ? enabledIf(order(msg("Mark the best moves"), "mark-best", true), !is_open && !has_marks)
      : enabledIf(order(msg("Play the winning vote"), "play-winner", true), hasVotes),
    order(hasReplayBehind ? msg("Back to the replay") : msg("End the vote"), "end"),
  ];
}

/**
 * @param {Replay} replay
 * @returns {Child[]}
 */
function replayButtons({ frame, frames, has_marks, can_ask }) {
  const [back, next] = stepButtons(stepReplay);
  const toggle = () => act("run-replay", { has_marks: !has_marks });
  const askClass = () => act("run-replay", { asks_class: true });
  return [
    enabledIf(back, frame > 0),
    enabledIf(next, frame < frames - 1),
    button(has_marks ? msg("Hide the marks") : msg("Show the marks"), toggle),
    enabledIf(button(msg("Ask the class here"), askClass), can_ask),
  ];
}

/**
 * @param {HTMLElement} row
 * @param {Projected} shown
 */
export function showControls(row, { group, vote, replay, answers, has_replay_behind, question }) {
  // Only what the buttons depend on, so that a vote that comes in does not spoil a click.
  const state = [
    group,
    vote && [vote.round, vote.is_open, vote.votes > 0, vote.has_marks],
    replay && [replay.frame === 0, replay.frame === replay.frames - 1],
    replay && [replay.has_marks, replay.can_ask],
    answers.length > 0,
    question?.asked,
  ];
  redraw(row, state, () => [
    ...(vote ? voteButtons(vote, has_replay_behind) : []),
    ...(replay ? replayButtons(replay) : []),
    question?.slide.right === null &&
      button(
        msg("Show the answer"),
        () => act("project-question", { ...question.asked, shows_answer: true }),
        "primary",
      ),
    (replay !== null || answers.length > 0 || !!question) &&
      button(msg("Take it down"), () => act("project-sign", { group })),
  ]);
}
