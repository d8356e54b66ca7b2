import { throwConfetti } from "./art.js";
import { boardPage } from "./board_page.js";
import { CoursePage } from "./course/course_page.js";
import { loadCourseModule } from "./course/loading.js";
import { button, html } from "../shared/dom.js";
import { lockFields } from "./forms.js";
import { Guard } from "./guard.js";
import { Header } from "./header.js";
import { otherLanguages } from "./language.js";
import { Lesson } from "./lesson.js";
import { recall, remember } from "./memory.js";
import { screenButtons } from "./parts.js";
import { say } from "./phrases.js";
import { noticePage, questionPage, rulesPage, signInPage } from "./step_pages.js";

/** @import {CourseModule} from "../shared/course.js" */
/** @import {Act, Page, Screen} from "../shared/types.js" */

/** Draws the server's screens, and sends back what the pupil does. */
export class PupilWindow {
  /**
   * @param {string} title
   * @param {(isOffline: boolean) => void} onOffline
   */
  constructor(title, onOffline) {
    this.title = title;
    this.guard = new Guard();
    this.news = html("p", { class: "just-now", role: "status" });
    this.main = html("main", {}, this.news);
    this.busySign = html("p", { class: "busy", hidden: true, "aria-hidden": "true" }, say("busy"));
    /** @type {Page | undefined} */
    this.page = undefined;
    /** @type {Screen | undefined} What the page shows. */
    this.screen = undefined;
    /** @type {CourseModule | null | undefined} Null if this browser will not run it. */
    this.courseModule = undefined;
    /** @type {number | undefined} */
    this.voteId = undefined;
    /** @type {Map<string, Page>} In place of the page, which keeps what was typed. */
    this.covers = new Map();
    /** @type {Act} */
    this.act = (kind, value) => {
      const pressed = kind === "button" && this.screen?.buttons.find(({ id }) => id === value);
      if (pressed && pressed.question) this.askFirst(pressed);
      else this.lesson.act(kind, value);
    };
    this.header = new Header(
      title,
      () => this.top()?.toggleRules?.(),
      () => this.act("button", "stop"),
    );
    this.lesson = new Lesson({
      screen: (screen) => this.showScreen(screen),
      aside: (screen) => this.showVote(screen),
      signedOut: () => this.showSignIn(),
      refusal: (reason) => (this.covers.get("vote") ?? this.page)?.refuse?.(reason),
      failure: (cause) => this.showTrouble(cause),
      offline: onOffline,
      busy: (isBusy) => {
        this.busySign.hidden = !isBusy;
        this.main.setAttribute("aria-busy", String(isBusy));
      },
      locked: (isLocked) => this.page && lockFields(this.page.element, isLocked),
      paused: (isPaused) => this.showPause(isPaused),
      timeLeft: (ms) => this.header.showTimeLeft(ms),
    });
    this.header.show();
    this.main.append(this.busySign);
    document.body.append(this.header.element, this.main);
    addEventListener("keydown", (event) => this.takeKey(event));
    this.main.addEventListener("input", () => this.lesson.takeBackAnswer());
    addEventListener("hashchange", () => this.signInByAddress());
    if (!this.signInByAddress()) this.lesson.resume();
  }

  /** @returns {boolean} Whether the address had a code, as a card's QR code does. */
  signInByAddress() {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (!code) return false;
    // The next pupil at this device must not find it with the Back button.
    history.replaceState(null, "", location.pathname + location.search);
    if (code === recall("code") && recall("token") && !this.lesson.view) return false;
    this.lesson.signOut().then(() => {
      this.showSignIn(code);
      this.lesson.signIn(code);
    });
    return true;
  }

  /** @param {string} [typed] What the box starts with. */
  showSignIn(typed) {
    this.screen = undefined;
    this.news.textContent = "";
    this.showVote(undefined);
    this.showPause(false);
    const notice = { title: "", paragraphs: [say("sign_in")] };
    const page = signInPage(notice, [], (code) => this.lesson.signIn(code), typed);
    page.element.querySelector(".card")?.append(otherLanguages());
    this.setPage(page);
  }

  /** @param {Screen} screen */
  showScreen(screen) {
    const last = recall("sitting");
    remember(
      "sitting",
      screen.sitting ? { id: screen.sitting, isRecorded: screen.is_recorded } : null,
    );
    if (!screen.asks_code && screen.sitting !== recall("unsent-in")) remember("unsent", null);
    if (screen.sitting) remember("unsent-in", screen.sitting);
    for (const reason of ["start", "asking"])
      if (this.covers.has(reason)) this.setCover(reason, undefined);
    // The taps of one move share an id. While the computer moves, only Stop can be pressed.
    const runsOn = screen.run?.places === 0 && this.screen?.run?.places === 0;
    if (screen.id !== this.screen?.id && screen.wait_ms === 0 && !runsOn)
      this.guard.screenChanged();
    this.news.textContent = screen.news ?? "";
    this.header.show((this.screen = screen));
    this.showPageFor(screen);
    // Only a restart of the server takes a sitting away unasked, and only one that is not recorded.
    if (last && last.id !== screen.sitting && screen.kind !== "finished") this.showStartOver();
  }

