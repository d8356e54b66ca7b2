import { html } from "../shared/dom.js";
import { offerLanguages } from "./language.js";
import { recall } from "./memory.js";
import { request } from "./network.js";
import { say, usePhrases } from "./phrases.js";
import { PupilWindow } from "./window.js";

/** @import {LessonInfo} from "../shared/types.js" */

const banner = document.body.appendChild(html("p", { class: "offline", role: "alert" }));

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  const phrase = recall("sitting")?.isRecorded === false ? "offline_unrecorded" : "offline";
  const text = isOffline ? say(phrase) : "";
  if (banner.textContent !== text) banner.textContent = text;
}

addEventListener("offline", () => showOffline(true));
addEventListener("online", () => request("lesson", undefined, showOffline));

request("lesson", undefined, showOffline).then(({ status, json }) => {
  if (status !== 200) return void (banner.textContent = json.error);
  const lesson = /** @type {LessonInfo} */ (json);
  usePhrases(lesson.phrases);
  offerLanguages(lesson.languages);
  document.documentElement.lang = lesson.language;
  document.title = `${lesson.title} – Ludus`;
  new PupilWindow(lesson.title, showOffline);
});
