import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BROWSER_FLAGS, ensureBrowser } from "./lib/browser.js";
import { build } from "./lib/build.js";
import { installTool, TARGET } from "./lib/setup.js";
import { root, run, runTool, say } from "./lib/shell.js";

await build();
const { browser, driver } = ensureBrowser();

say("Rust tests");
run("cargo", ["test", "--locked"]);

say("WebAssembly tests, in Chromium");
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

say("Library, command and listing tests");
const files = readdirSync(join(root, "tests/node")).filter((name) => name.endsWith(".test.js"));
run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => `tests/node/${name}`)]);

say("Page tests, in Chromium");
runTool("@playwright/test/cli.js", ["test"]);
