// The packed tarball in an author's project, under Vite and webpack with no settings for our sake.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import sirv from "sirv";
import * as vite from "vite";
import webpack from "webpack";
import { windows } from "../../tools/lib/shell.js";
import { root } from "../node/support.js";
import { CITY, HARD_LINK, host } from "./sharing-support.js";
import { test as base, expect } from "./support.js";

const PROGRAM = `
import { City, init } from "stepladder";
import "stepladder/player";
await init();
const trace = City.parse(${JSON.stringify(CITY)}).trace();
document.querySelector("#town").link = trace.link(4);
document.title = trace.sentence(4, { language: "en" });
`;
const article = (script) => `<!doctype html><html lang="en"><meta charset="utf-8"><div style="height:3000px"></div>
  <stepladder-player id="town" parts="board code sentence controls"></stepladder-player>
  <stepladder-player id="hard" link="#${HARD_LINK}" parts="answer"></stepladder-player>
  <script type="module" src="${script}"></script>`;

const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "stepladder-"));
      const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
      const tarball = execFileSync("npm", pack, { cwd: root, encoding: "utf8", shell: windows }).trim();
      // Nothing that a browser runs needs the package's dependencies, so it is unpacked without them.
      execFileSync("tar", ["-xf", tarball], { cwd: folder });
      mkdirSync(join(folder, "node_modules"));
      renameSync(join(folder, "package"), join(folder, "node_modules/stepladder"));
      writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
      writeFileSync(join(folder, "main.js"), PROGRAM);
      writeFileSync(join(folder, "index.html"), article("/main.js"));
      await use(folder);
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});
test.describe.configure({ mode: "default", timeout: 180_000 });

const BUNDLERS = {
  async "Vite's build"(project) {
    await vite.build({ root: project, logLevel: "error" });
    return host(sirv(join(project, "dist")));
  },
  async "Vite's development server"(project) {
    const server = await vite.createServer({
      root: project,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    await server.listen();
    return { url: server.resolvedUrls.local[0], stop: () => server.close() };
  },
  async webpack(project) {
    const path = join(project, "packed");
    const stats = await promisify(webpack)({
      mode: "production",
      context: project,
      entry: "./main.js",
      output: { path },
    });
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    expect([...errors, ...warnings.filter(({ message }) => !/size limit|performance/.test(message))]).toEqual([]);
    writeFileSync(join(path, "index.html"), article("/main.js").replace('type="module" ', ""));
    return host(sirv(path));
  },
};

for (const [name, serve] of Object.entries(BUNDLERS)) {
  test(`the library and the player work under ${name}, and the stage waits to be seen`, async ({ page, project }) => {
    const server = await serve(project);
    try {
      // Each bundler names its chunks in its own way, so the stage is known by its words.
      const bodies = [];
      page.on("response", (response) => bodies.push(response.text().catch(() => "")));
      const hasStage = async () => (await Promise.all(bodies)).some((body) => body.includes("Open in Stepladder"));
      await page.goto(server.url);
      await expect(page).toHaveTitle(/\w/, { timeout: 60_000 });
      expect(await hasStage()).toBe(false);

      const town = page.locator("#town");
      await town.scrollIntoViewIfNeeded();
      await expect(town.getByTestId("sentence")).toHaveText(await page.title(), { timeout: 60_000 });
      await expect(town.getByTestId("code")).toContainText("def ");
      await town.getByRole("button", { name: "Next step" }).click();
      await expect(town.getByTestId("step")).toHaveText("Step 6 of 13");
      await expect(page.locator("#hard").getByTestId("answer")).toHaveText("15");
      expect(await hasStage()).toBe(true);
    } finally {
      await server.stop();
    }
  });
}
