// The little that is used of Pyodide, which the site's build puts in this folder.

export interface Python {
  unpackArchive(archive: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  runPython(code: string): unknown;
  pyimport(module: string): Record<string, (...given: unknown[]) => unknown>;
}

export function loadPyodide(options: object): Promise<Python>;
