// The server's time. Deadlines are absolute, and this device's clock may be wrong.

let offset = 0;

/**
 * Takes a reply's X-Server-Time, or the `now` of a stream's message. A proxy's reply has none.
 * @param {string | null} text
 */
export function noteServerTime(text) {
  if (text) offset = Date.parse(text) - Date.now();
}

export const serverNow = () => Date.now() + offset;
