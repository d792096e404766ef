import { Share2 } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const share: DialogPart = {
  id: "share",
  icon: Share2,
  name: catalogue("Share", "공유"),
  Body: lazy(async () => (await import("./dialog.tsx")).ShareDialog),
};
