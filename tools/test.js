// `npm test` runs the project's own tests. With `--outside`, it runs the slow checks against outside tools instead.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { BROWSER_FLAGS, ensureBrowser } from "./lib/browser.js";
import { build } from "./lib/build.js";
import { OUTSIDE } from "./lib/outside.js";
import { installTool, TARGET } from "./lib/setup.js";
import { root, run, runTool, say } from "./lib/shell.js";

const outside = process.argv.includes("--outside");
await build();
const { browser, driver } = ensureBrowser();

async function testWasm() {
  await installTool("runner");
  const capabilities = join(root, "build/webdriver.json");
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary: browser, args: BROWSER_FLAGS } }));
  run("cargo", ["test", "--locked", "--lib", "--target", TARGET], {
    env: {
      ...process.env,
      CHROMEDRIVER: driver,
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
    },
  });
}

if (outside) {
  say("WebAssembly tests, through wasm-bindgen's runner and ChromeDriver");
  await testWasm();
} else {
  say("Rust tests");
  run("cargo", ["test", "--locked"]);
}

say("Library and command tests");
const files = readdirSync(join(root, "tests/node"))
  .filter((name) => name.endsWith(".test.js") && OUTSIDE.test(name) === outside)
  .map((name) => `tests/node/${name}`);
// Node would leave one core idle, which is half of a small machine.
run(process.execPath, ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`, ...files]);

say("Page tests");
runTool("@playwright/test/cli.js", ["test", "--project", outside ? "outside" : "page"]);
