// Gathers a library's modules into one file. Standard input is a module that exports what is wanted.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [checkout = "", outfile] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(join(checkout, "package.json"))("esbuild");

await esbuild.build({
  stdin: { contents: readFileSync(0, "utf8"), resolveDir: checkout },
  absWorkingDir: checkout,
  bundle: true,
  format: "esm",
  outfile,
});
