import type { JSX } from "preact";
import { Workbench } from "../features/editor/workbench.tsx";
import { LessonEditor } from "../features/lessons/index.ts";
import { PresentingButtons } from "../features/present/buttons.tsx";
import { Announcer } from "../features/transport/sentence.tsx";
import { Transport } from "../features/transport/transport.tsx";
import { FullNumberDialog } from "../ui/big.tsx";
import { Notices } from "../ui/notices.tsx";
import { PageContext, usePage } from "../ui/page.ts";
import { Divider } from "./divider.tsx";
import { Header } from "./header.tsx";
import { Panel, RunPanel } from "./panel.tsx";
import "./layout.css";

function Dialogs(): JSX.Element {
  const Open = usePage().dialog.value;
  return (
    <>
      {Open && <Open />}
      <FullNumberDialog />
    </>
  );
}

function Usual(): JSX.Element {
  const { presenting, filling, preferences, workspace } = usePage();
  const only = presenting.value ? presenting.value === "board" && "board" : filling.value;
  const { activity, lesson } = workspace.setting.value;
  const { split } = preferences.chosen.value;
  const classes = [
    presenting.value && "presenting",
    only && `only-${only}`,
    workspace.player.boards.value[1] && "two-boards",
  ];
  return (
    <div class={["app", ...classes].filter(Boolean).join(" ")}>
      <Header />
      <main style={{ "--split": split }}>
        <Workbench />
        <Divider />
        {/* An activity or a lesson goes on while it is out of sight. */}
        {(only !== "board" || activity || lesson) && <Panel />}
        <Transport />
        {presenting.value && <PresentingButtons />}
        <Announcer />
        <Notices />
        <Dialogs />
      </main>
      <LessonEditor />
    </div>
  );
}

export function App(): JSX.Element {
  const cover = usePage().cover.value;
  if (!cover) return <Usual />;
  return (
    <PageContext.Provider value={cover.page}>
      <cover.Screen Divider={Divider} Dialogs={Dialogs} RunPanel={RunPanel} />
    </PageContext.Provider>
  );
}
