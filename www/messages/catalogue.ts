import { computed, type ReadonlySignal } from "@preact/signals";
import { locale } from "../state/preferences.ts";

/** The English messages give the keys and the parameters, so a missing or extra Korean one does not compile. */
export function catalogue<M>(en: M, ko: NoInfer<M>): ReadonlySignal<M> {
  return computed(() => (locale.value === "ko" ? ko : en));
}
