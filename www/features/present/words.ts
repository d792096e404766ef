import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const words = catalogue(
  { present: "Present", stop: "Stop presenting", code: "Show the code", panel: "Show the panel" },
  { present: "발표", stop: "발표 끝내기", code: "코드 보이기", panel: "옆 칸 보이기" },
);
