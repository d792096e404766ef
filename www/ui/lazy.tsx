import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FullWasm } from "../engine/modules.ts";
import { type Page, usePage } from "./page.ts";
import { common } from "./words.ts";

export function tellNotLoaded(page: Page): undefined {
  page.closeDialog();
  const action = { name: () => page.say(common).reload, run: () => location.reload() };
  page.notices.add({ text: () => page.say(common).notLoaded, action });
}

/** The module with every export, or else a notice that it did not arrive. */
export const loadEngine = (page: Page): Promise<FullWasm | undefined> =>
  page.workspace.engine.full().then(
    ({ wasm }) => wasm,
    () => tellNotLoaded(page),
  );

/** A component whose code is fetched when it is first shown, once the frame around it has been painted. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props: P): JSX.Element | null {
    const page = usePage();
    const [, setArrived] = useState(false);
    const shown = Loaded !== undefined;
    useEffect(() => {
      if (shown) return;
      load().then(
        (component) => {
          Loaded = component;
          setArrived(true);
        },
        () => tellNotLoaded(page),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

export type Readiness = "loading" | "ready" | "failed";

/** Fetches the full module, unless it is not `needed`. */
export function useFullEngine(needed = true): Readiness {
  const { engine } = usePage().workspace;
  const [fetched, setFetched] = useState<Readiness>("loading");
  const isReady = engine.isExtended || !needed;
  useEffect(() => {
    if (isReady) return;
    engine.extend().then(
      () => setFetched("ready"),
      () => setFetched("failed"),
    );
  }, [isReady]);
  return isReady ? "ready" : fetched;
}

/** Stands in place of what needs the full module. */
export function NotReady({ state }: { state: Readiness }): JSX.Element {
  const t = usePage().say(common);
  return (
    <p class={state === "failed" ? "small error" : "small muted"}>{state === "failed" ? t.notLoaded : t.loading}</p>
  );
}

/** The same as `lazy`, for a component that calls the full module. */
export function lazyWithFullEngine<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  const Lazy = lazy(load);
  return function WithFullEngine(props: P): JSX.Element {
    const state = useFullEngine();
    return state === "ready" ? <Lazy {...props} /> : <NotReady state={state} />;
  };
}
