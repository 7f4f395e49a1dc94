// Starts the server once a game is in sight, so that other YAML costs nothing.
import { commands, ExtensionContext, window, workspace } from "vscode";
import { registerCommands } from "./commands";
import { gameOf, gamesInWorkspace } from "./games";
import { libraryScheme, Server } from "./server";

const server = new Server();

function lookAtEditor(): void {
    const document = window.activeTextEditor?.document;
    const inGame = document?.languageId === "yaml" && gameOf(document.uri) !== undefined;
    void commands.executeCommand("setContext", "wolfling.inGame", inGame);
    if (inGame) {
        server.want();
    }
}

export async function activate(context: ExtensionContext): Promise<void> {
    context.subscriptions.push(
        registerCommands(),
        workspace.registerTextDocumentContentProvider(libraryScheme, server),
        window.onDidChangeActiveTextEditor(lookAtEditor),
        workspace.onDidSaveTextDocument(lookAtEditor),
        workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration("wolfling.path")) {
                server.restart();
            }
        }),
    );
    lookAtEditor();
    if ((await gamesInWorkspace()).length > 0) {
        server.want();
    }
}

export function deactivate(): Promise<void> {
    return server.stop();
}
