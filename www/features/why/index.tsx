import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { type Activity, usePage } from "../../ui/page.ts";

const hidden = catalogue(
  "The reason would give the answer away, so it is hidden too.",
  "이유를 보면 정답을 알 수 있어 함께 가렸습니다.",
);

function Body(): JSX.Element | undefined {
  const page = usePage();
  const Why = page.puzzle.value.why?.Body;
  return page.workspace.setting.value.hideAnswer ? <p class="muted">{page.say(hidden)}</p> : Why && <Why />;
}

/** Each puzzle explains its own answer. */
export const why: Activity = {
  id: "why",
  needs: ["why"],
  icon: Lightbulb,
  name: catalogue("Why?", "왜?"),
  Body,
  begin: ({ why }) => (why?.first ? { state: { show: why.first } } : {}),
  director: async () => (await import("./direction.ts")).directWhy,
};
