// Runs listings on their real runtimes, under each language's own debugger.
//
// A job is `{ source, stops, text }`: a program, the lines to watch, and its input. Its result is `{ output, seen }`.
// `seen` has a `{ stack, globals, next }` for each time that a watched line has run to its end, where `next` is the
// line that its call goes on to. A value is the language's own text for it, or a list of values.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { python as interpreter } from "../check-support.js";
import { root, run } from "../support.js";

const tracer = (file) => join(root, "tests/node/tracers", file);
const runIn = (cwd, program, args) => promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 });

/** Writes each different source into a folder of its own, and returns the name of each job's folder. */
function writeSources(jobs, folder, file) {
  const sources = [...new Set(jobs.map(({ source }) => source))];
  for (const [index, source] of sources.entries()) {
    mkdirSync(join(folder, String(index)));
    writeFileSync(join(folder, String(index), file), source);
  }
  return jobs.map(({ source }) => String(sources.indexOf(source)));
}

async function python(jobs) {
  const [program, ...args] = interpreter();
  const { status, stdout, stderr } = await run(program, [...args, tracer("python.py")], JSON.stringify(jobs));
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

async function cpp(jobs, folder) {
  const [names, results] = [writeSources(jobs, folder, "main.cpp"), new Map()];
  for (const name of new Set(names)) {
    const [cwd, own] = [join(folder, name), jobs.filter((_, index) => names[index] === name)];
    await runIn(cwd, "g++", ["-std=c++17", "-Wall", "-Werror", "-g", "-no-pie", "main.cpp", "-o", "main"]);
    const traced = own.filter(({ stops }) => stops.length > 0);
    for (const job of own.filter(({ stops }) => stops.length === 0))
      results.set(job, { output: (await run(join(cwd, "main"), [], job.text)).stdout, seen: [] });
    if (traced.length === 0) continue;
    writeFileSync(join(cwd, "jobs.json"), JSON.stringify(traced));
    const settings = ["auto-load off", "auto-solib-add off", "breakpoint always-inserted on", "debuginfod enabled off"];
    const before = settings.flatMap((setting) => ["-iex", `set ${setting}`]);
    await runIn(cwd, "gdb", ["-batch", "-nx", ...before, "-ex", `source ${tracer("cpp.py")}`, "main"]);
    const found = JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"));
    for (const [index, job] of traced.entries()) results.set(job, found[index]);
  }
  return jobs.map((job) => results.get(job));
}

async function java(jobs, folder) {
  const names = writeSources(jobs, folder, "Main.java");
  const listed = jobs.map(({ stops, text }, index) => {
    writeFileSync(join(folder, `${index}.txt`), text);
    return [names[index], `${index}.txt`, ...stops].join();
  });
  await runIn(folder, "javac", ["-J-XX:TieredStopAtLevel=1", "-d", ".", tracer("Tracer.java")]);
  const { stdout } = await runIn(folder, "java", ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Tracer", ...listed]);
  const output = (index) => readFileSync(join(folder, `${index}.txt.output`), "utf8");
  return JSON.parse(stdout).map((seen, index) => ({ output: output(index), seen }));
}

/** By language: the programs that it needs, and a function from jobs and an empty folder to their results. */
export const TRACERS = {
  python: { needs: ["python3"], trace: python },
  cpp: { needs: ["g++", "gdb"], trace: cpp },
  java: { needs: ["javac"], trace: java },
};
