import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS, findTestBrowser } from "./tools/lib/browser.js";
import { OUTSIDE } from "./tools/lib/outside.js";

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  projects: [
    { name: "page", testIgnore: OUTSIDE },
    { name: "outside", testMatch: OUTSIDE },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    // The tests that run programs have minutes, which a missing control should not use up.
    actionTimeout: 90_000,
    reducedMotion: "reduce",
    // It would fetch the whole site in every test. Those that are about it turn it on.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findTestBrowser(),
      // Without this the headless shell, unlike Chromium, crashes when wasm reads outside its memory.
      args: [...BROWSER_FLAGS, "--js-flags=--wasm-enforce-bounds-checks"],
    },
  },
});
