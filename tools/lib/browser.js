// Finds or installs a Chromium and its driver for the tests.
import { existsSync } from "node:fs";
import { fail, onPath, run, say } from "./shell.js";

const PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env.LOCALAPPDATA}\\Google\\Chrome\\Application\\chrome.exe`,
];
const PACKAGES = ["chromium", "chromium-driver", "chromium-headless-shell", "fonts-noto-cjk"];

export const isRoot = process.getuid?.() === 0;

/** Keeps the browser off the network. Its sandbox cannot start as root. */
export const BROWSER_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--disable-dev-shm-usage",
  "--no-first-run",
  ...(isRoot ? ["--no-sandbox"] : []),
];

/** @returns {string | undefined} */
export function findBrowser() {
  return (
    process.env.CHROME_PATH ??
    onPath(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]) ??
    PLACES.find(existsSync)
  );
}

/** For the page tests. The headless shell has no window to set up, and takes half the time. */
export function findTestBrowser() {
  return process.env.CHROME_PATH ?? onPath(["chromium-headless-shell"]) ?? findBrowser();
}

export const findFirefox = () => process.env.FIREFOX_PATH ?? onPath(["firefox-esr", "firefox"]);

/** @returns {{ browser: string, driver: string }} */
export function ensureBrowser() {
  const findDriver = () => process.env.CHROMEDRIVER ?? onPath(["chromedriver"]);
  const debian = onPath(["apt-get"]) !== undefined;
  if (!(findBrowser() && findDriver()) && debian && isRoot) {
    say("Installing Chromium and its driver");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...PACKAGES], { env });
  }
  const [browser, driver] = [findBrowser(), findDriver()];
  if (browser && driver) return { browser, driver };
  const command = debian
    ? `sudo apt-get install ${PACKAGES.join(" ")}`
    : `npx @puppeteer/browsers install ${browser ? "chromedriver" : "chrome"}@stable`;
  const after = debian ? "" : `\nThen set ${browser ? "CHROMEDRIVER" : "CHROME_PATH"} to the path that it prints.`;
  return fail(`The tests need ${browser ? "chromedriver" : "Chrome or Chromium"}. Get it with:\n  ${command}${after}`);
}
