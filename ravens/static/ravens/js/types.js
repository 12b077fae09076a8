// The types that the board uses. docs/ravens.md describes the view.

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
 * @property {number} [origin] Added by the board: the column from which the card is animated.
 * @property {boolean} [leaving] Added by the board: the card is about to be removed.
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

/**
 * @typedef {object} Preview
 * @property {number[]} runs
 * @property {number[]} [left]
 * @property {number[]} [home]
 * @property {"win" | "loss" | "tie" | "last_turn"} [result]
 * @property {string} [to]
 * @property {string[]} [drops]
 * @property {string[]} [adds]
 * @property {number} [at]
 */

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
 * @property {{turn_draws: number, extra_draws: number}} constants
 * @property {Player[]} players
 * @property {PrivateView | null} you
 * @property {PrivateView[]} [hands]
 */

/** @typedef {import("../../frontend/js/match/contract.js").Match<View>} Match */
/** @typedef {import("../../frontend/js/match/contract.js").Host} Host */
/** @typedef {import("../../frontend/js/match/contract.js").GameEvent} GameEvent */

/**
 * @typedef {object} Spot A rectangle on the path, measured in spaces.
 * @property {number} column The column of its centre.
 * @property {number} lane The lane of its centre: the north lane is -0.5 and the south lane is 0.5.
 * @property {number} long Its size along the row.
 * @property {number} wide Its size across the lanes.
 */

/**
 * @typedef {object} Choice A move that the player is putting together.
 * @property {string} [held] The key of the selected card in the hand, such as `snow#1`.
 * @property {string} [action] The move's first word.
 * @property {number} [column] The land card clicked first, for a swap or a slide.
 * @property {string} [move] The complete move, set once it only needs confirming.
 */

/**
 * @typedef {object} Target A clickable place on the path.
 * @property {string} key
 * @property {Spot} spot
 * @property {"card" | "slot" | "north" | "south" | "landing"} look
 * @property {string} label
 * @property {boolean} [chosen]
 * @property {Choice} [next] The choice after clicking it.
 * @property {string} [plays] The move that clicking it plays at once.
 * @property {string} [refusal] Why it can't be chosen.
 */

export {};
