// The view that the engine sends, as docs/catan.md describes it. Types only.

/** @typedef {Record<string, number>} Cards Counts by resource. */
/** @typedef {{terrain: string, chip: number | null}} Tile */
/** @typedef {Tile & {coastal: boolean, threats: string[], irrigation: number | null, afforest: boolean}} Hex */
/** @typedef {{kind: string, rate: number, corners: string[]}} Harbour */
/** @typedef {{answer: "accept" | "decline" | "counter", give?: Cards, get?: Cards}} Answer */
/** @typedef {{give: Cards, get: Cards}} Terms */
/** @typedef {Terms & {open?: boolean, answers: (Answer | null)[]}} Offer An open offer has one empty side. */

/**
 * @typedef {object} Player
 * @property {string[]} settlements
 * @property {string[]} cities
 * @property {string[]} vaccinated
 * @property {string[]} roads
 * @property {string[]} dikes
 * @property {number} hand_size
 * @property {number} card_count
 * @property {number} knights
 * @property {number} road_length
 * @property {number} points
 * @property {Record<string, number>} pieces
 * @property {boolean} protected Whether the friendly robber keeps off this player.
 */

/**
 * @typedef {object} PrivateView
 * @property {number} seat
 * @property {Cards} hand
 * @property {string[]} cards
 * @property {string[]} fresh
 * @property {number} points
 * @property {Cards} rates
 * @property {string[]} watered
 * @property {Record<string, string | null>} unavailable
 * @property {Record<string, string | null>} unplayable
 */

/**
 * @typedef {object} Constants
 * @property {number} safe_hand
 * @property {number} bank_rate
 * @property {number} cards_per_resource
 * @property {number} city_yield
 * @property {number} city_points
 * @property {number} award_points
 * @property {Record<string, Cards>} flexible_costs `any` counts the cards that the player chooses.
 */

/**
 * @typedef {object} Options
 * @property {boolean} catastrophes
 * @property {string} layout
 * @property {number} target
 * @property {number} rounds
 * @property {"standard" | "large"} size
 * @property {number} discard_limit
 * @property {boolean} friendly_robber
 * @property {"random" | "deck"} dice
 * @property {"random" | "balanced"} deal
 */

/**
 * @typedef {object} DiceLeft What the deck of dice still holds.
 * @property {Record<string, number>} totals The number of pairs for each total.
 * @property {number[]} doubles The faces whose double is left.
 * @property {number} until_shuffle
 */

/**
 * @typedef {object} View
 * @property {Options} options
 * @property {number[]} rows
 * @property {Record<string, Hex>} hexes
 * @property {Record<string, Harbour>} harbours
 * @property {Record<string, number>} stock_tiles
 * @property {number[]} stock_chips
 * @property {string[]} irrigable
 * @property {Record<string, number>} dikes_needed
 * @property {Record<string, Cards>} costs
 * @property {Constants} constants
 * @property {string | null} robber
 * @property {Player[]} players
 * @property {number} turn
 * @property {number} roller
 * @property {boolean} paired
 * @property {number | null} paired_seat
 * @property {number} round
 * @property {string} phase
 * @property {{piece: string, second: boolean, from: string | null} | null} setup
 * @property {number[] | null} dice
 * @property {DiceLeft | null} dice_left
 * @property {boolean} rolled
 * @property {string | null} threat
 * @property {number} free_roads
 * @property {number[]} owed
 * @property {number} offers_left
 * @property {Offer | null} offer
 * @property {number | null} longest_road
 * @property {number | null} largest_army
 * @property {number} deck_size
 * @property {number | null} winner
 * @property {PrivateView | null} you
 * @property {PrivateView[]} [hands]
 */

/** @typedef {import("../../frontend/js/match/contract.js").Match<View>} Match */
/** @typedef {import("../../frontend/js/match/contract.js").Frame<View>} Frame */
/** @typedef {import("../../frontend/js/match/contract.js").Host} Host */
/** @typedef {{type: string} & Record<string, any>} GameEvent */
/** @typedef {{x: number, y: number}} Point */

export {};
