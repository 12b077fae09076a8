// A tournament as the API gives it. `tournaments/api/serializers.py` explains the fields.

/**
 * @typedef {{name: string, place: number | null, points: number | null, left: string | null}} Result
 *
 * @typedef {object} Table
 * @property {number} number
 * @property {string | null} match
 * @property {"running" | "over" | "aborted" | "annulled"} status
 * @property {boolean} corrected
 * @property {number | null} total_points
 * @property {Result[]} players
 *
 * @typedef {{number: number, final: boolean, over: boolean, tables: Table[], byes: string[]}} Round
 *
 * @typedef {object} Line
 * @property {string} name
 * @property {boolean} guest
 * @property {"playing" | "paused" | "withdrawn" | "removed"} state
 * @property {number} rank
 * @property {number} score
 * @property {Record<string, number>} tie_breaks
 * @property {number | null} final_place
 * @property {boolean} placed
 * @property {string | null} ahead_by
 *
 * @typedef {object} LogEntry
 * @property {number} id
 * @property {string} kind
 * @property {string | null} actor
 * @property {string | null} subject
 * @property {string} text
 * @property {Record<string, any>} details
 * @property {string} created_at
 *
 * @typedef {object} OwnEntry
 * @property {string | null} name
 * @property {Line["state"] | null} state
 * @property {string | null} obstacle
 * @property {boolean} organiser
 * @property {boolean} reads_chat
 * @property {boolean} writes_chat
 *
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {"open" | "running" | "over" | "cancelled"} status
 * @property {number} revision
 * @property {{id: string, name: string} | null} club
 * @property {"open" | "link" | "club"} access
 * @property {boolean} for_bots
 * @property {string | null} ladder
 * @property {import("../../frontend/js/match/contract.js").Match["clock"]} clock
 * @property {number} seats
 * @property {number} planned_rounds
 * @property {boolean} final
 * @property {number} players
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} break_seconds
 * @property {number | null} round_minutes
 * @property {boolean} paused
 * @property {boolean} short_of_players
 * @property {boolean} between_rounds
 * @property {string | null} starts_at
 * @property {string | null} started_at
 * @property {string | null} ended_at
 * @property {number | null} starts_in
 * @property {number | null} next_round_in
 * @property {number | null} time_left
 * @property {string[]} tie_breaks
 * @property {Round[]} rounds
 * @property {Line[]} standings
 * @property {string[]} removed
 * @property {LogEntry[]} log
 * @property {string[]} online
 * @property {OwnEntry} you
 */

export {};
