// The code that puts a player in someone's page: as an iframe, or as an element.
import type { Settings } from "../../../js/lib/player/stage.ts";
import { isSingleFile } from "../../engine/modules.ts";
import { pageUrl } from "../../ui/links.ts";

export interface Embedding {
  fragment: string;
  /** All but the link. */
  settings: Settings;
  height: number;
}

/** By the number of rows that the boards, the code and the trees make. */
const HEIGHTS = [200, 480, 640, 840];

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

const given = (settings: Settings): [string, string][] =>
  Object.entries(settings).filter(([, value]) => value !== undefined);

/** The code stands beside one board, and under two. */
export function heightOf(parts: readonly string[], boards: number): number {
  const rows = ["board", "code", "tree"].filter((part) => parts.includes(part)).length;
  const sharesRow = boards === 1 && parts.includes("board") && parts.includes("code");
  return HEIGHTS[sharesRow ? rows - 1 : rows] as number;
}

export function iframeCode({ fragment, settings, height }: Embedding): string {
  const query = given(settings).map(([name, value]) => `&${name}${value && `=${value.replaceAll(" ", ",")}`}`);
  const source = escapeHtml(`${pageUrl()}?embed${query.join("")}#${fragment}`);
  return `<iframe src="${source}" title="Stepladder" width="640" height="${height}" style="border:0;max-width:100%" loading="lazy"></iframe>`;
}

/** The single file has no script beside it to name. */
export function elementCode({ fragment, settings, height }: Embedding): string {
  const [script, site] = isSingleFile() ? ["player.js", ""] : [new URL("player.js", pageUrl()).href, pageUrl()];
  const written = given(settings).map(([name, value]) => ` ${name}${value && `="${value}"`}`);
  const element = `<stepladder-player link="${escapeHtml(`${site}#${fragment}`)}"${written.join("")} style="height:${height}px"></stepladder-player>`;
  return `<script src="${escapeHtml(script)}" defer></script>${element}`;
}
