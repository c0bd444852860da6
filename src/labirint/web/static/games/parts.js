// All that a game can add to the page. A part is the default export of `NAME/PART.js` beside this file, and
// `NAME/inks.css` colours the game's icons. Any file, and any field, may be left out.
import { expectAsset, needStyles } from "../app/assets.js";
import { traitsLoaded } from "./traits.js";

/**
 * @typedef {import("../server/answers.js").SeatReport} Report
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("../notebook/sheets.js").Cell} Cell
 * @typedef {import("../editor/checking.js").Check} Check
 * @typedef {import("../editor/inspector.js").CellProps} CellProps
 * @typedef {import("../ui/html.js").Children} Children
 * @typedef {import("../notebook/sheets.js").Drawing} Drawing
 * @typedef {import("../notebook/geometry.js").Point} Point
 * @typedef {{table: import("../game/live.js").Table, orders: import("../play/orders.js").Orders}} PadProps
 * @typedef {{name: string, icon: string, amount: number | boolean}} Carried its words are `turn-kit-NAME`
 */

const DEFAULTS = {
  /** The home page, the invitation and the lists. */
  menu: {
    icon: "labyrinth",
    /** A corner of a notebook. @type {import("../game/sketch.js").Drawn} */
    sketch: {
      walls: "M0 0h5v3M0 0v4h5M1 1v2h2M2 1h2v2",
      trail: "M.5.9v2.6h3V2",
      things: [["player", 0, 0, "ink"]],
    },
    /** What "Play" begins, if not the game's usual preset. @type {string | undefined} */
    firstPreset: undefined,
    /** Its rivals there, if not just those without which it cannot be played. @type {string[] | undefined} */
    firstBots: undefined,
    /** What a result counts besides moves; worded by `game-results-NAME` and `turn-figure-NAME`. @type {string[]} */
    scores: [],
  },

  /** A seat's screen and the referee's. The lists are of events' types. */
  play: {
    /** @type {(reports: Report[], you: import("../server/answers.js").SeatView) => Carried[]} */
    kitOf: () => [],
    /** A report's text, less what the kit shows. @type {(report: Report) => string} */
    wordsOf: ({ text }) => text,
    /** The sides, as in "NW", that the report shows to be walls. @type {(report: Report) => string} */
    wallsOf: () => "",
    /** Whether an event is worth showing again after later reports. @type {(event: Report["events"][0]) => boolean} */
    isNews: () => false,
    /** A report has the first tone, "bad", "warning" or "good", that any of its events has. @type {[string, string[]][]} */
    tones: [],
    /** They are told of, as `turn-died`, however long ago. @type {string[]} */
    deaths: [],
    /** A held key stops repeating at these. */
    halts: ["wall"],
    /** They take the player elsewhere, which outdates a route. Unless they are listed, any event does. @type {string[] | undefined} */
    moves: undefined,
    /** What is heard and felt of a report: the first cue that any of its events has. @type {[import("../play/cues.js").Cue, string[]][]} */
    cues: [["wall", ["wall"]]],
    /** The key of the pad that an event calls for, by the event's type. @type {Record<string, string>} */
    invites: {},
    /** The types of the notices that tell what rivals do, each with its icon. @type {Record<string, string>} */
    chronicle: {},
    /** Beside the kit, such as the points. @type {(props: {game: import("../server/answers.js").GameView}) => Children} */
    Standing: () => null,
    /** The referee's powers that only this game has. @type {(props: {table: import("../game/live.js").Table}) => Children} */
    Powers: () => null,
    /** In place of the last reports and the kit. @type {((props: {table: import("../game/live.js").Table, reports: Report[]}) => Children) | undefined} */
    Caption: undefined,
    /** In place of the pad. @type {((props: PadProps) => Children) | undefined} */
    Pad: undefined,
  },

  notebook: {
    /** Icons to pencil in. @type {string[]} */
    marks: [],
    /** The game's own facts of a cell, in words. @type {(cell: Cell) => unknown[]} */
    factsOf: () => [],
    /** More of the legend: a picture by the id of its meaning. @type {(draw: import("../notebook/legend.js").Pens) => Record<string, Children>} */
    legend: () => ({}),
    /** Drawn under the player, in a game in play. @type {(props: {game: import("../server/answers.js").GameView, sheet: import("../notebook/sheets.js").Sheet}) => Children} */
    Landmarks: () => null,
    /** If the labyrinth's size is public, the first scrap is its board. @type {(drawing: Drawing, game?: import("../server/answers.js").GameView) => {width: number, height: number} | undefined} */
    boardOf: () => undefined,
    /** The cells of the board where a scrap's origin can lie. @type {(drawing: Drawing, scrap: number) => Point[]} */
    placesOf: () => [],
    /** Whose trail a scrap is, if not every one is the player's. @type {(drawing: Drawing, scrap: number) => {name: string, place: number, isOnIt: boolean} | undefined} */
    walkerOf: () => undefined,
    /** Drawn in place of the player and their trail. @type {((props: {drawing: Drawing, view: import("../notebook/open-sheet.js").OpenSheet}) => Children) | undefined} */
    Over: undefined,
    /** More facts of a cell of the board. @type {(drawing: Drawing, cell: Point) => unknown[]} */
    factsAt: () => [],
    /** The line of words under the board. @type {(drawing: Drawing) => string} */
    tipOf: () => "",
  },

  /** The true map. A piece is a mark, a beast or a thing; by default its icon is its name, and its words `name-NAME`. */
  map: {
    /** Pieces in the legend's order, if not simply the game's marks. @type {string[] | undefined} */
    legend: undefined,
    /** @type {Record<string, {icon: string, ink?: string, words: string, label?: string}>} */
    looks: {},
    /** The marks that have "water", "stone", "fire", "store" or "door" as their colour. @type {Record<string, string[]>} */
    washes: {},
    /** How many of each piece lie in an entry of `things` or of a frame's `floor`. @type {(heap: any) => Record<string, number>} */
    pilesOf: () => ({}),
    /** The piece that is drawn at a figure's side. @type {(figure: any) => string | null | undefined} */
    burdenOf: () => null,
    /** What a player of the referee's view has. @type {(player: any) => {piece: string, label: string, count?: number}[]} */
    kitOf: () => [],
    /** What the sentences of the legend are given. @type {(draft: Draft) => Record<string, string>} */
    legendFacts: () => ({}),
    /** A report's events that take a player far with no walking, and those that end them. @type {string[]} */
    leaps: [],
    /** @type {string[]} */
    ends: [],
    /** Drawn over the walls. @type {(props: {draft: Draft}) => Children} */
    Over: () => null,
  },

  editor: {
    /** The palette after the pens; by default a tool for each mark. @type {import("../editor/tools.js").Tool[] | undefined} */
    tools: undefined,
    /** Marks that come with four walls, those of them whose walls cannot go, and those of 2 by 2 cells. @type {string[]} */
    boxed: [],
    /** @type {string[]} */
    solid: [],
    /** @type {string[]} */
    blocks: [],
    /** The mark that a river ends in. */
    mouth: "mouth",
    /** Whether a river may flow into another. */
    riversMerge: false,
    /** Whether the outer wall may have gaps. */
    hasGaps: false,
    /** A draft of a new size, whose outer wall is not drawn yet. @type {(draft: Draft, before: Draft) => Draft} */
    reshaped: (draft) => draft,
    /** With a duel's terms, the counts are a guide, and the server can finish a draft. @type {string[]} */
    terms: [],
    /** @type {(draft: Draft, cell: string) => boolean} */
    isInspected: (draft, cell) => cell in draft.marks,
    /** @type {(draft: Draft, cell: string) => boolean} */
    hasSettings: () => false,
    /** @type {(props: CellProps) => Children} */
    Settings: () => null,
    /** What the marks hold, by cell. @type {(draft: Draft) => Record<string, string> | undefined} */
    itemsOf: () => undefined,
    /** A draft from the server, made ready for drawing on. @type {(draft: Draft) => Draft} */
    opened: (draft) => draft,
    /** A draft after any change. @type {(draft: Draft, check: Check) => Draft} */
    changed: (draft) => draft,
    /** Whether the faults are only advice. If the map still does not fit, `editor-unwinnable` says why. @type {(check: Check) => boolean} */
    isLenient: () => false,
  },

  /** The guided first play, on `NAME/guide.toml`. */
  guide: {
    total: 0,
    /** @type {(reports: Report[]) => import("../guide/lessons.js").Lesson} */
    lessonAfter: () => ({ number: 0, name: "lost" }),
  },
};

/** @typedef {typeof DEFAULTS} Parts */

/** By "NAME/PART". @type {Record<string, any>} */
const loaded = {};

/** Call it at the top of a module that asks for the part. @param {keyof Parts} part */
export function needPart(part) {
  /** @param {[string, import("../server/answers.js").GameTraits]} entry */
  const load = async ([game, { page_files: files }]) => {
    if (files.includes("inks.css")) needStyles(`games/${game}/inks.css`);
    if (!files.includes(`${part}.js`)) return;
    const own = await import(`./${game}/${part}.js`);
    loaded[`${game}/${part}`] ??= { ...DEFAULTS[part], ...own.default };
  };
  expectAsset(traitsLoaded.then((games) => Promise.all(Object.entries(games).map((entry) => load(entry)))));
}

/** @template {keyof Parts} Part @param {string} game @param {Part} part @returns {Parts[Part]} */
export const partOf = (game, part) => loaded[`${game}/${part}`] ?? DEFAULTS[part];
