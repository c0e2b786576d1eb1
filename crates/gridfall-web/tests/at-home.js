// Java's flow, as its page tells a user to follow it.

import { exec } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

/** Downloads RunAll.java, runs it in a folder that has the source, and gives what it wrote. */
export async function runAtHome(tab, judge, file, source) {
  await tab.choose("judge", judge);
  await tab.choose("language", "Java");
  await tab.run(() => {
    window.downloaded = null;
    URL.createObjectURL = (blob) => void Object.assign(window, { downloaded: blob });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click("#download");
  const runAll = await tab.until(() => tab.run(() => window.downloaded?.text()));

  const folder = fs.mkdtempSync(path.join(tmpdir(), "gridfall-"));
  try {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), source);
    fs.writeFileSync(path.join(folder, "RunAll.java"), runAll);
    await promisify(exec)(`set -e\n${await tab.text("#java-command")}`, { cwd: folder });
    return fs.readFileSync(path.join(folder, "gridfall-outputs.txt"), "utf8");
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
