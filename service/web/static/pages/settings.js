// The player's own settings: their name, their devices, and their erasure.

import { change, getAll, post, remove } from "../api/request.js";
import { forget, me, otherPlayers, signIn } from "../api/session.js";
import { button, field, form, shareField, submitButton } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { fullLink, go, href } from "../ui/router.js";
import { ago } from "../ui/words.js";

export async function settings({ show }) {
  if (!me()) return location.replace(href("/"));
  async function refresh() {
    const tokens = await getAll("/v1/me/tokens");
    const panels = [naming(), devices(tokens, refresh), switching(), leaving(tokens)];
    show("Settings", h(".page.narrow", h("h1", "Settings"), panels));
  }
  await refresh();
}

function naming() {
  async function rename(data) {
    const { name } = await change("/v1/me", { name: data.get("name") });
    signIn({ ...me(), name });
    toast(`You are now ${name}.`);
  }
  const input = h("input", { name: "name", value: me().name, required: true });
  const fields = form(rename, field("Your name", input), h(".buttons", submitButton("Rename")));
  return h("section.panel", h("h2", "Name"), fields);
}

function devices(tokens, refresh) {
  async function add(data) {
    const { token } = await post("/v1/me/tokens", { label: data.get("label") });
    tell(
      "Open this link on the other device",
      shareField("Sign-in link", fullLink("/sign-in", { token })),
      h("p.muted", "Whoever has it can play as you, until you sign that device out here."),
    );
    await refresh();
  }
  async function revoke(id) {
    await remove(`/v1/me/tokens/${id}`);
    await refresh();
  }
  const device = ({ id, label, created_at, current }) =>
    h(
      "li.heading",
      h("span", h("b", label || "A browser"), h("span.muted", ` added ${ago(created_at)}`)),
      current ? h("span.tag", "This one") : button("Sign it out", () => revoke(id)),
    );
  const input = h("input", { name: "label", placeholder: "My phone" });
  return h(
    "section.panel",
    h("h2", "Devices"),
    h("p.muted", "There is no password. Add a second device, and losing one loses nothing."),
    h("ul.form", tokens.map(device)),
    form(add, field("Another device", input), h(".buttons", submitButton("Make a sign-in link"))),
  );
}

function switching() {
  const others = otherPlayers().map((other) =>
    button(`Play as ${other.name}`, () => signIn(other)),
  );
  if (others.length === 0) return null;
  return h("section.panel", h("h2", "Other players in this browser"), h(".buttons", others));
}

function leaving(tokens) {
  const confirmed = (verb, warning, path) => () =>
    ask(`${verb}?`, {
      fields: h("p", warning),
      verb,
      async submit() {
        await remove(path);
        go("/");
        forget(me().token);
      },
    });
  const signOut = confirmed(
    "Sign out",
    tokens.length > 1
      ? "You can come back with a link from another of your devices."
      : "This is your only device, so you will never be able to play as this player again.",
    `/v1/me/tokens/${tokens.find((token) => token.current).id}`,
  );
  const erase = confirmed(
    "Erase me",
    "Your name and devices go for good. Your games stay, with no name on them.",
    "/v1/me",
  );
  const buttons = h(".buttons", button("Sign out", signOut), button("Erase me", erase));
  return h("section.panel", h("h2", "Leaving"), buttons);
}
