import { useComputed } from "@preact/signals";
import { Hand, LocateFixed, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../model/board.ts";
import { fitBoards, zoomBoards } from "../../ui/board/zoom.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { words } from "./words.ts";

const ZOOM = 1.6;
/** A board with more rows or columns than this is likely to be zoomed. */
const SEEN_WHOLE = 15;

/** For a board that is large or has been zoomed. Any other needs only `ZoomItem`. */
export function ViewportButtons(): JSX.Element | null {
  const page = usePage();
  const [{ player, board }, { tool, zoomed }, t] = [page.workspace, page.pointing, page.say(words)];
  const { rows, columns } = board.facts.value.size;
  const shown = zoomed.value || tool.value === "pan" || Math.max(rows, columns) > SEEN_WHOLE;
  // A puzzle of another size is fitted afresh.
  useLayoutEffect(() => {
    zoomed.value = false;
  }, [rows, columns]);
  // Drawing or panning can leave the step behind until the next move, and the button then leads back to it.
  const isFollowing = useComputed(() => {
    const isOnStep = (each: Board): boolean => {
      const [focus] = [each.frame.value?.focus, each.viewportChanges.value];
      return !focus || !each.size || each.isInSight(focus);
    };
    return player.follows.value && player.boards.value.every(isOnStep);
  });
  const toggleFollow = (): void => {
    player.follows.value = !isFollowing.value;
    player.follow();
  };
  const togglePan = (): void => {
    tool.value = tool.value === "pan" ? 0 : "pan";
  };
  if (!shown) return null;
  return (
    <div class="viewport-buttons">
      <IconButton icon={ZoomIn} label={t.zoomIn} onClick={() => zoomBoards(page, ZOOM)} />
      <IconButton icon={ZoomOut} label={t.zoomOut} onClick={() => zoomBoards(page, 1 / ZOOM)} />
      <IconButton icon={Scan} label={t.fit} onClick={() => fitBoards(page)} />
      <IconButton icon={Hand} label={t.pan} pressed={tool.value === "pan"} onClick={togglePan} />
      <IconButton icon={LocateFixed} label={t.follow} pressed={isFollowing.value} onClick={toggleFollow} />
    </div>
  );
}

export function ZoomItem(): JSX.Element {
  const page = usePage();
  return <MenuItem icon={ZoomIn} name={page.say(words).zoomIn} onClick={() => zoomBoards(page, ZOOM)} />;
}
