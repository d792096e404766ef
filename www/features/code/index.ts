import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { TabPart } from "../../ui/parts.ts";

export const code: TabPart = {
  id: "code",
  needs: ["listings"],
  name: catalogue("Code", "코드"),
  Body: lazy(async () => (await import("./code.tsx")).CodeTab),
  Tools: lazy(async () => (await import("./program-menu.tsx")).ProgramMenu),
  showsProgram: true,
};

export const data: TabPart = {
  id: "data",
  needs: ["listings"],
  name: catalogue("Data", "데이터"),
  Body: lazy(async () => (await import("./data.tsx")).Data),
  showsProgram: true,
};
