// Rewrites styles and scripts for the browsers in .browserslistrc, and minifies them.
// Standard input is a JSON object: {the file to write: its source}. Each script is bundled with
// what it imports, in chunks beside it, so that what is imported on demand still loads on demand.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";

const [checkout = ""] = process.argv.slice(2);
const require = createRequire(join(checkout, "package.json"));
/** @type {typeof import("browserslist")} */
const browserslist = require("browserslist");
/** @type {typeof import("esbuild")} */
const esbuild = require("esbuild");
/** @type {typeof import("lightningcss")} */
const lightningcss = require("lightningcss");

/** The oldest of each browser, with a byte each for its major, minor and patch version. */
const oldest = (/** @type {string} */ env) =>
  lightningcss.browserslistToTargets(
    browserslist(undefined, { path: join(checkout, "site-overrides"), env }),
  );
const reading = oldest("reading");
const playing = Object.entries(oldest("playing")).map(
  ([name, version]) => `${name.replace("_saf", "")}${version >> 16}.${(version >> 8) & 255}`,
);

/** @type {(source: string, target: string) => void} */
function lowerStyle(source, target) {
  const options = { filename: source, code: readFileSync(source), targets: reading, minify: true };
  try {
    writeFileSync(target, lightningcss.transform(options).code);
  } catch (error) {
    const { loc, message } = /** @type {Error & {loc?: {line: number}}} */ (error);
    throw new Error(`${source}:${loc?.line}: ${message}`);
  }
}

/** @type {import("esbuild").Plugin} Libraries are packed apart, as they seldom change. */
const vendor = {
  name: "vendor",
  setup: (build) =>
    build.onResolve({ filter: /^\.\..*\/vendor\// }, ({ path }) => ({
      path: `../vendor/${basename(path)}`,
      external: true,
    })),
};

/** @type {(source: string, target: string) => Promise<void>} */
async function lowerScript(source, target) {
  const name = basename(target, ".js");
  // Names are kept, so that a visitor's report of an error can be read without the map.
  const { outputFiles } = await esbuild.build({
    entryPoints: { [name]: source },
    outdir: dirname(source), // So that the maps name no folder of this computer.
    write: false,
    chunkNames: `${name}-[name]-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    plugins: [vendor],
    target: playing,
    charset: "utf8",
    minifySyntax: true,
    minifyWhitespace: true,
    sourcemap: true,
    logLevel: "silent",
  });
  for (const it of outputFiles)
    writeFileSync(join(dirname(target), basename(it.path)), it.contents);
}

try {
  for (const [target, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
    mkdirSync(dirname(target), { recursive: true });
    await (target.endsWith(".css") ? lowerStyle : lowerScript)(source, target);
  }
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
