// What the match shell and a game's board expect of each other. Types only.

/**
 * @typedef {object} Seat
 * @property {string | null} name Null while the seat is open.
 * @property {"player" | "guest" | "bot" | "house" | "open" | "invited"} kind "bot" is a bot account.
 * @property {string | null} level The house bot that plays this seat, from the start or for a leaver.
 * @property {"resigned" | "timeout" | null} left
 * @property {number | null} rating At the start of a rated match.
 * @property {boolean} provisional
 * @property {number | null} rating_change
 */

/**
 * @typedef {object} Clock In seconds, as of the moment that the message was made.
 * @property {boolean} running Not while the seat waits for the answers to its offer.
 * @property {number | null} allowance What is left for this decision; null if the seat has no time limit.
 * @property {number | null} reserve Runs once the allowance is gone; not for an answer or a first move.
 * @property {number | null} remaining Until the seat is out of time; null unless running.
 * @property {number} strikes Timeouts in a row.
 * @property {number} timeouts Timeouts in the whole match.
 * @property {boolean} moved Whether the seat has made its first move.
 */

/**
 * @template [View=any]
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {string | null} ladder Null unless the match is rated.
 * @property {"open" | "running" | "over" | "aborted"} status
 * @property {number} version The number of moves played.
 * @property {number} revision Rises with every change, moves or not.
 * @property {number | null} seat Mine; null for a spectator and in a replay.
 * @property {Seat[]} seats
 * @property {View} view The public view, plus `you` (my private view, or null) and, once the match is
 *   over and in replays, `hands` (every seat's private view). Null at an open table.
 * @property {string[]} legal My legal moves; empty if I am not to act.
 * @property {number[]} to_act
 * @property {{name: "quick" | "standard" | "daily" | "none" | "custom", move: number | null, reserve: number | null}} clock
 * @property {Clock[]} clocks
 * @property {number[] | null} places
 * @property {"played" | "resigned" | "timeout" | "move_limit" | "no_show" | "cancelled" | "expired" | "operator" | null} ending
 * @property {boolean} annulled
 * @property {string} commitment
 * @property {string | null} host The name of whoever opened the table.
 * @property {boolean} spectators
 * @property {boolean} hints Whether the seated player may ask for a hint.
 * @property {string | null} rematch The id of the table that follows this one.
 */

/**
 * An engine's event as this seat saw it; `n` is its move's number. The shell itself handles the site's own
 * event `out_of_time` ({seat}), which comes before the events of the default move.
 * @typedef {{type: string, n: number} & Record<string, any>} GameEvent
 */

/**
 * @typedef {object} Host What the shell offers a board.
 * @property {(move: string) => Promise<boolean>} play Sends a move. True once it is stored and its update
 *   has been drawn; false if it was refused, in which case the shell has shown why. Calls may follow each
 *   other at once: they are sent in order, each with the version that its predecessor led to.
 * @property {(sentence: string) => void} prompt Sets the one sentence that says what is going on or asked.
 * @property {(sentence: string) => void} explain Briefly shows, and reads out, why something can't be done.
 * @property {(seat: number) => string} name A seat's name as shown to this player.
 * @property {(seat: number) => HTMLElement} standing The board's own part of a seat's panel, for points
 *   and card counts. The shell draws the rest: name, colour, rating, clock, strikes, whose turn it is.
 * @property {(sound: "card" | "dice" | "build" | "fly" | "gain" | "loss" | "magic" | "rumble") => void} sound
 * @property {() => number} pace A factor for every animation's length: 1, less when behind, 0 for none.
 * @property {boolean} guided Whether the player asked for a guided first game.
 * @property {boolean} replay Whether this is a replay, where nothing can be played.
 */

/**
 * @template [View=any]
 * @typedef {object} Board
 * @property {(match: Match<View>) => void} render Draws a state at once, whatever was shown before.
 * @property {(events: GameEvent[], after: Match<View>) => Promise<void>} animate Shows one move's events,
 *   starting from the state last rendered. The shell then calls `render(after)`.
 * @property {(event: GameEvent) => string | Node | null} describe A log line, or null for none. Its text
 *   content is what a screen reader hears. It must not depend on the state that is on the board.
 * @property {(move: string, seat: number) => string} showMove Marks a move on the state last rendered,
 *   until the next `render`, and returns it in words: for hints and reviews.
 * @property {() => Node} help A short reminder of the rules, for the help panel.
 * @property {(match: Match<View>) => Node} summary The score sheet, for the result screen.
 * @property {(frames: Frame<View>[]) => Promise<Node>} [statistics] Charts of a whole match, for the replay.
 */

/**
 * @template [View=any]
 * @typedef {object} Frame One step of a replay; frame 0 is the start, with no line and no events.
 * @property {string | null} line The record line.
 * @property {GameEvent[]} events With all secrets shown.
 * @property {View} view With `hands`.
 * @property {number[]} to_act
 * @property {number[]} points
 */

/**
 * What `<game>/board.js` exports as `mount`. The board fills `root`, which never scrolls.
 * @typedef {(root: HTMLElement, host: Host) => Board | Promise<Board>} Mount
 */

export {};
