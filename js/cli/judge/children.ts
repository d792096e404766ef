// What the system knows of a running program, and ending it together with everything that it started.
// It finds descendants itself, since a signal to a child or its group misses any that has left the group.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export const WINDOWS = process.platform === "win32";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function descendants(root: number): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" });
  const processes = [...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)];
  const family = new Set([root]);
  for (const member of family) {
    for (const [, pid, parent] of processes) if (Number(parent) === member) family.add(Number(pid));
  }
  return [...family];
}

/** Ends what a finished program has left behind in its process group. */
export function killGroup(leader: number): void {
  if (!WINDOWS) kill(-leader);
}

/** Ends a running program, its process group, and any descendant that has left the group. */
export function killTree(leader: number): void {
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
  else for (const pid of descendants(leader)) for (const target of [-pid, pid]) kill(target);
}

function millisecondsWaited(pid: number): number[] {
  try {
    const waited = (thread: string): number =>
      Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[1]) / 1e6;
    return readdirSync(`/proc/${pid}/task`).map(waited);
  } catch {
    return [];
  }
}

/** How long other work has kept a program's hardest-pressed thread from running. Only Linux tells. */
export const millisecondsKeptWaiting = (leader: number | undefined): number =>
  leader && process.platform === "linux" ? Math.max(0, ...descendants(leader).flatMap(millisecondsWaited)) : 0;
