// A report: the verdict and its cause first, then the right play, then all else that was said.

import { fill } from "./data.js";
import { button, clamp, html, prose } from "./dom.js";
import { Player } from "./player.js";

/** @import { Failure, Marked, Report, Words } from "./data.js" */
/** @import { Children } from "./dom.js" */
/** @import { Options, Position } from "./mount.js" */

/** How long a button says that it has copied, in milliseconds. */
const COPIED_FOR = 2000;

export class ReportView {
  /**
   * @param {Report} report
   * @param {Words} words
   * @param {Options} options
   */
  constructor(report, words, options) {
    this.report = report;
    this.words = words;
    this.options = options;
    /** @type {Player | undefined} */
    this.player = undefined;
    this.case = -1;
    const names = (report.failure?.replays ?? []).map((_, n) =>
      fill(words.case, { number: n + 1 }),
    );
    const cases = names.map((name) => html("option", {}, [name]));
    this.chooser = html("select", { "aria-label": words.player }, cases);
    this.chooser.addEventListener("change", () => this.go({ case: this.chooser.selectedIndex }));
    this.theatre = html("div", { class: "theatre" }, [cases.length > 1 && this.chooser]);

    const { tone, subject, headline, refusals, details, notes, failure } = report;
    const { first = [], later = [] } = failure ? partsOf(failure, report.verdict, words) : {};
    const lead = html("div", { class: `lead card ${tone}` }, [
      html("p", { class: "subject" }, [subject]),
      html("h2", {}, [headline]),
      ...first,
      ...refusals.map((text) => headed([words["to-change"], text])),
      ...paragraphs(details),
    ]);
    const rest = [...later, notes.length > 0 && section(words.notes, paragraphs(notes))];
    this.element = html("div", { class: cases.length ? "report" : "report alone" }, [
      html("div", { class: "first-screen" }, [lead, cases.length > 0 && this.theatre]),
      rest.some(Boolean) && html("div", { class: "rest card" }, rest),
    ]);
  }

  /**
   * A wrong board opens beside the right one, at the end. Anything else opens at the start.
   * @param {Position} position
   */
  go({ case: asked, frame }) {
    const { failure } = this.report;
    if (!failure?.replays.length) return;
    const { replays, printed } = failure;
    const shown = clamp(asked ?? failure.case, replays.length - 1);
    if (shown !== this.case) {
      this.case = this.chooser.selectedIndex = shown;
      this.player?.destroy();
      this.player = new Player(replays[shown], this.words, {
        printed,
        onFrame: (frame) =>
          this.options.onMove?.(replays.length > 1 ? { case: shown, frame } : { frame }),
        onCell: this.options.onCell,
      });
      this.theatre.append(this.player.element);
    }
    this.player?.show(frame ?? (printed ? this.player.last : 0));
  }

  /** Scrolls a long comparison to its first mark. It has to be on the page for that. */
  revealFirstMark() {
    const mark = this.element.querySelector("mark");
    const box = mark?.closest(".scrolls");
    if (!mark || !box) return;
    const depth = mark.getBoundingClientRect().top - box.getBoundingClientRect().top;
    box.scrollTop += depth - box.clientHeight / 2;
  }
}

/**
 * What goes on the first screen, with the cause at its head, and what goes below the replay.
 * @param {Failure} failure
 * @param {string} verdict
 * @param {Words} words
 * @returns {{first: Children, later: Children}}
 */
function partsOf(failure, verdict, words) {
  const { ending, cause, evidence, rightPlay, conduct, input, errors } = failure;
  const isCrash = verdict === "runtime-error";
  // What a program had printed by the time that it was stopped says nothing.
  const wasStopped = !isCrash && verdict !== "wrong-answer";
  const outputs = compared(failure, wasStopped, words);
  const stderr =
    errors.length > 0 && section(words.errors, [scrolling(words.errors, errors.join("\n"))]);
  // A wrong board stands beside the right one in the player.
  const isOutputTelling = !failure.printed && !wasStopped;
  const result = isCrash && stderr ? stderr : isOutputTelling && outputs;
  return {
    first: [
      ending && html("p", {}, prose(ending)),
      cause && headed(cause),
      evidence && html("p", {}, prose(evidence)),
      result,
    ],
    later: [
      rightPlay && section(words["right-play"], paragraphs([rightPlay])),
      copyable(conduct, input, words),
      ...[outputs, stderr].filter((part) => part !== result),
    ],
  };
}

/** @param {[string, string]} heading And the text that follows it. */
function headed([heading, text]) {
  return html("p", {}, [html("strong", {}, [heading]), " ", ...prose(text)]);
}

/**
 * What follows the first line of a text is quoted, as from a compiler, and keeps its layout.
 * @param {string[]} texts
 */
export function paragraphs(texts) {
  return texts.flatMap((text) => {
    const [first, ...quoted] = text.split("\n");
    const sentence = html("p", {}, prose(first));
    return quoted.length ? [sentence, scrolling(first, quoted.join("\n"))] : [sentence];
  });
}

/**
 * @param {string} title
 * @param {Children} children
 */
function section(title, children) {
  return html("section", {}, [html("h3", {}, [title]), ...children]);
}

/**
 * Text in a box that the keyboard can reach and scroll.
 * @param {string} label
 * @param {Node | string} content
 */
function scrolling(label, content) {
  const region = { class: "scrolls", tabindex: 0, role: "group", "aria-label": label };
  return html(typeof content === "string" ? "pre" : "div", region, [content]);
}

/**
 * @param {string} conduct
 * @param {string} input
 * @param {Words} words
 */
function copyable(conduct, input, words) {
  const text = scrolling(words.input, input);
  const copy = button("copy", words.copy, async () => {
    try {
      await navigator.clipboard.writeText(input);
      copy.textContent = words.copied;
    } catch {
      // A page that came by plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(text);
      copy.textContent = words["copy-failed"];
    }
    setTimeout(() => copy.replaceChildren(words.copy), COPIED_FOR);
  });
  copy.ariaLive = "polite";
  return html("section", { class: "input" }, [html("h3", {}, [conduct]), copy, text]);
}

/**
 * @param {Failure} failure
 * @param {boolean} wasStopped
 * @param {Words} words
 */
function compared({ difference: { rows, isCutShort } }, wasStopped, words) {
  const isSilent = rows.every(({ actual }) => actual.length === 0);
  /** @type {(name: string, runs: Marked) => HTMLElement} */
  const cell = (name, runs) =>
    html(
      "td",
      { class: name },
      runs.map(([text, isWrong]) => (isWrong && !wasStopped ? html("mark", {}, [text]) : text)),
    );
  const lines = rows.map(({ expected, actual }, n) =>
    html("tr", {}, [
      cell("expected", expected),
      isSilent && n === 0
        ? cell("silent", [[wasStopped ? words.stopped : words.nothing, false]])
        : cell("actual", actual),
    ]),
  );
  const headings = [words.expected, words.printed].map((it) => html("th", { scope: "col" }, [it]));
  const table = html("table", {}, [
    html("thead", {}, [html("tr", {}, headings)]),
    html("tbody", {}, lines),
  ]);
  return html("section", { class: "outputs" }, [
    scrolling(`${words.expected}, ${words.printed}`, table),
    isCutShort && html("p", { class: "aside" }, [words["cut-short"]]),
  ]);
}
