import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { TabPart } from "../../ui/parts.ts";

export const text: TabPart = {
  id: "text",
  name: catalogue("Input", "입력"),
  Body: lazy(async () => (await import("./text.tsx")).TextBox),
};
