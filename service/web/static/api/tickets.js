// Neither a WebSocket nor an EventSource can send a header, and a token in a URL would be logged.

import { backoff, pause } from "./connection.js";
import { post } from "./request.js";
import { me } from "./session.js";

/** Resolves to undefined for a spectator. */
export async function newTicket() {
  while (me()) {
    try {
      return (await post("/v1/me/tickets")).ticket;
    } catch {
      await pause(backoff(Number.POSITIVE_INFINITY));
    }
  }
}