  /** @param {Screen} screen */
  showPageFor(screen) {
    if (screen.run && this.courseModule === undefined) {
      this.setPage(noticePage({ title: "", paragraphs: [say("busy")] }, []));
      return void loadCourseModule().then((module) => {
        this.courseModule = module;
        if (this.screen === screen) this.showPageFor(screen);
      });
    }
    const staysOn = this.page?.isCourse ? screen.run : screen.kind === "board";
    if (staysOn && this.page?.update) this.page.update(screen);
    else this.setPage(this.pageFor(screen));
  }

  /** @param {Screen | undefined} screen */
  showVote(screen) {
    this.header.show(screen ?? this.screen);
    const shown = this.covers.get("vote");
    if (screen && screen.id !== this.voteId) this.guard.screenChanged();
    this.voteId = screen?.id;
    if (screen && shown) shown.update?.(screen);
    else if (screen || shown)
      this.setCover("vote", screen && boardPage(screen, this.act, () => {}, false));
  }

  /** @param {Screen["buttons"][number]} pressed */
  askFirst({ id, label, question = "" }) {
    const close = () => this.setCover("asking", undefined);
    const yes = button(label, () => (close(), this.lesson.act("button", id)));
    const no = button(say("keep_trying"), close, true);
    this.setCover("asking", noticePage({ title: "", paragraphs: [question] }, [yes, no]));
  }

  showStartOver() {
    const notice = { title: say("start_over_title"), paragraphs: [say("start_over")] };
    const next = button(say("next"), () => this.setCover("start", undefined), true);
    this.setCover("start", noticePage(notice, [next]));
  }

  /**
   * @param {Screen} screen
   * @returns {Page}
   */
  pageFor(screen) {
    if (screen.run && this.courseModule) return new CoursePage(this.courseModule, screen, this.act);
    const wayOut = button(say("next_pupil"), () => this.lesson.signOut(), true);
    switch (screen.kind) {
      case "board":
        return boardPage(screen, this.act, (areOpen) => {
          this.guard.screenChanged();
          this.lesson.hold(areOpen);
        });
      case "rules":
        return rulesPage(screen, this.act);
      case "question":
        return questionPage(screen, this.act);
      case "text":
        return noticePage(screen, screenButtons(screen, this.act));
      case "sign-in": {
        const notice = { title: "", paragraphs: screen.paragraphs };
        return signInPage(notice, screenButtons(screen, this.act), this.act.bind(null, "code"));
      }
      case "finished":
        if (screen.asks_code) return signInPage(screen, [], (code) => this.lesson.signIn(code));
        // No celebration for a pupil who has stopped early.
        if (screen.share_done === 1) throwConfetti();
        if (screen.buttons.length === 0) return noticePage(screen, [wayOut]);
        wayOut.classList.remove("primary");
        return noticePage({ ...screen, paragraphs: [...screen.paragraphs, screen.message] }, [
          wayOut,
          ...screenButtons(screen, this.act),
        ]);
      default: {
        const notice = screen.verdict
          ? { title: screen.verdict, paragraphs: [] }
          : { title: say("needs_desktop_title"), paragraphs: [say("needs_desktop")] };
        return noticePage(notice, screenButtons(screen, this.act));
      }
    }
  }

  /** @param {boolean} isPaused */
  showPause(isPaused) {
    if (isPaused === this.covers.has("pause")) return;
    const notice = { title: say("paused_title"), paragraphs: [say("paused")] };
    this.setCover("pause", isPaused ? noticePage(notice, []) : undefined);
  }

  /**
   * @param {string} cause
   * @returns {Promise<void>}
   */
  async showTrouble(cause) {
    const notice = { title: say("trouble_title"), paragraphs: [say("trouble"), cause] };
    this.busySign.hidden = true;
    await new Promise((tryAgain) => {
      const again = button(say("try_again"), () => tryAgain(undefined), true);
      this.setCover("trouble", noticePage(notice, [again]));
    });
    this.setCover("trouble", undefined);
  }

  /** @param {Page} page */
  setPage(page) {
    this.page?.element.remove();
    this.page = page;
    this.arrange();
  }

  /**
   * @param {string} reason
   * @param {Page | undefined} cover
   */
  setCover(reason, cover) {
    this.covers.get(reason)?.element.remove();
    if (cover) this.covers.set(reason, cover);
    else this.covers.delete(reason);
    this.arrange();
  }

  /** @returns {Page | undefined} */
  top() {
    return [this.page, ...this.covers.values()].pop();
  }

  arrange() {
    for (const page of [this.page, ...this.covers.values()]) {
      if (!page) continue;
      page.element.hidden = page !== this.top();
      if (!page.element.isConnected) this.main.append(page.element);
    }
    this.top()?.focus();
    this.guard.screenChanged();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const page = this.top();
    if (!page || event.defaultPrevented || event.isComposing || event.altKey) return;
    const isChord = event.ctrlKey || event.metaKey;
    if (!isChord && page.takeKey?.(event)) return event.preventDefault();
    if (event.key !== "Enter") return;
    if (event.target instanceof HTMLTextAreaElement && !isChord) return;
    // A key that is still down from an earlier screen does nothing on this one.
    if (event.repeat) return event.preventDefault();
    if (event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    const primaries = [...page.element.querySelectorAll("button.primary")];
    /** @type {HTMLElement | undefined} */ (primaries.filter(isShown).pop())?.click();
  }
}

/** @type {(element: Element) => boolean} */
const isShown = (element) => !element.closest("[hidden]");
