// The peer of `benchmarks.moves`: `serve PORT DATABASE_URL STATE_FILE`, or `play PORT MATCHES`.
// Its move only counts, so all that is measured is storing and sending a state of Catan's size.

const fs = require("node:fs");
const readline = require("node:readline");

const SEATS = 4;
const [role, port, ...rest] = process.argv.slice(2);

/** @param {object} state */
function gameOf(state) {
  return {
    name: "peer",
    disableUndo: true,
    setup: () => ({ ...state, count: 0 }),
    moves: { count: { client: false, move: ({ G }) => void G.count++ } },
    turn: { maxMoves: 3 },
    playerView: ({ G: { hands, ...open }, playerID }) => ({ ...open, you: hands?.[playerID] }),
  };
}

/** @param {string} databaseUrl @param {string} stateFile */
function serve(databaseUrl, stateFile) {
  const { Server, Origins } = require("boardgame.io/server");
  const { PostgresStore } = require("bgio-postgres");
  const games = [gameOf(JSON.parse(fs.readFileSync(stateFile, "utf8")))];
  const server = Server({ games, db: new PostgresStore(databaseUrl, { logging: false }), origins: [Origins.LOCALHOST] });
  server.run({ port: { port: Number(port), host: "127.0.0.1" } }); // Handed to `listen` as it is.
}

/** @param {any[]} clients @param {number} count Resolves when every seat has seen that many moves. */
function seen(clients, count) {
  const waitFor = (client) =>
    new Promise((resolve) => {
      client.look = () => client.getState()?.G.count >= count && resolve();
      client.look();
    });
  return Promise.all(clients.map(waitFor));
}

/** @param {number} number */
async function sitDown(number) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const clients = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
    const game = gameOf({});
    clients.push(Client({ game, multiplayer, numPlayers: SEATS, matchID: `m${number}`, playerID: `${seat}`, debug: false }));
    clients[seat].subscribe(() => clients[seat].look?.());
    clients[seat].start();
    await seen(clients, 0);
  }
  return clients;
}

/** For each number on standard input, plays that many moves in every match. @param {number} matches */
async function play(matches) {
  const tables = [];
  for (let number = 0; number < matches; number++) tables.push(await sitDown(number));
  console.log("ready");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const playOn = async (clients) => {
      for (let move = 0; move < Number(line); move++) {
        const { G, ctx } = clients[0].getState();
        clients[ctx.currentPlayer].moves.count();
        await seen(clients, G.count + 1);
      }
    };
    await Promise.all(tables.map(playOn));
    console.log("done");
  }
  process.exit();
}

if (role === "serve") serve(rest[0], rest[1]);
else play(Number(rest[0]));
