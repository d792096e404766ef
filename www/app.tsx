import { Minimize } from "lucide-preact";
import type { JSX } from "preact";
import { Workbench } from "./board/workbench.tsx";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { Header } from "./header.tsx";
import { t } from "./messages/common.ts";
import { Panel } from "./panel/panel.tsx";
import { IconButton } from "./parts/icon-button.tsx";
import { Notices } from "./parts/notices.tsx";
import { present } from "./state/presentation.ts";
import { presenting } from "./state/ui.ts";
import { Announcer } from "./transport/sentence.tsx";
import { Transport } from "./transport/transport.tsx";

export function App(): JSX.Element {
  return (
    <div class={presenting.value ? "app presenting" : "app"}>
      <Header />
      <main>
        {presenting.value && <h1 class="unseen">Stepladder</h1>}
        <Workbench />
        <Transport />
        <Panel />
        {presenting.value && (
          <IconButton
            class="stop-presenting"
            icon={Minimize}
            label={t.value.stopPresenting}
            onClick={() => present(false)}
          />
        )}
        <Announcer />
        <Notices />
        <Dialogs />
      </main>
    </div>
  );
}
