// What the Node tests share: small puzzles, temporary files, and ways to run programs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

// The command speaks the language of the locale, and the tests expect English unless they say otherwise.
process.env.LC_ALL = "C.UTF-8";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = join(root, "dist/cli/main.js");

/** By the fewest rungs that repair them. */
export const LADDERS = {
  none: "3 0 2\n",
  two: "3 2 4\n1 1\n2 2\n",
  four: "5 4 8\n1 1\n2 2\n3 3\n4 4\n",
  noRepair: "2 1 1\n1 1\n",
};

/** Two routes, past a blocked cell and a no-turn cell. */
export const CITY = "3 4\n0 0 0 1\n0 2 0 0\n0 0 1 0\n";

/** The plain text of a city whose inner cells come from `cellAt`. */
export function cityText(rows, columns, cellAt = () => 0) {
  const isCorner = (row, column) => row + column === 0 || row + column === rows + columns - 2;
  const line = (row) =>
    Array.from({ length: columns }, (_, column) => (isCorner(row, column) ? 0 : cellAt())).join(" ");
  return `${rows} ${columns}\n${Array.from({ length: rows }, (_, row) => line(row)).join("\n")}\n`;
}

/** A folder that is removed when the test ends. */
export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "stepladder-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function temporaryFile(context, contents) {
  const file = join(temporaryFolder(context), "puzzle.txt");
  writeFileSync(file, contents);
  return file;
}

/** Runs a program to its end. */
export async function run(program, args, input = "") {
  const child = spawn(program, args, { cwd: root });
  // A program that refuses its arguments never reads its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}

export const stepladder = (args, input) => run(process.execPath, [command, ...args], input);
