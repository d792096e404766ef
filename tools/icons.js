// Draws the installed site's icons into www/public/. They are committed, so a build needs no browser.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findTestBrowser } from "./lib/browser.js";
import { root } from "./lib/shell.js";

/** A system cuts a maskable icon to its own shape, so that one fills its square, and keeps to the middle of it. */
const ICONS = [
  { name: "icon-192", side: 192, margin: 6, corner: 8 },
  { name: "icon-512", side: 512, margin: 6, corner: 8 },
  { name: "icon-maskable", side: 512, margin: 9, corner: 0 },
];

/**
 * A ladder of three lines, and a token's way down it.
 * @param {{ margin: number, corner: number }} icon
 */
function drawing({ margin, corner }) {
  const [from, span] = [-margin, 24 + 2 * margin];
  return `<svg viewBox="${from} ${from} ${span} ${span}" style="position:fixed;inset:0" fill="none"
      stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
    <rect x="${from}" y="${from}" width="${span}" height="${span}" rx="${corner}" fill="#1d4ed8"/>
    <path d="M4 2v20M12 2v20M20 2v20" stroke="#8ab4ff"/>
    <path d="M4 2v6h8v7h8v7" stroke="#fffefb"/>
    <circle cx="20" cy="21.5" r="2.8" fill="#ffa552"/>
  </svg>`;
}

const browser = await chromium.launch({ executablePath: findTestBrowser(), args: BROWSER_FLAGS });
for (const icon of ICONS) {
  const page = await browser.newPage({ viewport: { width: icon.side, height: icon.side } });
  await page.setContent(drawing(icon));
  await page.screenshot({ path: join(root, "www/public", `${icon.name}.png`), omitBackground: true });
}
await browser.close();
