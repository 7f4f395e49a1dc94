// Makes the extension one file, and puts beside it the licences of all that went in.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
    entryPoints: ["src/extension.ts"],
    outdir: "out",
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
    metafile: true,
});

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const folders = new Set(Object.keys(metafile.inputs).flatMap((file) => packageFolder.exec(file)?.[0] ?? []));
let licences = readFileSync("LICENSE", "utf8");
for (const folder of [...folders].sort()) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) {
        throw new Error(`${folder} has no licence`);
    }
    licences += `\n==== ${folder.split("node_modules/").pop()} ====\n\n`;
    licences += readFileSync(`${folder}/${file}`, "utf8");
}
writeFileSync("out/LICENSES.txt", licences);
