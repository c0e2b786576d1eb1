// Makes a function of a Node program. Every line keeps its number.

import { type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { full } from "acorn-walk";

/** The global that each turn of each loop calls, so that a run can end without losing its worker. */
export const GUARD = "gridfall$guard";

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

export interface Rewritten {
  text: string;
  isModule: boolean;
  /** A piece of it that the judge's Node cannot parse. */
  newerSyntax?: string;
}

/** Throws a `SyntaxError` that says where. */
export function asFunction(source: string): Rewritten {
  const tree = parseEitherWay(source);
  let newerSyntax: string | undefined;
  const edits: [start: number, end: number, text: string][] = [];
  const replace = (node: Node, text: string) => {
    const breaks = source.slice(node.start, node.end).replace(/[^\n]/g, "");
    edits.push([node.start, node.end, text + breaks]);
  };
  full(tree, (node) => {
    if (LOOP.test(node.type)) {
      const { start, end }: Node = Reflect.get(node, "body");
      edits.push([start, start, `{${GUARD}();`], [end, end, "}"]);
    } else if (node.type === "ImportDeclaration") {
      replace(node, asRequire(node));
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      replace(node, "({ url: __filename, dirname: __dirname })");
    } else if (node.type === "ExportNamedDeclaration") {
      edits.push([node.start, node.declaration?.start ?? node.end, ""]);
    } else if (node.type === "Literal" && node.regex?.flags.includes("v")) {
      newerSyntax ??= `/${node.regex.flags}`;
    } else if (node.type === "VariableDeclaration" && node.kind.endsWith("using")) {
      newerSyntax ??= "using";
    }
  });
  let text = source.replace(/^#!/, "//");
  for (const [start, end, replacement] of edits.sort((a, b) => b[0] - a[0] || b[1] - a[1])) {
    text = text.slice(0, start) + replacement + text.slice(end);
  }
  // A module may declare the names that a script is given.
  const isModule = tree.sourceType === "module";
  const body = isModule ? `"use strict"; return (async () => {${text}\n})()` : text;
  text = `(function (exports, require, module, __filename, __dirname) {${body}\n})`;
  return { text, isModule, newerSyntax };
}

function parseEitherWay(source: string): Program {
  const ecmaVersion = "latest";
  try {
    return parse(source, { ecmaVersion, allowReturnOutsideFunction: true });
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) throw error;
    return parse(source, { ecmaVersion, sourceType: "module" });
  }
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `gridfall$require(${source.raw})`;
  const bindings = specifiers.map((it) => {
    const isNamed = it.type === "ImportSpecifier" && it.imported.type === "Identifier";
    const member = isNamed ? `.${Reflect.get(it.imported, "name")}` : "";
    return `const ${it.local.name} = ${module}${member};`;
  });
  return bindings.join("");
}
