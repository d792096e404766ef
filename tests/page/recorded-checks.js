// What `debug` hands to the page, kept so that tests of the page need no runtime. One that is missing is recorded.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { command, root } from "../node/support.js";

async function record(kind, source) {
  const cwd = mkdtempSync(join(tmpdir(), "stepladder-"));
  writeFileSync(join(cwd, "main.py"), source);
  const child = spawn(process.execPath, [command, "debug", kind, "main.py", "--seed", "1", "--no-open"], { cwd });
  try {
    for await (const line of createInterface(child.stdout))
      if (line.startsWith("http")) return await (await fetch(line.replace("#", ""))).text();
    throw new Error("The program has no finding, so nothing was served.");
  } finally {
    child.kill();
    rmSync(cwd, { recursive: true, force: true });
  }
}

export async function recordedCheck(kind, source) {
  const name = `${kind}-${createHash("sha1").update(source).digest("hex").slice(0, 8)}.json`;
  const file = join(root, "tests/data/checks", name);
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, await record(kind, source));
  return readFileSync(file, "utf8");
}
