import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { START } from "../../model/position.ts";
import { withholdsAnswer } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import type { LineMark } from "./line-marks.ts";
import { ListingView } from "./listing-view.tsx";
import { useCode } from "./program.ts";
import { variablesAt } from "./variables.ts";
import { words } from "./words.ts";

export function CodeTab(): JSX.Element | null {
  const page = usePage();
  const [t, listing, code] = [page.say(words), page.listing.value, useCode(1)];
  const withholds = withholdsAnswer(page, page.workspace.player.settled.value);
  const marks = useMemo((): LineMark[] => {
    if (!listing) return [];
    const variables = code && !withholds ? variablesAt(code, listing) : [];
    return [
      ...listing.stops.map(({ line }): LineMark => ({ line, kind: "stop", title: t.runToLine(line) })),
      ...(listing.fault ? [{ line: listing.fault, kind: "fault", note: t.fault } as const] : []),
      ...(code ? [{ line: code.line, kind: "lit", variables } as const] : []),
    ];
  }, [listing, code, withholds, t]);
  if (!listing) return null;

  // Before a wrong program has been stepped, its fault is the line to see.
  const hasBegun = (page.workspace.player.settled.value?.position ?? START) !== START;
  const runTo = (line: number): void => {
    const stop = listing.stops.find((each) => each.line === line);
    if (stop) page.jump({ line: stop.tag });
  };
  return (
    <ListingView
      source={listing.source}
      language={listing.language}
      label={t.listing}
      marks={marks}
      inSight={hasBegun ? code?.line : (listing.fault ?? code?.line)}
      onLine={runTo}
    />
  );
}
