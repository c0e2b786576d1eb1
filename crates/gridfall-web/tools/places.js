import path from "node:path";
import { fileURLToPath } from "node:url";

export const CRATE = fileURLToPath(new URL("..", import.meta.url));
export const TARGET = path.join(CRATE, "../../target");
export const SITE = path.join(TARGET, "playground");
