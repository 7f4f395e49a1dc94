// A game's saves and settings, in the browser's IndexedDB. Each file is a record of its own, so
// that a second tab undoes nothing that the first has saved.
"use strict";

class Saves {
  // `onFailure` is called whenever something cannot be kept.
  constructor(gameId, onFailure) {
    this.name = `wolfling/${gameId}`;
    this.onFailure = onFailure;
    this.database = null;
  }

  static resultOf(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  // Gives [{name, bytes}]. If they cannot be read, none is written over either.
  async load() {
    try {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
      const database = await Saves.resultOf(opening);
      const files = await Saves.resultOf(database.transaction("files").objectStore("files").getAll());
      this.database = database;
      return files;
    } catch (error) {
      this.onFailure(error);
      return [];
    }
  }

  // With no bytes, the file is removed.
  keep(name, bytes) {
    try {
      const change = this.database.transaction("files", "readwrite", { durability: "strict" });
      change.onabort = () => this.onFailure(change.error);
      if (bytes) {
        change.objectStore("files").put({ name, bytes });
      } else {
        change.objectStore("files").delete(name);
      }
      change.commit?.(); // At once, in case the page is closing.
    } catch (error) {
      this.onFailure(error);
    }
  }
}
