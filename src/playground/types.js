// The shapes that the page's modules share. Nothing here runs.

/**
 * The parts of the service's answers that the page reads.
 * @typedef {"white" | "black"} Color
 * @typedef {"en" | "zh"} Language
 * @typedef {Record<string, string | number>} Options
 * @typedef {{rule: string, squares: string[], message: string}} Violation
 * @typedef {{result: string, message: string}} Outcome
 * @typedef {{code: string, message: string}} Warning
 * @typedef {{square: string, color: Color, piece: string, name: string, marks: string[]}} Piece
 * @typedef {{move: string, notation: string, kind: string, from: string | null, to: string | null,
 *   becomes: string | null, ends_move: boolean}} Step
 * @typedef {{removed: {square: string, piece: string}[], moved: {from: string, to: string}[],
 *   added: {square: string, piece: string}[], marked: {square: string, mark: string}[], notes: string[]}} Effect
 * @typedef {{position: string, turn: Color, check_message: string | null, outcome: Outcome | null,
 *   claimable: string[], warnings: Warning[]}} Standing
 * @typedef {Standing & {pieces: Piece[], facts: {id: string, values: string[], text: string}[],
 *   attacks: Record<Color, string[]>, legal_moves: Step[], effects: Effect[], preview?: string, can_end?: boolean,
 *   ifEnded?: Outcome | null}} Scene `ifEnded` is the page's own: what ending the turn under way would bring
 * @typedef {Scene & {move: string, notation: string, violation: Violation | null}} Adjudication
 * @typedef {{move: string, notation: string}} Ply
 * @typedef {{outcome: Outcome | null, violation: Violation | null, claim: string | null, claim_reason: string | null,
 *   warnings: Warning[], clock?: Record<`${Color}_ms`, number> | null, draw_offer?: Color | null,
 *   timing?: {flag_ms: number, delay_ms: number}}} Verdict
 * @typedef {Ply & {score: number, win_in: number | null}} Opinion
 * @typedef {Standing & Verdict & {valid: boolean, plies: number, detail: (Ply & {position: string})[], pgn: string,
 *   resume: {options: Options}}} Replay
 * @typedef {{square: string, description: string | null, attackers: Record<Color, string[]>, steps: Step[],
 *   obstacles: {kind: string, violation: Violation}[]}} SquareReport
 * @typedef {{kind: "replace" | "insert" | "delete", ply: number, written: string | null, notation: string | null}} Edit
 * @typedef {{moves: string[], edits: Edit[], rewrites: Edit[], cost: number, complete: boolean}} Repair
 * @typedef {{line: number, tags: Record<string, string>, variant: string, moves?: string[], unplayed_moves?: string[],
 *   ending?: string, claimed_result?: string, replay: Replay | null,
 *   error: {detail: string, field: string | null} | null}} PgnGame
 * @typedef {{id: string, kind: string, source: string, title: string, text: string,
 *   example: {move?: string} | null}} Rule
 * @typedef {{name: string, label: string, choices: string[] | null, sets?: Record<string, Options>}} Option
 * @typedef {{id: string, name: string, base: string | null, description: string, credit: string,
 *   defaults: Options, options: Option[],
 *   verbs: string[], board: {a1_is_light: boolean, territories: boolean, any_shape: boolean}, start: string,
 *   arrays: number | null, settings: {id: string, name: string, values: {id: string, name: string}[]}[],
 *   pieces: {id: string, letter: string, name: string, moves: string, description: string, royal: boolean}[],
 *   marks: {id: string, name: string, description: string, written: boolean}[]}} Variant
 */

/**
 * A game as it was played or written down, legal or not.
 * @typedef {object} GameRecord
 * @property {string} variant
 * @property {string} [position]
 * @property {Options} options
 * @property {string[]} moves
 * @property {(string | null)[]} [comments]
 * @property {Record<string, string>} [tags]
 * @property {string} [ending] as in the PGN tag: `resignation white`
 * @property {string} [claim] the result that the record gives
 * @property {{side: Color, level: number}} [computer]
 * @property {number[]} [elapsed] in a timed game, the milliseconds that each move took
 * @property {number} [since] when the running clock was started, by `Date.now`
 * @property {{ply: number, kind: string, by: string}[]} [incidents] offers of a draw, and their refusals
 * @property {{file: string, game: number}} [filed] its place in a round, for as long as it is that game
 */

/**
 * All that the address keeps.
 * @typedef {object} Link
 * @property {GameRecord} record
 * @property {number | null} ply how many moves are on the board; null for all the legal ones
 * @property {string[]} partial the steps of the move under way
 * @property {Record<number, string[]>} unfinished the steps of the moves that were left under way at other plies
 * @property {string | null} draft the position text in the editor, while that is open
 * @property {Color} orientation
 * @property {boolean} threats
 * @property {Language} lang
 * @property {string} letters the piece letters of moves, or "" for the English ones
 */

