// The entry of the bundle that `<stepladder-player>` loads. It holds only the parts of the page that a player shows.
import "../ui/theme.css";
import "../ui/controls.css";
import styles from "virtual:player-styles";
import type { Mount } from "../../js/lib/player/stage.ts";
import { Engine } from "../engine/engine.ts";
import { city } from "../features/city/index.ts";
import { code } from "../features/code/index.ts";
import { mountInShadow } from "../features/embed/shadow.tsx";
import { ladder } from "../features/ladder/index.ts";
import { tree } from "../features/tree/index.ts";
import type { Parts } from "../ui/parts.ts";

const PARTS: Parts = { puzzles: { ladder, city }, tabs: [code, tree], activities: [] };

export async function start(): Promise<Mount> {
  const engine = await Engine.load();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return (root, settings, left) => mountInShadow({ engine, parts: PARTS, sheet }, root, settings, left);
}
