// A game's options, and how it is to be played.

import { html } from "../../shared/dom.js";
import { pairingNames } from "../partners/panel.js";
import { field, select } from "../parts.js";
import { msg } from "../words.js";

/**
 * @typedef {{name: string, kind: string, usual: string, help: string, low: number, high: number,
 *   choices: string[]}} OptionSpec
 * @typedef {{plays: number, options: OptionSpec[], presets: {options: string, description: string}[]}} GameSpec
 * @typedef {{game: string, options: string, plays?: number, against?: string,
 *   partners?: string}} GameLesson
 */

/**
 * @param {OptionSpec} spec
 * @returns {{control: HTMLElement, get: () => string, set: (value: string) => void}}
 */
function optionControl(spec) {
  if (spec.kind === "flag") {
    const control = html("input", { type: "checkbox" });
    const set = (/** @type {string} */ value) => void (control.checked = value === "true");
    return { control, get: () => String(control.checked), set };
  }
  const control =
    spec.kind === "choice"
      ? select(
          spec.choices.map((one) => [one, one]),
          spec.usual,
        )
      : html(
          "input",
          spec.kind === "integer" ? { type: "number", min: spec.low, max: spec.high } : {},
        );
  // A list may be typed with spaces, with commas, or with both.
  const get = () => control.value.trim().replace(/\s*,\s*|\s+/g, ",");
  return { control, get, set: (value) => void (control.value = value) };
}

export class GameForm {
  /**
   * @param {string} game
   * @param {GameSpec} spec
   * @param {() => void} onChange
   */
  constructor(game, spec, onChange) {
    this.game = game;
    this.options = spec.options.map((one) => ({ ...one, ...optionControl(one) }));
    this.plays = html("input", {
      type: "number",
      min: 1,
      max: 50,
      required: true,
      value: spec.plays,
    });
    this.against = select(
      [
        [msg("The computer"), "computer"],
        [msg("Perfect play"), "best-play"],
        [msg("A partner"), "partner"],
      ],
      "computer",
      (against) => (partnersField.hidden = against !== "partner"),
    );
    /** @type {[string, string][]} */
    const apart = Object.entries(pairingNames()).map(([value, way]) => [
      msg("Own devices: {way}", { way }),
      value,
    ]);
    this.partners = select([[msg("Share a device"), ""], ...apart], "");
    const partnersField = field(msg("Partners"), this.partners);
    partnersField.hidden = true;
    this.opponentField = field(msg("Against"), this.against);
    /** @type {[string, string][]} */
    const presets = spec.presets.map((one) => [one.description, one.options]);
    const version = select([[msg("The usual game"), ""], ...presets], "", (options) => {
      this.usePreset(options);
      onChange();
    });
    const fields = this.options.map(({ help, control }) => field(help, control));
    const more = html("details", {}, html("summary", {}, msg("Change the rules")), ...fields);
    more.addEventListener("input", onChange);
    this.element = html(
      "div",
      { class: "game-form" },
      field(msg("How many games"), this.plays),
      this.opponentField,
      partnersField,
      presets.length > 0 && field(msg("Version"), version),
      fields.length > 0 && more,
    );
    this.usePreset("");
  }

  /** @param {string} preset */
  usePreset(preset) {
    const settings = Object.fromEntries(preset.split(" ").map((one) => one.split("=")));
    for (const option of this.options) option.set(settings[option.name] ?? option.usual);
  }

  /** @returns {GameLesson} */
  lesson() {
    // An option left as it was is left out, since its default may depend on the others.
    const changed = this.options.filter((one) => one.get() !== one.usual);
    return {
      game: this.game,
      options: changed.map((one) => `${one.name}=${one.get()}`).join(" "),
      plays: Math.round(Number(this.plays.value)),
      against: this.against.value,
      partners: this.partners.value,
    };
  }
}
