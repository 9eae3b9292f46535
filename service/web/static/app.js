// The client's addresses, and its start.

import { home } from "./pages/home.js";
import { newTable } from "./pages/new-table.js";
import { player } from "./pages/player.js";
import { replay } from "./pages/replay.js";
import { scoreboards } from "./pages/scoreboards.js";
import { settings } from "./pages/settings.js";
import { signInByLink } from "./pages/sign-in.js";
import { liveTable } from "./pages/table.js";
import { startRouter } from "./ui/router.js";
import { startShell } from "./ui/shell.js";

startShell();
startRouter({
  "/": home,
  "/games/:game/new": newTable,
  "/tables/:id": liveTable,
  "/tables/:id/replay": replay,
  "/scoreboards": scoreboards,
  "/players/:id": player,
  "/settings": settings,
  "/sign-in": signInByLink,
});
