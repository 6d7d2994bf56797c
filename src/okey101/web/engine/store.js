// The site's tables and pads in IndexedDB. `okey101/browser/rows.py` says what a row holds.
// An error's message is a refusal's code: `device_is_full` or `device_refuses`.

/** @typedef {{ code: string, version: number, changed_at: number, listing: any, in_mid_hand: boolean, listed_by?: string }} Row */

/**
 * @param {string} engine the path of the engine's folder, which is in the site's and changes with the version
 * @param {() => void} [changed] called when another page or worker has written a row
 */
export function openStore(engine, changed) {
  // Two sites on one host keep their games apart.
  const name = `okey101 ${engine.replace(/[^/]+\/$/, "")}`;
  const others = new BroadcastChannel(name);
  others.onmessage = () => changed?.();
  /** @type {Promise<IDBDatabase> | null} */
  let opening = null;

  function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      const rows = request.result.createObjectStore("rows", { keyPath: "code" });
      rows.createIndex("lists", ["listed_in", "changed_at"]);
      request.result.createObjectStore("notes");
    };
    return resultOf(request).then((database) => {
      database.onversionchange = () => database.close();
      return database;
    });
  }

  /**
   * Gives what the work gave, once its transaction is on the disk.
   * @template T
   * @param {"rows" | "notes"} part
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async function inTransaction(part, mode, work) {
    try {
      opening ??= open();
      const durability = part === "rows" ? "strict" : "relaxed";
      const transaction = (await opening).transaction(part, mode, { durability });
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore(part)), committed]))[0];
    } catch (error) {
      // A browser may close the database under a page, so the next call opens it anew.
      opening?.then((database) => database.close()).catch(() => {});
      opening = null;
      const isFull = /** @type {Error | null} */ (error)?.name === "QuotaExceededError";
      throw new Error(isFull ? "device_is_full" : "device_refuses");
    }
  }

  /**
   * Writes, all at once, those of the rows that may replace what is stored. Gives them.
   * @param {Row[]} rows
   * @param {(version: number, stored: number) => boolean} mayReplace a row that is not stored has version 0
   */
  async function write(rows, mayReplace) {
    const written = await inTransaction("rows", "readwrite", async (store) => {
      const stored = await Promise.all(rows.map(({ code }) => resultOf(store.get(code))));
      const wanted = rows.filter(({ version }, index) => mayReplace(version, stored[index]?.version ?? 0));
      await Promise.all(wanted.map((row) => resultOf(store.put({ ...row, listed_by: engine }))));
      return wanted;
    });
    if (written.length) others.postMessage(null);
    return written;
  }

  return {
    // These five are Python's `Store`.
    /** @param {string} code */
    readRow: (code) =>
      inTransaction("rows", "readonly", (rows) => resultOf(rows.get(code))).then(JSON.stringify),
    /** @param {string} row */
    writeRow: async (row) =>
      (await write([JSON.parse(row)], (version, stored) => version === stored + 1)).length > 0,
    tableVersions: () =>
      inTransaction("rows", "readonly", async (rows) => {
        const lists = ["unfinished", "past"].map((list) => resultOf(rows.index("lists").getAll(allOf(list))));
        const tables = (await Promise.all(lists)).flat();
        return JSON.stringify(Object.fromEntries(tables.map(({ code, version }) => [code, version])));
      }),
    /** @param {string} key */
    readNote: (key) => inTransaction("notes", "readonly", (notes) => resultOf(notes.get(key))),
    /** @type {(key: string, text: string) => Promise<unknown>} */
    writeNote: (key, text) => inTransaction("notes", "readwrite", (notes) => resultOf(notes.put(text, key))),

    /** @type {() => Promise<Row[]>} */
    allRows: () => inTransaction("rows", "readonly", (rows) => resultOf(rows.getAll())),
    /** The latest first. @type {(list: string, from?: number, to?: number) => Promise<Row[]>} */
    rowsIn: (list, from, to) =>
      inTransaction("rows", "readonly", async (rows) => {
        const codes = (await resultOf(rows.index("lists").getAllKeys(allOf(list)))).reverse();
        return Promise.all(codes.slice(from, to).map((code) => resultOf(rows.get(code))));
      }),
    /** Whether another version wrote the row, whose listing may then lack something. @param {Row} row */
    isOutdated: (row) => row.listed_by !== engine,
    /** @param {Row[]} rows the same versions, listed anew */
    relist: (rows) => write(rows, (version, stored) => version === stored),
    /** @param {string} code */
    async remove(code) {
      // Or the table would be made anew from its note.
      await inTransaction("notes", "readwrite", (notes) => resultOf(notes.delete(`new/${code}`)));
      await inTransaction("rows", "readwrite", (rows) => resultOf(rows.delete(code)));
      others.postMessage(null);
    },
  };
}

/** The keys of one list in the index `lists`. @param {string} list */
const allOf = (list) => IDBKeyRange.bound([list, 0], [list, Number.POSITIVE_INFINITY]);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
