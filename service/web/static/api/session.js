// Who plays in this browser. Earlier players are kept, since a lost token cannot be made again.

const KEY = "sobremesa.players";

/** Sends "change" when the current player, or their name, changes in this tab or another. */
export const session = new EventTarget();

let players = stored();

addEventListener("storage", (event) => {
  if (event.key !== KEY && event.key !== null) return;
  players = stored();
  session.dispatchEvent(new Event("change"));
});

/** The current player as {id, name, token}, or undefined for a spectator. */
export const me = () => players[0];

export const otherPlayers = () => players.slice(1);

export function signIn({ id, name, token }) {
  keep([{ id, name, token }, ...players.filter((player) => player.id !== id)]);
}

export function forget(token) {
  keep(players.filter((player) => player.token !== token));
}

function keep(list) {
  players = list;
  try {
    localStorage.setItem(KEY, JSON.stringify(list));
  } catch {
    // With storage switched off, the player lasts as long as the page.
  }
  session.dispatchEvent(new Event("change"));
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)).filter((player) => player.token);
  } catch {
    return [];
  }
}
