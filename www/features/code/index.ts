import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { TabPart } from "../../ui/parts.ts";
import { Listing } from "./listing.tsx";

export const code: TabPart = {
  id: "code",
  needs: ["listings"],
  name: catalogue("Code", "코드"),
  Body: Listing,
  Tools: lazy(async () => (await import("./program-menu.tsx")).ProgramMenu),
  shows: "listing",
  above: "calls",
};

export const data: TabPart = {
  id: "data",
  needs: ["listings"],
  name: catalogue("Data", "데이터"),
  Body: lazy(async () => (await import("./data.tsx")).Data),
  shows: "data",
};
