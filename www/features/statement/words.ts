import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const words = catalogue(
  { input: "Input", output: "Output", limits: "Limits", example: "Example", original: "The contest's own statement" },
  { input: "입력", output: "출력", limits: "제한", example: "예시", original: "대회의 원문 보기" },
);
