// The commands that run `wolfling` on a game.
import { spawn } from "node:child_process";
import * as path from "node:path";
import { commands, Disposable, l10n, OutputChannel, Uri, window, workspace } from "vscode";
import { chooseGame } from "./games";
import { findProgram } from "./program";

// A code lens gives the game's folder and names. A button gives its file, and the palette nothing.
type Target = string | Uri | undefined;

const argumentsOf: Record<string, (game: string, names: string[]) => string[]> = {
    "wolfling.play": (game) => ["play", game],
    "wolfling.editMap": (game, map) => ["edit", game, "--", ...map],
    "wolfling.playFrom": (game, [map = "", event = ""]) => ["play", "--map", map, "--event", event, game],
    "wolfling.runTest": (game, test) => ["test", game, "--", ...test],
};

async function saveGame(game: string): Promise<boolean> {
    const changed = workspace.textDocuments.filter(
        (document) => document.isDirty && document.uri.fsPath.startsWith(path.join(game, path.sep)),
    );
    return (await Promise.all(changed.map((document) => document.save()))).every(Boolean);
}

// Not as a task or in a terminal, which would both replace a `${...}` in a folder's name.
function run(program: string, words: string[], output: OutputChannel): void {
    output.replace(`> wolfling ${words.join(" ")}\n`);
    const child = spawn(program, words, { cwd: path.dirname(program), stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
            output.append(text);
        });
    }
    child.on("error", (error) => {
        output.appendLine(error.message);
    });
    child.on("close", (status) => {
        if (status !== 0 || words[0] === "test") {
            output.show(true);
        }
    });
}

export function registerCommands(): Disposable {
    const output = window.createOutputChannel("Wolfling");
    const registered = Object.entries(argumentsOf).map(([name, wordsFor]) =>
        commands.registerCommand(name, async (target: Target, ...rest: unknown[]) => {
            const game =
                typeof target === "string" ? target : await chooseGame(target ?? window.activeTextEditor?.document.uri);
            const program = game && (await findProgram());
            if (!game || !program) {
                return;
            }
            if (!(await saveGame(game))) {
                void window.showErrorMessage(l10n.t("Wolfling was not started, because a file could not be saved."));
                return;
            }
            const names = rest.filter((word) => typeof word === "string");
            run(program, wordsFor(game, names), output);
        }),
    );
    return Disposable.from(output, ...registered);
}
