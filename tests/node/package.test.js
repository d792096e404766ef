// The tarball, installed in an empty folder with no Rust and no network.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { onPath, windows } from "../../tools/lib/shell.js";
import { CITY, LADDERS, root } from "./support.js";

const PROGRAM = `
import { City, init, type InputError, Ladder, type LadderStep } from "stepladder";
await init();
const ladder = Ladder.parse(${JSON.stringify(LADDERS.two)});
const rows: number[] = ladder.solve({ budget: "unlimited" }).added.map(({ row }) => row);
const step: LadderStep = ladder.trace().step(0n);
const routes: bigint = City.parse(${JSON.stringify(CITY)}).exactCount();
let code: InputError["code"] | undefined;
try {
  // @ts-expect-error There is no such algorithm.
  ladder.solve({ algorithm: "guess" });
} catch (error) {
  code = (error as InputError).code;
}
export default [rows.length, step.kind, routes, code];
`;

/** It is imported as a server would, where there is no document. */
const PLAYER_PROGRAM = `
import "stepladder/player";
import type { StepladderPlayer } from "stepladder/player";
export function follow(): bigint {
  const player: StepladderPlayer = document.createElement("stepladder-player");
  player.step = 4;
  player.addEventListener("step", ({ detail }) => console.log(detail.step + detail.length + 1n));
  player.addEventListener("click", ({ clientX }) => console.log(clientX));
  // @ts-expect-error The length follows from the run.
  player.length = 1n;
  return player.step;
}
console.log(typeof document);
`;

describe("the packed tarball", { skip: windows && "the bare PATH is made of symbolic links" }, () => {
  const folder = mkdtempSync(join(tmpdir(), "stepladder-"));
  const [tools, project] = [join(folder, "tools"), join(folder, "project")];
  const command = join(project, "node_modules/.bin/stepladder");
  const options = {
    cwd: project,
    env: { PATH: tools, HOME: folder, npm_config_update_notifier: "false" },
    encoding: "utf8",
  };
  let packed;

  function run(program, args, more = {}) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, ...more });
    assert.equal(status, 0, error ?? stdout + stderr);
    return stdout;
  }

  before(() => {
    for (const each of [tools, project]) mkdirSync(each);
    symlinkSync(process.execPath, join(tools, "node"));
    for (const name of ["npm", "sh"]) symlinkSync(onPath([name]), join(tools, name));
    // Older versions of npm run `prepare` in spite of the flag, and that needs the usual PATH.
    const pack = ["pack", "--ignore-scripts", "--json", "--pack-destination", folder];
    [packed] = JSON.parse(run("npm", pack, { cwd: root, env: process.env }));

    // Local tarballs stand in for the registry. An override installs nothing that the package does not ask for.
    const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
    const overrides = {};
    for (const [path, { dev, optional, link }] of Object.entries(packages)) {
      if (!path.startsWith("node_modules/") || dev || optional || link) continue;
      const tarball = join(folder, `${path.replaceAll("/", "-")}.tar`);
      run("tar", ["-cf", tarball, basename(path)], { cwd: join(root, dirname(path)), env: process.env });
      overrides[path.split("node_modules/").at(-1)] = `file:${tarball}`;
    }
    writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", overrides }));
    run("npm", ["install", "--offline", "--no-audit", "--no-fund", join(folder, packed.filename)]);
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  test("holds the product, and no sources", () => {
    const paths = packed.files.map(({ path }) => path);
    for (const path of ["LICENSE", "dist/licences.txt", "dist/stepladder.html", "dist/player.js", "drivers/city.py"])
      assert.ok(paths.includes(path), path);
    assert.deepEqual(
      paths.filter((path) => /^(src|www|tests|target|scripts)\//.test(path)),
      [],
    );
  });

  test("holds no copy of the runtimes", () => {
    assert.deepEqual(
      packed.files.filter(({ path }) => /pyodide|llvm\.|site\/runtimes\//.test(path)),
      [],
    );
  });

  test("runs the command", () => {
    assert.equal(run(command, ["solve", "ladder"], { input: LADDERS.two }), "2\n");
    assert.match(run(command, ["render", "city"], { input: CITY }), /^<svg /);
  });

  test("serves the whole site", async (context) => {
    const server = spawn(command, ["--no-open", "--port", "0"], options);
    context.after(() => server.kill());
    const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const worker = await (await fetch(`${url}service-worker.js`)).text();
    const { files } = JSON.parse(/\{.*\}/.exec(worker)[0]);
    assert.ok(files.some((file) => file.endsWith(".wasm")));
    for (const file of files) assert.equal((await fetch(url + file, { method: "HEAD" })).status, 200, file);
    const { python } = await (await fetch(`${url}runtimes/manifest.json`)).json();
    for (const { name, size } of python) {
      assert.equal((await (await fetch(`${url}runtimes/python/${name}`)).arrayBuffer()).byteLength, size, name);
    }
    assert.ok(python.some(({ name }) => name === "pyodide.asm.wasm"));
  });

  test("the player has strict types, and does nothing on a server", () => {
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      types: [],
      module: "nodenext",
      lib: ["es2022", "dom"],
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["player.ts"] }));
    writeFileSync(join(project, "player.ts"), PLAYER_PROGRAM);
    run("node", [join(root, "node_modules/typescript/bin/tsc")]);
    assert.equal(run("node", ["player.js"]), "undefined\n");
  });

  for (const settings of [
    { module: "nodenext", lib: ["es2022"] },
    { module: "esnext", moduleResolution: "bundler", lib: ["es2022", "dom"] },
  ]) {
    test(`imports with strict types, given ${JSON.stringify(settings)}`, () => {
      const compilerOptions = { strict: true, skipLibCheck: false, target: "es2022", types: [], ...settings };
      writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["program.ts"] }));
      writeFileSync(join(project, "program.ts"), PROGRAM);
      run("node", [join(root, "node_modules/typescript/bin/tsc")]);
      const printed = run("node", [
        "-e",
        'import("./program.js").then((program) => console.log(program.default.join()))',
      ]);
      assert.equal(printed, "2,deepen,2,bad-option\n");
    });
  }
});
