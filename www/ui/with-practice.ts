import { type ComponentType, h } from "preact";
import { useMemo } from "preact/hooks";
import { lazy } from "./lazy.tsx";
import { usePage } from "./page.ts";
import type { Practice } from "./practice.ts";

/** Hands a component the shown puzzle's `Practice`, once that has been fetched. */
export function withPractice(Body: ComponentType<{ practice: Practice }>): ComponentType {
  return function WithPractice() {
    const puzzle = usePage().puzzle.value;
    const bind = async (): Promise<ComponentType> => {
      const practice = await puzzle.practice?.();
      return () => practice && h(Body, { practice });
    };
    const Bound = useMemo(() => lazy(bind), [puzzle]);
    return h(Bound, {});
  };
}
