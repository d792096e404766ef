import { Command, InvalidArgumentError } from "commander";
import openInBrowser from "open";
import { call } from "../lib/engine.ts";
import { encodeLink, type Kind, parse } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import * as shared from "./arguments.ts";
import { readText } from "./io.ts";
import { say } from "./language.ts";
import { serve } from "./server.ts";

/** A browser keeps saved work by port, so the page comes back to the same one when it can. */
const USUAL_PORT = 15684;
/** Windows caps a command line at 32,767 characters, and the opener encodes the URL to nearly three times its length. */
const LONGEST_FRAGMENT = 8000;

interface Flags extends shared.RunOptions {
  port?: number;
  open: boolean;
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError(say(catalogue("Use a number from 0 to 65535.", "0부터 65535까지의 수를 쓰세요.")));
  return Number(text);
}

async function linkTo(kind: Kind, file: string | undefined, flags: Flags): Promise<string> {
  const options = shared.runOptions(kind, flags);
  const text = await readText(file);
  return call(() => encodeLink(kind, parse(kind, text), options, "0"));
}

/** Serves the site, with `texts` by path, and opens it at a fragment. */
export async function showPage(
  fragment: string | undefined,
  texts: Record<string, string>,
  flags: Pick<Flags, "port" | "open">,
): Promise<void> {
  const site = await serve(flags.port ?? USUAL_PORT, texts).catch((error: unknown) => {
    if (flags.port !== undefined) throw error;
    console.error(
      say(
        catalogue(
          `Port ${USUAL_PORT} is in use, so a free one is taken. Saved puzzles stay with the port that saved them.`,
          `${USUAL_PORT}번 포트가 사용 중이라 빈 포트를 씁니다. 저장한 퍼즐은 저장할 때 쓴 포트에 남아 있습니다.`,
        ),
      ),
    );
    return serve(0, texts);
  });
  const url = fragment ? `${site}#${fragment}` : site;
  console.log(url);
  console.error(
    say(
      catalogue(
        "Stepladder is running. Press Ctrl-C to stop it.",
        "Stepladder가 실행 중입니다. 끝내려면 Ctrl-C를 누르세요.",
      ),
    ),
  );
  if (!flags.open) return;
  const failed = (): void =>
    console.error(
      say(
        catalogue(
          "No browser could be started. Open the URL above yourself.",
          "브라우저를 열지 못했습니다. 위 주소를 직접 여세요.",
        ),
      ),
    );
  await openInBrowser(url).then((opener) => opener.once("error", failed), failed);
}

export const openCommand = new Command("open")
  .description(
    say(
      catalogue(
        "serve the page on this computer, and open it (the default command)",
        "이 컴퓨터에서 페이지를 띄워 열기(기본 명령)",
      ),
    ),
  )
  .addArgument(shared.puzzleArgument("[puzzle]"))
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .option(
    "--port <number>",
    say(
      catalogue(
        `the port; 0 takes a free one (default: ${USUAL_PORT}, or a free one)`,
        `포트. 0이면 빈 포트(기본값: ${USUAL_PORT} 또는 빈 포트)`,
      ),
    ),
    portNumber,
  )
  .option("--no-open", say(catalogue("only print the URL", "주소만 출력")))
  .action(async (kind: Kind | undefined, file: string | undefined, flags: Flags) => {
    const link = kind && (await linkTo(kind, file, flags));
    // The page asks for this path when its fragment is `#served`.
    if (link && link.length > LONGEST_FRAGMENT) await showPage("served", { "served-link": link }, flags);
    else await showPage(link, {}, flags);
  });
