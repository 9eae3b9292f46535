// Turn openapi.yaml into the types that the web client is checked against.
//
// The generators on npm are built on the JavaScript compiler of TypeScript 5, which the native
// compiler has replaced. The spec uses few of JSON Schema's keywords, so this does without them.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

const SPEC = new URL("../../openapi.yaml", import.meta.url);
const TYPES = new URL("../../service/web/types/openapi.d.ts", import.meta.url);
const SCALARS = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  null: "null",
};

// The spec calls these replies' newer fields optional, since an older service lacks them. The web
// client only meets the service that it came with, which sends them all.
const WHOLE = /^(\w+(Table|Tournament)View|TournamentSummary|EntrantView|RoundView)$/;

const union = (types) => (types.length ? `(${[...new Set(types)].join(" | ")})` : "never");
const nameIn = (reference) => reference.split("/").at(-1);

function typeOf(schema) {
  if (schema.$ref) return nameIn(schema.$ref);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  if (schema.format === "binary") return "Blob";
  if (schema.type) return union([schema.type].flat().map((type) => typeNamed(type, schema)));
  const choices = schema.oneOf ?? schema.anyOf;
  return choices ? union(choices.map(typeOf)) : "unknown";
}

function typeNamed(type, schema) {
  if (type === "array") return `${typeOf(schema.items ?? {})}[]`;
  if (type !== "object") return SCALARS[type];
  const { properties = {}, required = [], additionalProperties: others = {} } = schema;
  const fields = Object.entries(properties).map(
    ([name, field]) => `"${name}"${required.includes(name) ? "" : "?"}: ${typeOf(field)}`,
  );
  if (fields.length) return `{ ${fields.join("; ")} }`;
  return `{ [name: string]: ${others ? typeOf(others) : "never"} }`;
}

function routeOf({ parameters = [], requestBody, responses }) {
  const query = parameters
    .filter((parameter) => parameter.in === "query")
    // The client leaves a null out of the query.
    .map(({ name, schema }) => [name, { anyOf: [schema, { type: "null" }] }]);
  const typesIn = ({ content }) =>
    content ? Object.values(content).map(({ schema = {} }) => typeOf(schema)) : ["null"];
  const replies = Object.entries(responses).filter(([status]) => status.startsWith("2"));
  return `{
    query: ${typeNamed("object", { properties: Object.fromEntries(query), additionalProperties: false })};
    body: ${requestBody ? union(typesIn(requestBody)) : "{ [name: string]: never }"};
    reply: ${union(replies.flatMap(([, reply]) => typesIn(reply)))};
  }`;
}

function declarations({ components, paths }) {
  const schemas = Object.entries(components.schemas).map(([name, schema]) =>
    WHOLE.test(name)
      ? `type ${name} = Required<${typeOf(schema)}>;`
      : `type ${name} = ${typeOf(schema)};`,
  );
  const methods = ["get", "post", "put", "patch", "delete"].map((method) => {
    const routes = Object.entries(paths)
      .filter(([, operations]) => operations[method])
      .map(([path, operations]) => `  "${path}": ${routeOf(operations[method])};`);
    return `${method}: {\n${routes.join("\n")}\n};`;
  });
  return ["declare namespace Api {", ...schemas, "interface Routes {", ...methods, "}", "}\n"];
}

const spec = readFileSync(SPEC, "utf8");
const sources = createHash("sha256")
  .update(spec)
  .update(readFileSync(new URL(import.meta.url)));
const heading = `// Made by \`npm run types\` from openapi.yaml (${sources.digest("hex")}).`;
if (!existsSync(TYPES) || !readFileSync(TYPES, "utf8").startsWith(heading)) {
  writeFileSync(TYPES, [heading, ...declarations(parse(spec))].join("\n"));
}
