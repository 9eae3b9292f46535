// The client's addresses, and its start.

import { watchAccount } from "./account/changes.js";
import { startAlerts } from "./alerts/alerts.js";
import { startPledges } from "./fair/pledging.js";
import { checkFile } from "./pages/check.js";
import { home } from "./pages/home.js";
import { league } from "./pages/league.js";
import { newLeague } from "./pages/league-new.js";
import { newTable } from "./pages/new-table.js";
import { player } from "./pages/player.js";
import { replay } from "./pages/replay.js";
import { scoreboards } from "./pages/scoreboards.js";
import { settings } from "./pages/settings.js";
import { signInPage } from "./pages/sign-in.js";
import { liveTable } from "./pages/table.js";
import { liveTournament } from "./pages/tournament.js";
import { claimPlace } from "./pages/tournament-claim.js";
import { newTournament } from "./pages/tournament-new.js";
import { projector } from "./pages/tournament-projector.js";
import { tournamentSettings } from "./pages/tournament-settings.js";
import { claimSlips } from "./pages/tournament-slips.js";
import { tournaments } from "./pages/tournaments.js";
import { startRouter } from "./ui/router.js";
import { startShell } from "./ui/shell.js";

startShell();
watchAccount();
startAlerts();
startPledges();
startRouter({
  "/": home,
  "/games/:game/new": newTable,
  "/tables/:id": liveTable,
  "/tables/:id/replay": replay,
  "/tournaments": tournaments,
  "/tournaments/new": newTournament,
  "/tournaments/:id": liveTournament,
  "/tournaments/:id/claim": claimPlace,
  "/tournaments/:id/claims": claimSlips,
  "/tournaments/:id/projector": projector,
  "/tournaments/:id/settings": tournamentSettings,
  "/leagues/new": newLeague,
  "/leagues/:id": league,
  "/scoreboards": scoreboards,
  "/players/:id": player,
  "/check": checkFile,
  "/settings": settings,
  "/sign-in": signInPage,
});
