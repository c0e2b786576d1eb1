import type { Language } from "../workers/protocol.ts";

/** Each one's name, its files' endings, and what gives a source away. The first that fits wins. */
export const LANGUAGES: Record<Language, { name: string; endings: string[]; signs: RegExp }> = {
  Cpp: {
    name: "C++",
    endings: ["cpp", "cc", "cxx", "c++"],
    signs: /^\s*(#\s*include\s*<(\w+|bits.*)>|using namespace)/m,
  },
  C: { name: "C", endings: ["c"], signs: /^\s*#\s*include\s*[<"]/m },
  Java: { name: "Java", endings: ["java"], signs: /\bstatic\s+void\s+main\b|^import java\./m },
  JavaScript: {
    name: "JavaScript",
    endings: ["js", "cjs", "mjs"],
    signs: /\brequire\s*\(|\bconsole\.log\b|\bprocess\.std/,
  },
  Python: { name: "Python", endings: ["py"], signs: /\b(print|input)\s*\(|\bsys\.std/ },
};

const ALL = Object.keys(LANGUAGES) as Language[];

export function languageNamed(name: string | null): Language | undefined {
  return ALL.find((language) => language === name);
}

export function languageOfFile(name: string): Language | undefined {
  const ending = name.toLowerCase().replace(/.*\./, "");
  return ALL.find((language) => LANGUAGES[language].endings.includes(ending));
}

/**
 * Far more solutions with only C's headers are C++ than C, so C has to have been chosen. Where the
 * guess does not compile, the sandbox tries the other.
 */
export function languageOfText(text: string, chosen: Language): Language {
  const guess = ALL.find((language) => LANGUAGES[language].signs.test(text)) ?? chosen;
  return guess === "C" && chosen !== "C" ? "Cpp" : guess;
}
