// Runs `wolfling lsp`, which does all the work on the text.
import * as path from "node:path";
import { Disposable, l10n, TextDocumentContentProvider, Uri, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findProgram } from "./program";

export const libraryScheme = "wolfling-library";

const documentSelector = ["file", libraryScheme].map((scheme) => ({ scheme, language: "yaml" }));

export class Server implements TextDocumentContentProvider {
    private wanted = false;
    private client: LanguageClient | undefined;
    private owned: Disposable | undefined;
    // Starts and stops wait their turn, because a client that is starting cannot be stopped.
    private ready: Promise<void> = Promise.resolve();

    /** Starts the server, the first time that it is called. */
    want(): void {
        if (!this.wanted) {
            this.wanted = true;
            this.restart();
        }
    }

    restart(): void {
        if (this.wanted) {
            void this.stop();
            this.inTurn(() => this.launch());
        }
    }

    stop(): Promise<void> {
        this.inTurn(async () => {
            const { client, owned } = this;
            this.client = this.owned = undefined;
            try {
                await client?.dispose();
            } finally {
                owned?.dispose();
            }
        });
        return this.ready;
    }

    /** The text of a file of a built-in library, which is inside the program. */
    async provideTextDocumentContent(uri: Uri): Promise<string | undefined> {
        this.want();
        await this.ready;
        return this.client?.sendRequest<string>("wolfling/libraryText", { uri: uri.toString() });
    }

    private inTurn(step: () => Promise<void>): void {
        // The client shows its own failures to the author.
        this.ready = this.ready.then(step).catch(console.error);
    }

    private async launch(): Promise<void> {
        const command = await findProgram();
        if (!command) {
            return;
        }
        const fileEvents = workspace.createFileSystemWatcher("**/*");
        const outputChannel = window.createOutputChannel(l10n.t("Wolfling language server"), { log: true });
        this.owned = Disposable.from(fileEvents, outputChannel);
        this.client = new LanguageClient(
            "wolfling",
            "Wolfling",
            // Windows looks for libraries in the current folder, so that must not be a game's.
            { command, args: ["lsp"], options: { cwd: path.dirname(command) } },
            { documentSelector, synchronize: { fileEvents }, outputChannel },
        );
        await this.client.start();
    }
}
