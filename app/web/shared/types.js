// The JSON that the server sends, as docs/routes.md gives it.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {[x: number, y: number]} Point
 * @typedef {{id: string, kind: string, box: Box, fill?: string, stroke?: string,
 *   stroke_width?: number, corner_radius?: number, points?: Point[], text?: string,
 *   colour?: string, align?: string, bold?: boolean}} Shape
 * @typedef {{id: string, name: string, box: Box, key: string, ghost: Shape[], kind?: string,
 *   named_key?: string}} Target
 * @typedef {{role: string, boxes: Box[], across: number, fit: string}} Part
 * @typedef {{label: string, prefix: string, low: number, high: number, decimals: number}} Field
 * @typedef {{fields: Field[], button: string}} Entry
 * @typedef {{width: number, height: number, description: string, prompt: string, shapes: Shape[],
 *   targets: Target[], entry?: Entry, pen_area?: Box, parts?: Part[], held?: string,
 *   refusals?: {reason: string, boxes: Box[]}[]}} Scene
 * @typedef {{id: string, description: string}} Picture
 * @typedef {{kind: string, prompt: string, choices: string[], faces: boolean, picture?: Picture,
 *   figure?: Scene, min?: number, max?: number, ruled_out?: number}} Question
 * @typedef {{go: number, title: string, places: number, right_place: number, stars: number[],
 *   course_titles: string[], goals: string[], goals_met: number, ghost: number[],
 *   may_go_back: boolean, may_have_wings: boolean, must_have_wings: boolean}} Run
 * @typedef {{id: number, kind: string, title: string, progress: string, share_done: number,
 *   paragraphs: string[], message: string, result: string, verdict: string,
 *   buttons: {id: string, label: string, primary: boolean, question?: string}[],
 *   wait_ms: number, whose_turn: string, news?: string,
 *   can_stop: boolean, waiting_for: string, example?: {scene: Scene, caption: string}[],
 *   picture?: Picture, time_left_ms?: number, question?: Question, scene?: Scene,
 *   sitting?: string, is_recorded?: boolean, asks_code?: boolean, run?: Run}} Screen
 * @typedef {{screen: Screen, tag: string, paused: boolean, notice: string, token?: string,
 *   aside?: boolean, code?: string}} View
 * @typedef {{screen: number, kind: string, value: string, shown_ms: number, acted_ms: number,
 *   away_ms: number}} Input
 * @typedef {{title: string, language: string, languages: string[], phrases: Record<string, string>, most_characters: number}} LessonInfo
 */

/**
 * What fills the window below its header.
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => void} focus
 * @property {(reason: string) => void} [refuse]
 * @property {(screen: Screen) => void} [update] Takes the next screen of the same kind.
 * @property {(event: KeyboardEvent) => boolean} [takeKey]
 * @property {() => void} [toggleRules]
 * @property {boolean} [isCourse]
 */

/** @typedef {(kind: string, value: string) => void} Act */

export {};
