// Finds the `wolfling` program, or helps the author to.
import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import * as path from "node:path";
import { promisify } from "node:util";
import { ConfigurationTarget, l10n, window, workspace } from "vscode";

const programName = process.platform === "win32" ? "wolfling.exe" : "wolfling";

// Only a full path will do: another could lead to a program inside a downloaded game.
function isProgram(file: string): boolean {
    try {
        accessSync(file, constants.X_OK);
        return path.isAbsolute(file) && statSync(file).isFile();
    } catch {
        return false;
    }
}

// Windows puts quotes around a path that is copied, and allows them in PATH.
function unquoted(text: string): string {
    return text.trim().replace(/^"(.*)"$/, "$1");
}

// An older Wolfling, or the player that stands beside it, would fail in words that give no cure.
function hasServer(program: string): Promise<boolean> {
    return promisify(execFile)(program, ["lsp", "--help"], { cwd: path.dirname(program), timeout: 30_000 }).then(
        ({ stdout }) => stdout.includes("wolfling lsp"),
        () => false,
    );
}

async function askForProgram(trouble: string): Promise<void> {
    const cure = l10n.t("Choose the program {0}, in the folder where you put Wolfling.", programName);
    const title = l10n.t("Choose the Program");
    if (await window.showErrorMessage(`${trouble} ${cure}`, title)) {
        const [chosen] = (await window.showOpenDialog({ title })) ?? [];
        if (chosen) {
            await workspace.getConfiguration("wolfling").update("path", chosen.fsPath, ConfigurationTarget.Global);
        }
    }
}

/** The program's full path. If there is none, the author is told how to mend that. */
export async function findProgram(): Promise<string | undefined> {
    const setting = unquoted(workspace.getConfiguration("wolfling").get<string | null>("path") ?? "");
    const folders = setting ? [setting] : (process.env.PATH ?? "").split(path.delimiter).map(unquoted);
    const program = [setting, ...folders.map((folder) => path.join(folder, programName))].find(isProgram);
    if (!program) {
        void askForProgram(
            setting
                ? l10n.t("The setting wolfling.path is not the full path of a program.")
                : l10n.t("Wolfling was not found."),
        );
    } else if (await hasServer(program)) {
        return program;
    } else {
        void askForProgram(l10n.t("{0} is another program, or a Wolfling that is too old.", program));
    }
    return undefined;
}
