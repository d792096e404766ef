// The code that puts a player in someone's page: as an iframe, or as an element.
import type { Settings } from "../../../js/lib/player/stage.ts";
import { isSingleFile } from "../../engine/modules.ts";
import { pageUrl } from "../../ui/links.ts";

export interface Embedding {
  fragment: string;
  /** All but the link. */
  settings: Settings;
  /** In CSS. */
  height: string;
}

/** By the number of rows that the boards, the code and the trees make. */
const HEIGHTS = [200, 480, 640, 840];

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

const given = (settings: Settings): [string, string][] =>
  Object.entries(settings).filter(([, value]) => value !== undefined);

/** The code stands beside one board, and under two. On a phone it always stands under. */
export function heightOf(parts: readonly string[], boards: number): string {
  const rows = ["board", "code", "tree"].filter((part) => parts.includes(part)).length;
  const sharesRow = boards === 1 && parts.includes("board") && parts.includes("code");
  const stacked = `${HEIGHTS[rows]}px`;
  // An inline style has no media queries. The middle term goes from huge to 0 as the window reaches 600 px.
  return sharesRow ? `clamp(${HEIGHTS[rows - 1]}px,600000px - 100000vw,${stacked})` : stacked;
}

export function iframeCode({ fragment, settings, height }: Embedding): string {
  const query = given(settings).map(([name, value]) => `&${name}${value && `=${value.replaceAll(" ", ",")}`}`);
  const source = escapeHtml(`${pageUrl()}?embed${query.join("")}#${fragment}`);
  return `<iframe src="${source}" title="Stepladder" width="640" height="${/\d+/.exec(height)?.[0]}" style="border:0;max-width:100%;height:${height}" loading="lazy"></iframe>`;
}

/** The single file has no script beside it to name. */
export function elementCode({ fragment, settings, height }: Embedding): string {
  const [script, site] = isSingleFile() ? ["player.js", ""] : [new URL("player.js", pageUrl()).href, pageUrl()];
  const written = given(settings).map(([name, value]) => ` ${name}${value && `="${value}"`}`);
  // Until the script comes the element would be inline, where a height counts for nothing.
  const element = `<stepladder-player link="${escapeHtml(`${site}#${fragment}`)}"${written.join("")} style="display:block;width:100%;height:${height}"></stepladder-player>`;
  return `<script src="${escapeHtml(script)}" defer></script>${element}`;
}
