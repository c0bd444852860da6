// The JSON of the HTTP routes, as docs/programmers/http.md describes it.

/**
 * @typedef {object} Report
 * @property {number} seq
 * @property {number} round
 * @property {string} text
 * @property {Record<string, any> | null} step
 * @property {{arrows: number, axe: boolean, ring: boolean}} [kit]
 * @property {Record<string, any>[]} events
 * @property {{text: string}} [death] only for whoever may see the labyrinth
 */

/** @typedef {{seq: number, type: string, at: number, text: string}} Notice */
/** @typedef {{accepted: object[], text: string, append?: boolean, resign?: boolean}} Reading */
/** @typedef {Record<string, boolean | number | string>} Options */
/** @typedef {Record<"start_players" | "start_after_s" | "round_deadline_s" | "burst_rounds" | "sleep_after", number>} Pace */
/** @typedef {{name: string, bot: string | null, left: boolean, reason: string | null, on_board?: boolean, late?: boolean, pilot?: string | null, asleep?: boolean, running?: boolean}} Player */
/** @typedef {{name: string, place: number | null, outcome: string, reason: string | null, moves: number, treasures: number}} Result */
/** @typedef {{author: string | null, commitment: string | null, uploaded: boolean | null, options: Options | null, revealed: boolean}} Labyrinth */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} seat
 * @property {number} seq
 * @property {boolean} left
 * @property {string | null} reason why the seat has left, if not by choice
 * @property {boolean} my_turn
 * @property {number | null} deadline_at
 * @property {number} labyrinth the one that the seat walks
 * @property {Record<string, boolean>} stops
 * @property {object[]} [program]
 * @property {number} [program_length]
 * @property {string} [program_text]
 * @property {boolean} [asleep]
 * @property {string | null} [pilot]
 * @property {number} [explore]
 * @property {string | null} [outcome]
 * @property {Result | null} [result]
 * @property {boolean} [on_board]
 */

/**
 * @typedef {object} Game
 * @property {string} game
 * @property {string} mode
 * @property {string} title
 * @property {string | null} preset
 * @property {string} organiser
 * @property {string} status
 * @property {boolean} open_log
 * @property {boolean} paper
 * @property {boolean} autopilot
 * @property {boolean} joinable
 * @property {number} player_count
 * @property {number} notice_count
 * @property {number} watched
 * @property {string | null} winner
 * @property {Labyrinth[]} labyrinths
 * @property {Player[]} players
 * @property {Seat | null} you
 * @property {boolean} host
 * @property {Options} [options]
 * @property {number} [round]
 * @property {Pace} [pace]
 * @property {number | null} [starts_at]
 * @property {number | null} [deadline_at]
 * @property {number | null} [closes_at]
 * @property {number | null} [draw_by]
 * @property {number} [burst_left]
 * @property {string | null} [heir] who has taken over from an organiser who left
 * @property {string | null} [first]
 * @property {string[]} [waiting_for]
 * @property {Result[]} [results]
 * @property {{name: string, largest: number[] | null, extra_lives: number[], run_deadline_s: number}} [terms]
 * @property {string | null} [rematch]
 */

/** A game as this browser may use it. @typedef {{id: string, game: Game, token?: string, hostToken?: string}} Table */

/**
 * @typedef {{name: string, title: string, about: string, turns: number, changes_text: string[], options: Options, options_text: string[]}} Preset
 * @typedef {{title: string, default: boolean | number | string, least?: number, most?: number, choices?: string[]}} OptionLimits
 * @typedef {{presets: Preset[], options: Record<string, OptionLimits>}} GameChoices
 * @typedef {{games: Record<string, GameChoices>, paces: Record<string, Pace>, surfaces: string[], strengths: string[]}} Choices
 */

export {};
