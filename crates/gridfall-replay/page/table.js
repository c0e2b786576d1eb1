// A table, such as a study group's index.

import { html, prose } from "./dom.js";
import { paragraphs } from "./report.js";

/** @import { Table } from "./data.js" */

/** @param {Table} table */
export function tableView({ title, notes, headings, rows }) {
  const head = html(
    "tr",
    {},
    headings.map((it) => html("th", { scope: "col" }, [it])),
  );
  const body = rows.map((row) => {
    const cells = row.map(({ text, detail, link, tone }, n) => {
      const content = link === null ? text : html("a", { href: addressOf(link) }, [text]);
      if (n === 0) return html("th", { class: tone, scope: "row" }, [content]);
      return html("td", { class: tone }, [content, detail && html("small", {}, prose(detail))]);
    });
    return html("tr", {}, cells);
  });
  const table = html("table", {}, [html("thead", {}, [head]), html("tbody", {}, body)]);
  return html("div", { class: "index card" }, [
    html("h2", {}, [title]),
    html("div", { class: "wide", tabindex: 0, role: "group", "aria-label": title }, [table]),
    ...paragraphs(notes),
  ]);
}

/**
 * Whatever a file is called, its address leads to that file and nowhere else.
 * @param {string} path
 */
function addressOf(path) {
  return `./${path.split("/").map(encodeURIComponent).join("/")}`;
}
