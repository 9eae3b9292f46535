// How a request's path finds its query, body and reply among the routes of openapi.d.ts.

declare namespace Api {
  type Method = keyof Routes;

  /** Whether a path fits a route of the spec, where a part such as {id} stands for any one. */
  type Fits<Path, Route> = Route extends `${infer Wanted}/${infer RestOfRoute}`
    ? Path extends `${infer Part}/${infer Rest}`
      ? Fits<Part, Wanted> extends true
        ? Fits<Rest, RestOfRoute>
        : false
      : false
    : Route extends `{${string}}`
      ? Path extends `${string}/${string}`
        ? false
        : true
      : Path extends Route
        ? true
        : false;

  type Route<M extends Method, Path> = Path extends string
    ? { [R in keyof Routes[M]]: Fits<Path, R> extends true ? Routes[M][R] : never }[keyof Routes[M]]
    : never;

  type Part<Found, Name extends string> = Found extends Record<Name, infer Type> ? Type : never;

  /** `Path` itself if `Base` and it make a route. If not, a text that names the mistake. */
  type Known<M extends Method, Path extends string, Base extends string = ""> = Path extends unknown
    ? [Route<M, `${Base}${Path}`>] extends [never]
      ? `No such route: ${M} ${Base}${Path}`
      : Path
    : never;

  /** The spec lists the games that come with the service, but the client serves any other too. */
  type ForAnyGame<T> = T extends { game: string }
    ? { [K in keyof T]: K extends "game" ? string : K extends "options" ? object : T[K] }
    : T;

  type Query<M extends Method, Path> = Part<Route<M, Path>, "query">;
  type Body<M extends Method, Path> = ForAnyGame<Part<Route<M, Path>, "body">>;
  type Reply<M extends Method, Path> = Part<Route<M, Path>, "reply">;

  /** `token` is sent in place of the current player's, and `key` is the Idempotency-Key. */
  type More = { token?: string | null; key?: string };

  type Writing<M extends Method, Path> =
    Record<string, never> extends Body<M, Path>
      ? [body?: Body<M, Path>, more?: More & { query?: Query<M, Path> }]
      : [body: Body<M, Path>, more?: More & { query?: Query<M, Path> }];

  type Read = <Path extends string>(
    path: Known<"get", Path>,
    query?: Query<"get", Path>,
    more?: More,
  ) => Promise<Reply<"get", Path>>;

  type ReadAll = <Path extends string>(
    path: Known<"get", Path>,
    query?: Query<"get", Path>,
  ) => Promise<Part<Reply<"get", Path>, "items">>;

  /** A call to a route, or to one under `Base`. */
  type Write<M extends Method, Base extends string = ""> = <Path extends string>(
    path: Known<M, Path, Base>,
    ...rest: Writing<M, `${Base}${Path}`>
  ) => Promise<Reply<M, `${Base}${Path}`>>;
}
