// The interface between the match shell and a game's board. This file contains only types.

/**
 * @typedef {object} Absence
 * @property {"resigned" | "timeout"} how
 * @property {number | null} after The number of moves played when the player left; null if that was not stored.
 * @property {number | null} until The same for their return; null if they did not return.
 * @property {boolean} [no_show] The player missed their first move.
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name Null while the seat is open.
 * @property {"player" | "guest" | "bot" | "house" | "open" | "invited"} kind "bot" is a bot account.
 * @property {string | null} level The level of the house bot in this seat, whether it played from the start or replaced
 *   a player who left.
 * @property {string | null} [character] Who the house bot is, if the seat is its own. `Host.name` gives the name to show.
 * @property {"resigned" | "timeout" | null} left
 * @property {Absence[]} [absences] Each time that the player left, oldest first.
 * @property {boolean} [may_return] Whether the player can take this seat back from the bot.
 * @property {boolean} [wants_pause]
 * @property {number | null} rating The rating at the start of a rated match.
 * @property {boolean} provisional
 * @property {number | null} rating_change
 * @property {number | null} [rating_after] The rating once this result was counted. Other matches may have moved it too.
 * @property {boolean} [provisional_after]
 * @property {"repeated" | "expected" | null} [rating_reason] Why the change is 0.
 * @property {boolean} [held] An "open" seat that nobody can join until the host has decided on it.
 * @property {{name: string | null, how: "declined" | "left" | "removed"} | null} [vacated] Who gave up a held seat, or
 *   closed the table.
 */

/**
 * @typedef {object} Clock All times are in seconds, as of the moment when the server built the message.
 * @property {boolean} running False while the seat waits for the answers to its offer.
 * @property {number | null} allowance The time left for this decision; null if the seat has no time limit.
 * @property {number | null} reserve Used once the allowance has run out. It is not used for an answer or a first move.
 * @property {number | null} remaining The time until the seat runs out; null unless the clock is running.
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
 * @property {number} revision Increases with every change to the match, including those that are not moves.
 * @property {number | null} seat The viewer's seat; null for a spectator and in a replay.
 * @property {Seat[]} seats
 * @property {View} view The public view, plus `you` (the viewer's private view, or null). After the match and in
 *   replays it also has `hands` (every seat's private view). Null at an open table.
 * @property {string[]} legal The viewer's legal moves; empty if the viewer is not to act.
 * @property {boolean} [legal_cut] There are too many legal moves to list, and `legal` holds only some.
 * @property {string[] | null} [orders] The viewer's standing orders; null if they have never been set.
 * @property {boolean} [order_pending] Whether a standing order is about to move for the viewer, who need not be asked.
 * @property {boolean} [paused] In a pause, `legal` and `to_act` are empty, and the board takes no input.
 * @property {("rematch" | "pause" | "return")[]} [allows]
 * @property {number[]} to_act
 * @property {{name: "quick" | "standard" | "daily" | "none" | "custom", move: number | null, reserve: number | null}} clock
 * @property {Clock[]} clocks
 * @property {number | null} [time_limit] Seconds until the last round, and 0 in it; null with no limit, or once ended.
 * @property {string} [source] What created the match, such as "table" or "tournament".
 * @property {"abort" | "forfeit"} [no_show] What leaving before one's first move does.
 * @property {number[] | null} places
 * @property {"played" | "resigned" | "timeout" | "move_limit" | "time_limit" | "no_show" | "cancelled" | "expired" |
 *   "operator" | null} ending
 * @property {boolean} annulled
 * @property {string} commitment
 * @property {string | null} host The name of whoever opened the table.
 * @property {boolean} spectators
 * @property {boolean} hints Whether the seated player may ask for a hint.
 * @property {string | null} rematch The id of the rematch, once one has been offered.
 * @property {string | null} [rematch_of] The id of the match before, if this is its rematch.
 * @property {boolean} [can_start] Whether the host can start an open table with the seats that are taken.
 */

/**
 * An engine's event as this seat sees it; `n` is the number of its move. The site adds the event `out_of_time` ({seat})
 * before the events of a default move, and the shell logs that one itself.
 * @typedef {{type: string, n: number} & Record<string, any>} GameEvent
 */

/**
 * @typedef {object} Host What the shell offers a board.
 * @property {(move: string) => Promise<boolean>} play Sends a move. Resolves to true once the move is stored and its
 *   update has been drawn, or to false if it was refused, in which case the shell has shown why. A board need not wait
 *   between calls: moves are sent in order, each with the version that the previous one produced.
 * @property {(sentence: string) => void} prompt Sets the prompt: one sentence that says what the player must do, or
 *   what is happening.
 * @property {(sentence: string) => void} explain Explains why an action is unavailable, in a toast that screen readers
 *   also announce.
 * @property {(seat: number) => string} name A seat's name as shown to this player.
 * @property {(seat: number) => HTMLElement} standing The part of a seat's panel that the board fills, with points and
 *   card counts. The shell draws the name, colour, rating, clock, strikes and turn marker.
 * @property {(seat: number) => HTMLElement} badge A place beside a seat's name for one small mark, such as its part in
 *   the present turn. On a phone it has room for an icon only.
 * @property {(sound: "card" | "dice" | "build" | "fly" | "gain" | "loss" | "magic" | "rumble") => void} sound
 * @property {() => number} pace The factor by which to multiply every animation's duration: normally 1, less when
 *   updates are waiting, and 0 for no animation.
 * @property {{has: (order: string) => boolean, set: (order: string, on: boolean) => Promise<void>}} orders The viewer's
 *   standing orders, which the game declares in `Game.orders`. The board is rendered again once a change is stored.
 * @property {() => number | null} timeLeft The seconds left for the viewer's decision; null if it is not timed.
 * @property {() => void} askForTime Extends the time for the viewer's answer. It has an effect once for each offer.
 * @property {() => Promise<GameEvent[]>} history The match's events from its start up to the state last rendered, as the
 *   viewer may see them. It rejects with an `ApiError` if they cannot be fetched.
 * @property {(name: string) => boolean} setting Whether one of the board's `settings` is on.
 * @property {boolean} guided Whether the player asked for a guided first game.
 * @property {boolean} [coached] Whether the page sets the task, as in a lesson or a puzzle. The prompt should then
 *   not recommend a move.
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
 * @property {(move: string, seat: number) => string} showMove Highlights a move on the state last rendered, until the
 *   next `render`, and returns a sentence that describes it. Used for hints and reviews.
 * @property {() => Node} help A short reminder of the rules, for the help panel.
 * @property {(match: Match<View>) => Node} summary The score sheet, for the result screen.
 * @property {(frames: Frame<View>[]) => Promise<Node>} [statistics] Charts of a whole match, for the replay.
 * @property {{name: string, label: string}[]} [settings] Switches for the shell's settings dialog. They are off at
 *   first, and the browser remembers them.
 */

/**
 * @template [View=any]
 * @typedef {object} Frame One step of a replay; frame 0 is the start, with no line and no events.
 * @property {string | null} line The record line.
 * @property {GameEvent[]} events The events, with no secrets hidden.
 * @property {View} view The view, including `hands`.
 * @property {number[]} to_act
 * @property {number[]} points
 */

/**
 * What `<game>/board.js` exports as `mount`. The board fills `root`, which never scrolls.
 * @typedef {(root: HTMLElement, host: Host) => Board | Promise<Board>} Mount
 */

export {};