/**
 * How the service is to read and write.
 * @typedef {Pick<Link, "lang" | "letters">} Voice
 */

/**
 * One of the six games, in one language.
 * @typedef {Variant & {rules: Rule[], pictures: Map<string, Element>}} Game
 */

/**
 * A link, and what the service says of it.
 * @typedef {object} Table
 * @property {Link} link
 * @property {Game} game
 * @property {Verdict} verdict on the whole record
 * @property {Ply[]} plies the record's legal moves
 * @property {number} firstPly twice the first move's number, and one more if it is Black's
 * @property {Scene} scene what is on the board
 * @property {string[]} candidates what the record's bad move could mean, if it is ambiguous
 * @property {Review | null} review of the link's draft
 */

/**
 * The editor's position, and what is wrong with it. `faults` is null if the service could not be asked.
 * `earlier` has the texts that Undo goes back to.
 * @typedef {{scene: Scene, faults: {message: string, squares: string[]}[] | null, earlier: string[]}} Review
 */

/**
 * What the player is in the middle of.
 * @typedef {object} Hand
 * @property {string | null} from the selected piece
 * @property {string | null} verb the special step being aimed
 * @property {string} [tool] in the editor: a piece's letter, a mark's id, or the eraser
 * @property {number} [written] the place in the record of the move that was clicked, to be corrected
 * @property {Step[]} [choices] steps that the same squares fit
 * @property {{step: Step, table: Table}} [unconfirmed] a step that is judged and previewed, but not yet played
 */

/**
 * @typedef {object} Notice
 * @property {"good" | "bad"} tone
 * @property {import("./words.js").Key} [title]
 * @property {string} [subject] follows the title
 * @property {string} [text]
 * @property {string[]} [squares] to light
 * @property {string} [advised] a move to draw on the board
 * @property {string[]} [rules] the entries that explain it, the most telling first
 * @property {string[]} [candidates] moves that an ambiguous one could mean
 * @property {number} [unreadable] the round's game that it is about, which cannot be put on the board
 * @property {() => void} [retry]
 */

/**
 * A way to win or a proposed repair, shown on the board in place of the game.
 * @typedef {object} Line
 * @property {string} message
 * @property {string} remark which position it is about, where that is not plain
 * @property {string[]} before the moves that lead to it
 * @property {Ply[]} plies
 * @property {number} shown
 * @property {Scene} scene
 * @property {boolean} playing
 * @property {Repair} [repair]
 */

/**
 * What an arbiter has changed in one game of a file: its moves, or else its tags. An empty tag is taken out.
 * @typedef {{game: number, edits?: Edit[], tags?: Record<string, string>}} Correction
 */

/**
 * A file, how it is read, and what has been done to it. `seconds` has the other player's sheet of each game.
 * @typedef {{id: string, name: string, bytes: ArrayBuffer, untagged: string, encoding: string, letters: string,
 *   corrections: Correction[], seconds: Record<number, string>}} Source
 */

/**
 * One game of a file, with its corrections made.
 * @typedef {object} Entry
 * @property {string} text
 * @property {PgnGame} game
 * @property {string} [otherResult] the one in which its moves end, if the tag has another
 * @property {boolean} blank whether its first fault is a `?` in the place of a move
 * @property {{message?: string, tag?: string, before?: string, after: string}[]} changes
 * @property {Entry} [previous] what it was before its last correction
 */

/**
 * A game's moves as they are written. A note is a comment in its braces, a variation or a sign.
 * @typedef {{notes: string[], moves: {written: string, notes: string[]}[]}} Sheet
 */

/**
 * A source, and what the service says of it. `head` is the text before its first game, and `withdrawn` is for Redo.
 * @typedef {{source: Source, lang: Language, charset: string, head: string, entries: Entry[],
 *   withdrawn: Correction[], isKept: boolean}} Round
 */

/**
 * A link to go back to, for as long as the record on the board is the one with this `signature`.
 * @typedef {{signature: string, link: Link, amended?: Snapshot[]}} Snapshot
 */

/**
 * The whole page. It is never changed, only replaced.
 * @typedef {object} State
 * @property {Variant[]} variants
 * @property {Table | null} table null until the address has been opened
 * @property {Hand} hand
 * @property {SquareReport | null} report on the selected piece, once it has come
 * @property {Notice | null} notice
 * @property {Line | null} line
 * @property {Round | null} round
 * @property {{signature: string, text: string, message: string, repairs: Repair[], doubtful: number[]} | null} proposals
 *   for the game with that signature and text
 * @property {Snapshot[]} amended what an ending has replaced, for Undo
 * @property {Snapshot[]} undone what Undo has replaced, for Redo
 */

/**
 * @typedef {State & {table: Table}} Seated
 * @typedef {(state: State) => State | Promise<State>} Action
 */

export {};
