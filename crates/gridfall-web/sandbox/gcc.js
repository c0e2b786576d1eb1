// What the judges' GCC makes of a C++ source's names. Its library and Clang's declare different
// names in the same header, so each compiles sources that the other does not.

/**
 * @typedef {Record<string, string>} Names Names, by a digit for each header: 1 if it has them.
 * @typedef {{std: Names, global: Names}} Scopes
 * @typedef {{headers: string, 14: Scopes, 17: Scopes}} Table What `tools/gcc-names.js` writes.
 */

const HEADERS = {
  "string.h": "memset memcpy memmove memcmp strlen strcpy strcmp",
  "stdio.h": "printf scanf puts getchar putchar freopen setbuf",
  "stdlib.h": "abs exit malloc calloc free qsort atoi",
  "limits.h": "INT_MAX INT_MIN LLONG_MAX",
  "stdbool.h": "bool true false",
  "math.h": "sqrt pow",
  "assert.h": "assert",
  algorithm: `sort stable_sort min max min_element max_element fill fill_n copy reverse find count
    count_if remove unique next_permutation any_of all_of`,
  numeric: "accumulate iota",
  string: "string to_string stoi getline",
  tuple: "tuple tie make_tuple",
  vector: "vector",
};
/** The names that solutions use without their header. The command refuses that, and runs them. */
export const NEEDS_HEADER = new Map(
  Object.entries(HEADERS).flatMap(([header, names]) =>
    names.split(/\s+/).map((name) => /** @type {const} */ ([name, header])),
  ),
);

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const CONDITIONAL = /^[ \t]*#\s*if[\s\S]*?^[ \t]*#\s*endif/gm;
const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;

export class GccView {
  /**
   * @param {Table} table
   * @param {string} source
   * @param {string} standard Later standards have every name of C++17.
   */
  constructor(table, source, standard) {
    const included = Array.from(source.matchAll(/^[ \t]*#\s*include\s*[<"](.+?)[>"]/gm));
    const places = included.map(([, header]) => table.headers.split(" ").indexOf(header));
    /** Whether the table has every header. If not, GCC may have more names than are known. */
    this.isComplete = !places.includes(-1);
    /** @param {Names} names */
    const declared = (names) => {
      const groups = Object.entries(names);
      const had = groups.filter(([digits]) => places.some((place) => digits[place] === "1"));
      return new Set(had.flatMap(([, group]) => group.split(" ")));
    };
    const scopes = table[standard.endsWith("14") ? 14 : 17];
    this.std = declared(scopes.std);
    this.global = declared(scopes.global);
    /** The names that some header has. */
    this.known = new Set(Object.values(scopes.std).join(" ").split(" "));
    /** What is compiled whichever macros are defined. */
    this.code = source.replace(COMMENT_OR_STRING, " ").replace(CONDITIONAL, "");
    this.variables = globalVariables(this.code);
  }

  /** @param {string} name */
  has(name) {
    return this.std.has(name) || this.global.has(name);
  }

  /** Declarations that clash with the source's global variables just where GCC's library does. */
  rivals() {
    const opensStd = /\busing\s+namespace\s+std\b/.test(outermost(this.code));
    const lines = this.variables.map((name) => {
      if (this.global.has(name)) return `void ${name}(struct declared_by_gcc *);\n`;
      return opensStd && this.std.has(name) ? `namespace gcc_std { extern int ${name}; }\n` : "";
    });
    return `${lines.join("")}namespace gcc_std {}\nusing namespace gcc_std;\n`;
  }

  /** The names that the source uses and that neither it nor, with GCC, its headers declare. */
  undeclared() {
    const code = this.code.replace(/^[ \t]*#\s*include.*/gm, "");
    const isMissing = (/** @type {string} */ name) => {
      const after = /^[A-Z]/.test(name)
        ? "\\b"
        : /^(vector|tuple)$/.test(name)
          ? "\\s*<"
          : "\\s*\\(";
      const use = new RegExp(`(?<![\\w.]|->)${name}${after}`);
      const declaration = new RegExp(
        `(\\w(?<!\\b(return|else|const))\\s+|\\w\\s*[*&>]+\\s*)${name}\\b(?!\\s*<)`,
      );
      return (
        !this.has(name) &&
        use.test(code) &&
        !declaration.test(code) &&
        !this.variables.includes(name)
      );
    };
    return this.isComplete ? [...NEEDS_HEADER.keys()].filter(isMissing) : [];
  }
}

/**
 * The code outside all brackets, which are left empty.
 * @param {string} code
 */
function outermost(code) {
  let depth = 0;
  return code.replace(DIRECTIVE, "").replace(/[({[]|[)}\]]|[^(){}[\]]+/g, (part) => {
    if (")}]".includes(part)) depth--;
    const kept = depth === 0 ? part : "";
    if ("({[".includes(part)) depth++;
    return kept;
  });
}

/** @param {string} code */
function globalVariables(code) {
  const statements = outermost(code).split(";");
  const definitions = statements.filter(
    (text) => !/\b(using|typedef|extern|template)\b/.test(text),
  );
  return definitions.flatMap((statement) => {
    const plain = statement.replace(/<[\w\s,:<*]*>+/g, " ").replace(/=[^,]*/g, "");
    const names = plain.matchAll(
      /(?<=[\w}]\s+|[},*&]\s*)\b(?<!\b(?:struct|class)\s+)\w+(?=\s*(\[|,|$))/g,
    );
    return Array.from(names, ([name]) => name);
  });
}
