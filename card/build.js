/** Build the bundle. With `--check`, fail unless the committed one is the same. */

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const FOLDER = "../custom_components/weatherglass/www";
const MOST_GZIPPED_BYTES = 60_000;

const { outputFiles, metafile } = await build({
  entryPoints: ["src/index.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  banner: { js: "/*! Built from card/. The bundled libraries' licences are in LICENSES.txt. */" },
  metafile: true,
  write: false,
});
const bundle = outputFiles[0].text;

const libraries = Object.entries(Object.values(metafile.outputs)[0].inputs)
  .filter(([, { bytesInOutput }]) => bytesInOutput)
  .flatMap(([path]) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
const licences = [...new Set(libraries)].sort().map((name) => {
  const text = readFileSync(`node_modules/${name}/LICENSE`, "utf8").replaceAll("\r", "");
  return `== ${name} ==\n\n${text.trim()}\n`;
});

const files = { "weatherglass-card.js": bundle, "LICENSES.txt": licences.join("\n") };
for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`${FOLDER}/${name}`, text);
  } else if (readFileSync(`${FOLDER}/${name}`, "utf8") !== text) {
    console.error(`${name} differs from its source. Run scripts/card build.`);
    process.exitCode = 1;
  }
}

const size = gzipSync(bundle).length;
console.log(`The bundle is ${size} bytes gzipped, of at most ${MOST_GZIPPED_BYTES}.`);
if (size > MOST_GZIPPED_BYTES) process.exitCode = 1;
