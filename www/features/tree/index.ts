import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { TabPart } from "../../ui/parts.ts";

export const tree: TabPart = {
  id: "calls",
  name: catalogue("Tree", "트리"),
  nameOn: ({ insteadOfTree }, options) => insteadOfTree?.(options)?.name,
  Body: lazy(async () => (await import("./trees.tsx")).Trees),
};
