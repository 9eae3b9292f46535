// boardgame.io with a hidden-hand game of Bambam's size: 104 cards, a row, and 400 moves.
// Usage: node server.cjs PORT [FOLDER]. Without a folder, games are kept in memory.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const MOVES = 400;

function draw({ G, random }) {
  if (G.deck.length === 0) G.deck = random.Shuffle(G.discards.splice(0));
  return G.deck.pop();
}

const game = {
  name: "cards",
  setup: ({ ctx, random }) => {
    const deck = random.Shuffle(Array.from({ length: 104 }, (_, n) => "CMPU"[n % 4] + (1 + (n % 6))));
    const hands = Array.from({ length: ctx.numPlayers }, () => deck.splice(0, 6));
    return { row: deck.splice(0, 5), hands, deck, discards: [], moves: 0 };
  },
  moves: {
    swap: {
      client: false,
      move: (context, held, slot) => {
        const { G, playerID } = context;
        if (!G.hands[playerID][held] || !G.row[slot]) return INVALID_MOVE;
        G.discards.push(G.hands[playerID][held]);
        G.hands[playerID][held] = G.row[slot];
        G.row[slot] = draw(context);
        G.moves += 1;
      },
    },
  },
  turn: { minMoves: 2, maxMoves: 2 },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
  endIf: ({ G }) => G.moves >= MOVES,
};

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [game], origins: [Origins.LOCALHOST], db: dir && new FlatFile({ dir }) });
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(Number(port), "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
