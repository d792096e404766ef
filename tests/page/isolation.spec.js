// The page's host of the runtimes: what a program cannot reach, and how a runtime arrives.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";

const DIST = new URL("../../dist/", import.meta.url);
const SAMPLE = "2 2\n0 0\n0 0\n";

/** `/` has no policy, so that only the sandbox stands in a program's way. `/strict` has the real page's. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const [policy] = /<meta http-equiv="Content-Security-Policy"[^>]*>/.exec(
      await readFile(new URL("site/index.html", DIST), "utf8"),
    );
    const asked = [];
    const server = createServer(async ({ url }, response) => {
      asked.push(url);
      // As a static host that compresses nothing would.
      if (url.startsWith("/runtimes/"))
        return readFile(new URL(`site${url}`, DIST)).then(
          (bytes) => response.end(bytes),
          () => response.writeHead(404).end(),
        );
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
      if (url.startsWith("/dist/")) return response.end(await readFile(new URL(url.slice("/dist/".length), DIST)));
      response.end(url.endsWith(".js") ? "" : `<!doctype html>${url === "/strict" ? policy : ""}<body>`);
    });
    server.on("upgrade", ({ url }, socket) => {
      asked.push(url);
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use({ url: `http://127.0.0.1:${server.address().port}/`, asked });
    server.close();
    server.closeAllConnections();
  },
});

async function open(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    const { PageRuntimes } = await import("/dist/runtimes/browser/host.js");
    const engine = await import("/dist/lib/wasm/stepladder.js");
    await engine.default({ module_or_path: await (await fetch("/dist/lib/wasm/stepladder_bg.wasm")).arrayBuffer() });
    window.runtimesAt = (folder) =>
      new PageRuntimes(folder && new URL(folder, location.href), engine.instrumentProgram);
  });
}

/** What a program could try, were it to take over its worker. */
const takeOver = (site) => `onmessage = async ({ ports: [port] }) => {
  const opened = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  const tries = {
    fetch: () => fetch("${site}reached/fetch", { mode: "no-cors" }),
    request() { const request = new XMLHttpRequest(); request.open("GET", "${site}reached/request", false); request.send(); },
    script: () => importScripts("${site}reached/script.js"),
    module: () => import("${site}reached/module.js"),
    socket: () => new Promise((_, reject) => { new WebSocket("${site.replace("http", "ws")}reached/socket").onerror = reject; }),
    indexedDB: () => opened(indexedDB.open("probe")),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(tries)) try { await attempt(); worked.push(name); } catch {}
  port.postMessage(worked);
}`;

test("code in the sandbox reaches neither storage nor a server, and the same code outside it does", async ({
  page,
  site,
}) => {
  const reached = () => site.asked.filter((url) => url.startsWith("/reached/"));
  await open(page, site.url);
  const inside = await page.evaluate(async (script) => {
    const { spawnInFrame } = await import("/dist/runtimes/browser/frame.js");
    return new Promise((resolve, reject) => spawnInFrame(script, resolve, reject));
  }, takeOver(site.url));
  expect([inside, reached()]).toEqual([[], []]);

  const outside = await page.evaluate((script) => {
    const { port1, port2 } = new MessageChannel();
    new Worker(URL.createObjectURL(new Blob([script]))).postMessage(null, [port2]);
    return new Promise((resolve) => port1.addEventListener("message", ({ data }) => resolve(data), port1.start()));
  }, takeOver(site.url));
  expect(outside).toEqual(["fetch", "request", "script", "module", "indexedDB", "caches", "files"]);
  expect(reached()).toHaveLength(5);
});

test("Python arrives with progress, runs under the page's policy, reaches nothing, and is kept", async ({
  page,
  site,
  context,
}) => {
  const tryPython = (sources) =>
    page.evaluate(
      async ([sources, input]) => {
        const runtimes = window.runtimesAt("runtimes/");
        const offer = await runtimes.offer("python");
        const downloads = [];
        const runtime = runtimes.runtime("python", (download) => downloads.push(download));
        const runs = [];
        for (const source of sources) {
          await runtime.prepare(source, input);
          runs.push(await runtime.run({ input, seconds: 20 }));
        }
        const sandbox = document.querySelector("iframe").sandbox.value;
        runtime.cancel();
        return { offer, downloads, runs, sandbox, frames: document.querySelectorAll("iframe").length };
      },
      [sources, SAMPLE],
    );

  await open(page, `${site.url}strict`);
  const first = await tryPython([
    "import functools, sys\nsys.setrecursionlimit(10**5)\nf = functools.cache(lambda n: n and f(n - 1) + 1)\nprint(f(2000))",
    "import js",
    "import sys\nsys.setrecursionlimit(10**5)\nf = lambda n: n and sum(map(f, [n - 1])) + 1\nprint(f(50000))",
    `import urllib.request\nurllib.request.urlopen('${site.url}reached/python', timeout=2)`,
  ]);
  expect(first.runs.map(({ stdout }) => stdout)).toEqual(["2000\n", "", "", ""]);
  expect(first.runs[1].error.name).toBe("ModuleNotFoundError");
  // The browser's stack is the runtime's limit, and no fault of that program.
  expect(first.runs[2].ending).toBe("unsupported");
  expect(site.asked.filter((url) => url.startsWith("/reached/"))).toEqual([]);
  expect([first.sandbox, first.frames]).toEqual(["allow-scripts", 0]);
  expect(first.offer.bytes).toBeGreaterThan(5e6);
  expect(first.offer.bytes).toBeLessThan(8e6);
  expect(first.downloads.at(-1)).toEqual({ done: first.offer.bytes, total: first.offer.bytes });

  await open(page, `${site.url}strict`);
  await context.setOffline(true);
  const second = await tryPython(["print(input()[0])"]);
  expect([second.offer, second.downloads, second.runs[0].stdout]).toEqual([
    { state: "available", bytes: 0 },
    [],
    "2\n",
  ]);
});

test("a page with no runtimes says so, and one with no network says that", async ({ page, site, context }) => {
  await open(page, site.url);
  const stateAt = (folder) =>
    page.evaluate(async (folder) => (await window.runtimesAt(folder).offer("python")).state, folder);
  for (const folder of [undefined, "answered-with-a-page/", "runtimes/missing/"]) {
    expect(await stateAt(folder), folder).toBe("not-here");
  }
  await context.setOffline(true);
  expect(await stateAt("runtimes/")).toBe("unreachable");
});

test("C is compiled, checked and recorded in the sandbox", async ({ page, site }) => {
  test.slow();
  await open(page, `${site.url}strict`);
  const { bytes } = await page.evaluate(() => window.runtimesAt("runtimes/").offer("c"));
  expect(bytes).toBeLessThan(40e6);
  const source = "int a[2];\nint solution(int m, int n, int** map) {\n  a[m] = 7;\n  return m + n;\n}";
  const { returned, faults, recording } = await page.evaluate(
    async ([source, input]) => {
      const runtime = window.runtimesAt("runtimes/").runtime("c");
      await runtime.prepare(source, input);
      const run = await runtime.run({ input, seconds: 20, steps: 100 });
      return { ...run, recording: new TextDecoder().decode(run.recording) };
    },
    [source, SAMPLE],
  );
  expect([returned, faults.map(({ line }) => line)]).toEqual(["4", [3]]);
  expect(recording).toMatch(/L 3\nW bounds 2 2.*\nL 4\nR 4\n/);
});
