// What a user does in one tab of the playground, in any browser. Clicks and keys are real ones.

import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Window The little that a driver has to be able to do.
 * @property {(address: string) => Promise<void>} goto
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<void>} clickAt
 * @property {(keys: string[]) => Promise<void>} press All of them together.
 * @property {() => Promise<Buffer>} screenshot
 *
 * @typedef {object} Visitor Somebody with storage of their own.
 * @property {string[]} requests The addresses asked for, where the driver can tell.
 * @property {() => Promise<Window>} newWindow
 * @property {() => Promise<void>} leave
 *
 * @typedef {object} Driver
 * @property {(device?: object) => Promise<Visitor>} newVisitor
 * @property {() => Promise<void>} quit
 */

/** No test is timed. This only ends a wait for what will never come. */
const PATIENCE_MILLIS = Number(process.env.GRIDFALL_PATIENCE ?? 600) * 1000;

export class Tab {
  /**
   * @param {Window} window
   * @param {string} address The site's.
   */
  constructor(window, address) {
    this.window = window;
    this.address = address;
  }

  /**
   * Calls a function in the page.
   * @param {(...values: any[]) => unknown} action
   * @param {unknown[]} values
   */
  run(action, ...values) {
    return this.window.evaluate(`(${action})(...${JSON.stringify(values)})`);
  }

  /**
   * Asks until there is an answer that is wanted, and gives it.
   * @param {() => Promise<any>} ask
   * @param {(value: any) => unknown} isWanted
   * @param {unknown} what
   */
  async until(ask, isWanted = Boolean, what = ask) {
    const started = Date.now();
    for (let pause = 10; ; pause = Math.min(pause * 1.5, 250)) {
      const value = await ask();
      if (isWanted(value)) return value;
      const trouble = await this.run(() => Reflect.get(window, "troubles")?.join());
      if (trouble) throw new Error(trouble);
      if (Date.now() > started + PATIENCE_MILLIS) throw new Error(`never ${what}, but ${value}`);
      await sleep(pause);
    }
  }

  /** Loads the page afresh, as a reload does. */
  async visit(fragment = "") {
    await this.window.goto(`${this.address}licences.txt`);
    await this.window.goto(this.address + fragment);
    await this.run(() => {
      /** @type {string[]} */
      const troubles = [];
      Object.assign(window, { troubles });
      addEventListener("error", ({ message }) => troubles.push(message));
      addEventListener("unhandledrejection", ({ reason }) => troubles.push(String(reason)));
    });
    await this.until(() => this.count("body.ready"));
  }

  async reload() {
    await this.visit(await this.run(() => location.hash));
  }

  /**
   * The text of each match that is not hidden. An editor's is its document, if that is short.
   * @param {string} selector
   * @returns {Promise<string[]>}
   */
  texts(selector) {
    return this.run((selector) => {
      const shown = [...document.querySelectorAll(selector)].filter((node) =>
        node.checkVisibility(),
      );
      return shown.map((node) => {
        if (node.matches("textarea")) return node.value;
        // biome-ignore lint/performance/useDomNodeTextContent: only what a user sees is wanted.
        if (!node.matches(".editor")) return node.innerText;
        const lines = [...node.querySelectorAll(".cm-line:not(:has(.cm-placeholder))")];
        return lines.map((line) => line.textContent).join("\n");
      });
    }, selector);
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.texts(selector)).join("\n");
  }

  /** @param {string} selector */
  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /**
   * Waits for a text: for exactly a string, or for a match of a pattern.
   * @param {string} selector
   * @param {string | RegExp} wanted
   */
  shows(selector, wanted = /./) {
    const fits = (/** @type {string} */ text) =>
      typeof wanted === "string" ? text.trimEnd() === wanted.trimEnd() : wanted.test(text);
    return this.until(() => this.text(selector), fits, `${wanted} in ${selector}`);
  }

  /**
   * Clicks the middle of the first match, once that keeps still and nothing covers it.
   * @param {string} selector
   */
  async click(selector) {
    const aim = async (/** @type {string} */ selector) => {
      const node = document.querySelector(selector);
      if (!node || node.matches(":disabled")) return null;
      node.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      const { x, y, width, height } = node.getBoundingClientRect();
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const middle = [x + width / 2, y + height / 2];
      const isFree = node.contains(document.elementFromPoint(middle[0], middle[1]));
      return isFree && node.getBoundingClientRect().y === y ? middle : null;
    };
    const [x, y] = await this.until(() => this.run(aim, selector), Boolean, `reached ${selector}`);
    await this.window.clickAt(x, y);
  }

  /** @param {string} selector */
  focus(selector) {
    return this.run((selector) => document.querySelector(selector).focus(), selector);
  }

  /** @param {string[]} chords Each as in `Control+z`. */
  async press(...chords) {
    for (const chord of chords) await this.window.press(chord.split("+"));
  }

  /**
   * Clicks a radio button.
   * @param {"judge" | "tab" | "language" | "brush"} group
   * @param {string} value
   */
  choose(group, value) {
    return this.click(`input[name=${group}][value="${value}"]`);
  }

  /**
   * @param {string} selector A menu's.
   * @param {number} index
   */
  select(selector, index) {
    const select = (/** @type {string} */ selector, /** @type {number} */ selectedIndex) => {
      const menu = document.querySelector(selector);
      if (menu) Object.assign(menu, { selectedIndex }).dispatchEvent(new Event("change"));
    };
    return this.run(select, selector, index);
  }

  /**
   * Selects all of an editor, and pastes.
   * @param {string} editor
   * @param {string} text
   */
  async paste(editor, text) {
    await this.focus(`${editor} .cm-content`);
    await this.press("Control+a");
    await this.run((text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      Object.assign(event, { clipboardData: { getData: () => text } });
      document.activeElement?.dispatchEvent(event);
    }, text);
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string | Buffer} content
   */
  drop(name, content) {
    const drop = (/** @type {string} */ name, /** @type {string} */ base64) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const dataTransfer = { files: [new File([bytes], name)] };
      dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer }));
    };
    return this.run(drop, name, Buffer.from(content).toString("base64"));
  }

  /**
   * @param {string} name
   * @param {string | Buffer} source
   */
  async openSource(name, source) {
    await this.drop(name, source);
    await this.shows("#source-name", name);
  }

  /** Presses the button, and gives the words of the result. */
  async check() {
    await this.run(() => document.getElementById("result")?.replaceChildren());
    await this.click("#start");
    return this.shows("#result");
  }
}
