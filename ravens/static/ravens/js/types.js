// The shapes that the table works with. docs/ravens.md explains the view. Types only.

/** @typedef {"north" | "south"} Side */
/** @typedef {"raven" | "covered" | null} Lock */
/** @typedef {{flight: number, loki: number}} Counts */

/**
 * @typedef {object} RowCard
 * @property {string} north
 * @property {string} south
 * @property {Side | null} slid
 * @property {boolean} under
 * @property {Lock} lock
 * @property {number} [origin] The table's own: the column that the card is seen to come from.
 * @property {boolean} [leaving] The table's own: the card is about to be removed.
 */

/**
 * @typedef {object} LoopCard
 * @property {string} name
 * @property {Side} side
 * @property {number} column
 * @property {number} level
 * @property {string} near
 * @property {string} far
 * @property {Lock} lock
 */

/**
 * @typedef {object} Player
 * @property {string} raven
 * @property {boolean} home
 * @property {string[]} path
 * @property {number} flown
 * @property {number} left
 * @property {number} runs
 * @property {string[]} next_run
 * @property {Counts} hand
 * @property {Counts} piles
 * @property {string[]} discards
 * @property {string[]} spent
 * @property {number} to_draw
 * @property {number} to_discard
 */

/** @typedef {{runs: number[], left?: number[], to?: string, drops?: string[], adds?: string[], at?: number}} Preview */
/** @typedef {{seat: number, hand: string[], drawn: string | null, previews: Record<string, Preview>}} PrivateView */

/**
 * @typedef {object} View
 * @property {"deal" | "play" | "draw" | "discard" | "loop" | "over"} phase
 * @property {number} turn
 * @property {number} starter
 * @property {number} race
 * @property {boolean} extra
 * @property {boolean} last_turn
 * @property {number | null} winner
 * @property {(RowCard | null)[]} row
 * @property {LoopCard[]} loops
 * @property {Record<string, string>} spaces
 * @property {number} land_pile
 * @property {Player[]} players
 * @property {PrivateView | null} you
 * @property {PrivateView[]} [hands]
 */

/** @typedef {import("../../frontend/js/match/contract.js").Match<View>} Match */
/** @typedef {import("../../frontend/js/match/contract.js").Host} Host */
/** @typedef {import("../../frontend/js/match/contract.js").GameEvent} GameEvent */

/**
 * @typedef {object} Spot A rectangle on the table, measured in spaces.
 * @property {number} column Of its middle.
 * @property {number} lane Of its middle: the north lane is -0.5 and the south lane 0.5.
 * @property {number} long Along the row.
 * @property {number} wide Across the lanes.
 */

/**
 * @typedef {object} Choice A move that the player is putting together.
 * @property {string} [held] Which card of the hand, as `snow#1`.
 * @property {string} [action] The move's first word.
 * @property {number} [column] The land card touched first, for a swap or a slide.
 * @property {string} [move] Set once only confirming is left.
 */

/**
 * @typedef {object} Target Something on the path that can be touched.
 * @property {string} key
 * @property {Spot} spot
 * @property {"card" | "slot" | "north" | "south" | "landing"} look
 * @property {string} label
 * @property {boolean} [chosen]
 * @property {Choice} [next] The choice after touching it.
 * @property {string} [plays] The move that touching it plays at once.
 * @property {string} [refusal] Why it can't be chosen.
 */

export {};
