// Files that the bundler gives as text, and one that Pyodide has no types for.

declare module "*.ftl" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: Required<import("pyodide").PyodideConfig>["createPyodideModule"];
  export default create;
}
