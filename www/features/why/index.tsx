import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { catalogue } from "../../ui/catalogue.ts";
import { usePage } from "../../ui/page.ts";
import type { ActivityPart } from "../../ui/parts.ts";

function Body(): JSX.Element {
  const { Why } = usePage().puzzle.value;
  return <Why />;
}

/** Each puzzle explains its own answer. */
export const why: ActivityPart = { id: "why", icon: Lightbulb, name: catalogue("Why?", "왜?"), Body };
