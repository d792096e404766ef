import type { JSX } from "preact";
import { lazy } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";

const Program = lazy(async () => (await import("./code.tsx")).CodeTab);
const Pseudocode = lazy(async () => (await import("./pseudocode.tsx")).PseudocodeView);

export function Listing(): JSX.Element {
  return usePage().showsPseudocode.value ? <Pseudocode /> : <Program />;
}
