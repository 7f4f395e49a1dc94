// Finds games: folders that have a game.yaml.
import { existsSync } from "node:fs";
import * as path from "node:path";
import { l10n, Uri, window, workspace } from "vscode";

/** The nearest game above a file. */
export function gameOf(file: Uri | undefined): string | undefined {
    if (file?.scheme !== "file") {
        return undefined;
    }
    for (let below = file.fsPath; below !== path.dirname(below); below = path.dirname(below)) {
        if (existsSync(path.join(path.dirname(below), "game.yaml"))) {
            return path.dirname(below);
        }
    }
    return undefined;
}

export async function gamesInWorkspace(): Promise<string[]> {
    return (await workspace.findFiles("**/game.yaml")).map((file) => path.dirname(file.fsPath)).sort();
}

/** The game of a file, or else the workspace's. Asks if the workspace has several. */
export async function chooseGame(file: Uri | undefined): Promise<string | undefined> {
    const game = gameOf(file);
    const games = game ? [game] : await gamesInWorkspace();
    if (games.length === 0) {
        void window.showErrorMessage(l10n.t("There is no game here. Open the folder that has your game.yaml."));
    }
    return games.length > 1 ? window.showQuickPick(games, { placeHolder: l10n.t("Which game?") }) : games[0];
}
