// Draw a table, and make one of its actions by touching the pieces that the drawing names for it.

export async function touch({ table, action }) {
  const { drawingOf } = await import("/web/games/drawings.js");
  const { Picker } = await import("/web/table/picker.js");
  const { promptBar } = await import("/web/table/prompt.js");
  const { scene } = await import("/web/table/scene.js");
  const { patch } = await import("/web/ui/dom.js");

  const sent = [];
  const main = document.querySelector("main");
  const wayOf = (legal) => drawingOf(table.game).wayOf(legal, table);
  const onAction = (made) => sent.push(made);
  const picker = new Picker(table.prompt.actions, { wayOf, onAction, onPick: draw });
  const parts = { table, entries: [], picker };
  function draw() {
    patch(main, scene({ ...parts, bar: promptBar(parts) }));
  }
  const piece = (name, role) =>
    main.querySelector(`[data-key^="${name}#"][data-touch="${role}"]:not([aria-pressed="true"])`);
  const buttons = () => [...main.querySelectorAll(".choice")];

  draw();
  const { picks = [], target } = wayOf(action);
  for (const name of picks) piece(name, "pick")?.click();
  const own = buttons().find((button) => button.dataset.key === JSON.stringify(action));
  (target ? piece(target, "target") : own)?.click();
  return sent;
}
