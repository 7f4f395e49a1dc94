// Makes the extension one file, and puts beside it the licences of all that went in.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

await build({
    entryPoints: ["src/extension.ts"],
    outdir: "out",
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
});

// From the lock file, because a package may come with others already bundled into it.
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
const folders = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
let licences = readFileSync("LICENSE", "utf8");
for (const folder of folders) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) {
        throw new Error(`${folder} has no licence`);
    }
    licences += `\n==== ${folder.split("node_modules/").pop()} ====\n\n`;
    licences += readFileSync(`${folder}/${file}`, "utf8");
}
writeFileSync("out/LICENSES.txt", licences);
