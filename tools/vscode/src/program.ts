// Finds the `wolfling` program, or helps the author to.
import { accessSync, constants, statSync } from "node:fs";
import * as path from "node:path";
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

async function askForProgram(message: string): Promise<void> {
    const title = l10n.t("Choose the Program");
    if (await window.showErrorMessage(message, title)) {
        const [chosen] = (await window.showOpenDialog({ title })) ?? [];
        if (chosen) {
            await workspace.getConfiguration("wolfling").update("path", chosen.fsPath, ConfigurationTarget.Global);
        }
    }
}

/** The program's full path. If there is none, the author is told how to mend that. */
export function findProgram(): string | undefined {
    const setting = unquoted(workspace.getConfiguration("wolfling").get<string | null>("path") ?? "");
    const folders = setting ? [setting] : (process.env.PATH ?? "").split(path.delimiter).map(unquoted);
    const program = [setting, ...folders.map((folder) => path.join(folder, programName))].find(isProgram);
    if (!program) {
        void askForProgram(
            setting
                ? l10n.t(
                      "The setting wolfling.path is not the full path of a program. Choose the program {0}, in the folder where you put Wolfling.",
                      programName,
                  )
                : l10n.t(
                      "Wolfling was not found. Choose the program {0}, in the folder where you put Wolfling.",
                      programName,
                  ),
        );
    }
    return program;
}
