// Prints what the page's modules do in two scenes, with stand-ins for the browser and the network.

const sockets = [];
Object.assign(globalThis, {
  addEventListener() {},
  document: new EventTarget(),
  location: { href: "http://localhost/" },
  WebSocket: class {
    constructor(url) {
      sockets.push(new URL(url).searchParams.get("ticket"));
      setTimeout(() => this.onopen());
    }
    close() {}
  },
});
const { signIn } = await import("../../service/web/static/api/session.js");
const { sharedSocket } = await import("../../service/web/static/api/socket.js");
const { keepShown } = await import("../../service/web/static/fair/receipts.js");

// Bo signs in while Ana's ticket is on its way.
signIn({ id: "ana", token: "ana" });
globalThis.fetch = async (_url, { headers }) => {
  signIn({ id: "bo", token: "bo" });
  return Response.json({ ticket: headers.Authorization.split(" ")[1] });
};
await sharedSocket();

// The operator shows a pledge that this browser never made.
const table = { id: "t", you: 0, tournament: "cup", deal: { pledges: ["the operator's"] } };
const { pledgedHere } = keepShown(table);

console.log(JSON.stringify({ socketOf: sockets.at(-1), pledgedHere }));
process.exit();
