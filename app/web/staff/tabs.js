import { gridPage } from "./lesson/grid_page.js";
import { startPage } from "./lesson/start_page.js";
import { nextPage } from "./pace/next_page.js";
import { projectorPage } from "./projector/projector_page.js";
import { pupilsPage } from "./results/pupils_page.js";
import { resultsPage } from "./results/results_page.js";
import { termPage } from "./term/term_page.js";
import { msg } from "./words.js";
import { writingTab } from "./writing/writing_page.js";

/** @import {Tab} from "./types.js" */

const ofResults = { isPrivate: true, needsResults: true };

/** @type {Tab[]} */
export const tabs = [
  { id: "start", caption: () => msg("Start"), page: startPage },
  { id: "grid", caption: () => msg("The class now"), page: gridPage },
  writingTab,
  { id: "projector", caption: () => msg("Projector"), page: projectorPage },
  { id: "results", caption: () => msg("Results"), page: resultsPage, ...ofResults },
  { id: "next", caption: () => msg("What next"), page: nextPage, ...ofResults },
  { id: "pupils", caption: () => msg("Each pupil"), page: pupilsPage, ...ofResults },
  { id: "term", caption: () => msg("The term"), page: termPage, spansLessons: true, ...ofResults },
];
