// Find texts that a player would read in English whatever their language.
//
//     npm run texts -- [--marked] [FILE or FOLDER ...]
//
// A string counts as text if it looks like prose, or stands where a page shows it. One that is not
// for players takes the comment `// untranslated: why`, on its line or on the line above.
// `--marked` also prints each string that is marked.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";

const CLIENT = "service/web/static";
/** How many of each function's first arguments are the text that it translates. */
const MARKERS = { t: 1, th: 1, tc: 2, tn: 2 };
/** Functions that show their first argument, and attributes that are shown or read aloud. */
const SHOWING = /^(button|linkButton|submitButton|field|checkbox|ask|tell|toast|show)$/;
const SHOWN = /^(aria-label|aria-description|aria-roledescription|title|placeholder|alt)$/;
/** Functions whose first argument is a selector or a name, or is read only by programmers. */
const TECHNICAL =
  /^(h|querySelector(All)?|closest|matches|matchMedia|get|getAll|has|\w*Error|warn|error)$/;
/** A capitalised word, two words, or a word beside a part that is put in. */
const PROSE =
  /(^|[\s“"(])[A-Z][a-z'-]+([\s.,:;!?…”)]|$)|[a-z]{2},? [a-z]|\0 [a-z]{2}|[a-z]{2}:? \0/;
const WORD = /[a-z]{2}/i;

const nameOf = (node) => node.name ?? node.property?.name ?? node.value;
const isCall = (node) => node.type === "CallExpression" || node.type === "NewExpression";

/** A string's text, with \0 for each part that a template puts in. */
function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map((one) => one.value.cooked).join("\0");
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** Whether the value of `node` may become that of `parent`, or a part of it. */
function isPassedOn(node, parent) {
  if (parent.type === "ConditionalExpression") return node !== parent.test;
  if (parent.type === "BinaryExpression") return parent.operator === "+";
  return ["LogicalExpression", "ArrayExpression", "TemplateLiteral"].includes(parent.type);
}

/** "shown", "technical", or undefined if the place of the last of `path` does not tell. */
function useOf(path) {
  const [node, parent] = path.toReversed();
  if (isPassedOn(node, parent)) return useOf(path.slice(0, -1));
  if (["BinaryExpression", "SwitchCase", "ImportDeclaration"].includes(parent.type))
    return "technical";
  if (parent.type === "Property") {
    const call = path.at(-4);
    const isPart = isCall(call) && Object.hasOwn(MARKERS, nameOf(call.callee));
    return isPart || SHOWN.test(nameOf(parent.key)) ? "shown" : undefined;
  }
  if (!isCall(parent)) return undefined;
  const [name, place] = [nameOf(parent.callee), parent.arguments.indexOf(node)];
  if (name === "h" && parent.arguments[0].value === "code") return "technical";
  if (place === 0 && TECHNICAL.test(name)) return "technical";
  return (place === 0 ? SHOWING.test(name) : place > 0 && name === "h") ? "shown" : undefined;
}

function examine(source) {
  const [faults, marked, excused] = [[], new Set(), new Set()];
  function onComment(_isBlock, text, _start, _end, { line }) {
    if (/^ untranslated: \S/.test(text)) excused.add(line).add(line + 1);
  }
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true, onComment };
  fullAncestor(parse(source, options), (node, _state, path) => {
    if (isCall(node) && Object.hasOwn(MARKERS, node.callee.name)) {
      for (const given of node.arguments.slice(0, MARKERS[node.callee.name])) {
        if (given.type === "Literal") marked.add(given);
        else faults.push([node, `${node.callee.name}() needs a plain string, to be extracted`]);
      }
    }
    const text = textOf(node);
    if (text === undefined) return;
    const use = useOf(path);
    if (use !== "technical" && (use === "shown" ? WORD : PROSE).test(text)) {
      faults.push([node, `unmarked text "${text.replaceAll("\0", "{…}")}"`]);
    }
  });
  const unexcused = faults
    .filter(([node]) => !marked.has(node) && !excused.has(node.loc.start.line))
    .map(([node, fault]) => `${node.loc.start.line}: ${fault}`);
  return { faults: unexcused, texts: [...marked].map((node) => node.value) };
}

function modulesIn(path) {
  if (!statSync(path).isDirectory()) return path.endsWith(".js") ? [path] : [];
  return readdirSync(path).flatMap((name) => modulesIn(join(path, name)));
}

const { values, positionals } = parseArgs({
  options: { marked: { type: "boolean" } },
  allowPositionals: true,
});
for (const file of (positionals.length ? positionals : [CLIENT]).flatMap(modulesIn)) {
  const { faults, texts } = examine(readFileSync(file, "utf8"));
  for (const fault of faults) console.error(`${file}:${fault}`);
  if (faults.length) process.exitCode = 1;
  if (values.marked) for (const text of texts) console.log(JSON.stringify(text));
}
