// A tournament's settings as its form holds them, and as a request gives them.

const USUAL_SEATS = 4;
export const MOST = { rounds: 30, entrants: 2000, roundRobin: 32, points: 1000 };
/** @type {Api.TieBreak[]} */
export const TIE_BREAKS = ["opponents", "game_score", "head_to_head"];
/** @type {Record<string, number>} */
export const UNITS = { minute: 60, hour: 3600, day: 86_400, week: 604_800 };
const FLAGS = /** @type {const} */ ([
  "invite_only",
  "check_in",
  "late_entry",
  "manual_rounds",
  "drop_absent",
  "rated",
  "auto_pass",
]);

/**
 * Each is named after its field. A checkbox has a boolean, and any other field has text.
 * @typedef {Record<string, string | boolean | undefined> & Texts} Values
 * @typedef {{format: Api.Format, play: Api.Play, limit_unit: string} & Partial<Record<TextField, string>>} Texts
 * @typedef {"name" | "description" | "game" | "league" | "seed" | "starts_at" | "points" | "clock" | "advance"} TextField
 */

/** @returns {Values} */
export const usualValues = () => ({
  format: "swiss",
  play: "online",
  rounds: "3",
  clock: "60",
  limit_unit: "minute",
  advance: "1",
  late_entry: true,
  drop_absent: true,
  rated: true,
  ...tieBreakValues(TIE_BREAKS),
});

/**
 * @param {Api.TournamentView} tournament
 * @returns {Values}
 */
export function valuesOf(tournament) {
  const { name, description, game, format, play, league, seed, table_size: size } = tournament;
  const { planned_rounds, top_cut, advance, cap, bye_points, round_seconds, clock } = tournament;
  const [limit, limit_unit] = round_seconds ? inUnits(round_seconds) : ["", "minute"];
  const texts = {
    ...{ name, description, game, league, seed, top_cut, advance, bye_points },
    ...{ limit, seats: size.preferred, min: size.min, max: size.max },
    rounds: planned_rounds ?? 3,
    cap: cap === mostEntrants(format) ? "" : cap,
    clock: clock?.seconds_per_prompt,
    points: tournament.points.join(", "),
    starts_at: tournament.starts_at && localTime(tournament.starts_at),
  };
  return {
    ...{ format, play, limit_unit },
    ...Object.fromEntries(Object.entries(texts).map(([key, value]) => [key, String(value ?? "")])),
    ...Object.fromEntries(FLAGS.map((flag) => [flag, tournament[flag]])),
    ...tieBreakValues(tournament.tie_breaks),
    ...(play === "in_person" && { rated: true, clock: "60" }),
  };
}

/**
 * The games, with a tournament's own options as the defaults of its game.
 * @param {Api.TournamentView} tournament
 * @param {Api.GameSummary[]} games
 */
export function withOptionsOf({ game: played, options }, games) {
  const own = new Map(Object.entries(options));
  /** @param {[string, unknown]} option */
  const chosen = ([id, schema]) => [
    id,
    own.has(id) ? Object.assign({}, schema, { default: own.get(id) }) : schema,
  ];
  return games.map((game) =>
    game.id === played
      ? { ...game, options: Object.fromEntries(Object.entries(game.options).map(chosen)) }
      : game,
  );
}

/**
 * Takes in the field that has changed. The values outlive their fields, which come and go.
 * @param {Values} values
 * @param {Pick<HTMLInputElement, "name" | "type" | "value" | "checked">} field
 */
export function note(values, { name, type, value, checked }) {
  values[name] = type === "checkbox" ? checked : value;
  if (name === "seats" || name === "game") Object.assign(values, { min: "", max: "" });
  if (name === "game") values.league = "";
  // In a room, the host calls each round.
  if (name === "play" && value === "in_person") values.manual_rounds = true;
}

/**
 * @param {Api.GameSummary[]} games
 * @param {Values} values
 */
export function outline(games, values) {
  const game = games.find(({ id }) => id === values.game) ?? games[0];
  const wanted = Number(values.seats ?? USUAL_SEATS);
  const seats = Math.min(Math.max(wanted, game.min_seats), game.max_seats);
  const min = Number(values.min) || Math.max(game.min_seats, seats - 1);
  return { game, seats, min, max: Number(values.max) || seats };
}

/**
 * All but the game's options. What is undefined is left for the service to choose.
 * @param {Api.GameSummary[]} games
 * @param {Values} values
 */
export function planOf(games, values) {
  const { game, seats, min, max } = outline(games, values);
  const { name = "", format, play } = values;
  /** @param {string} key */
  const number = (key) => (values[key] ? Number(values[key]) : undefined);
  const tieBreaks = TIE_BREAKS.flatMap(
    (_, index) => TIE_BREAKS.find((id) => id === values[`tie_break_${index}`]) ?? [],
  );
  return {
    ...{ name, format, play, game: game.id },
    description: values.description || null,
    league: values.league || null,
    starts_at: values.starts_at ? new Date(values.starts_at).toISOString() : null,
    round_seconds: Math.round(Number(values.limit) * UNITS[values.limit_unit]) || null,
    rounds: format === "swiss" ? number("rounds") : null,
    top_cut: (format !== "knockout" && number("top_cut")) || null,
    advance: number("advance"),
    cap: number("cap") ?? mostEntrants(format),
    table_size: { min, preferred: seats, max },
    points: values.points?.match(/\d+/g)?.map(Number),
    bye_points: number("bye_points"),
    tie_breaks: [...new Set(tieBreaks)],
    clock: values.clock ? { seconds_per_prompt: Number(values.clock) } : null,
    seed: values.seed || undefined,
    ...Object.fromEntries(FLAGS.map((flag) => [flag, Boolean(values[flag])])),
  };
}

/**
 * What the service gives by place, unless it is told otherwise.
 * @param {number} seats
 */
export const usualPoints = (seats) =>
  Array.from({ length: seats }, (_, place) => seats - 1 - place);

/** @param {Api.Format} format */
export const mostEntrants = (format) =>
  format === "round_robin" ? MOST.roundRobin : MOST.entrants;

/**
 * In the largest unit that divides it: 5400 is [90, "minute"].
 * @param {number} seconds
 * @returns {[number, string]}
 */
export function inUnits(seconds) {
  const unit = Object.keys(UNITS).findLast((one) => seconds % UNITS[one] === 0) ?? "minute";
  return [Math.round((100 * seconds) / UNITS[unit]) / 100, unit];
}

/** @param {Api.TieBreak[]} chosen */
const tieBreakValues = (chosen) =>
  Object.fromEntries(TIE_BREAKS.map((_, index) => [`tie_break_${index}`, chosen[index] ?? ""]));

/**
 * As a datetime-local field spells it.
 * @param {string} time
 */
function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
