import { Command, InvalidArgumentError } from "commander";
import openInBrowser from "open";
import { call } from "../lib/engine.ts";
import { encodeLink, type Kind, parse } from "../lib/wasm/stepladder.js";
import * as shared from "./arguments.ts";
import { readText } from "./io.ts";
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
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Use a number from 0 to 65535.");
  return Number(text);
}

async function linkTo(kind: Kind, file: string | undefined, flags: Flags): Promise<string> {
  const options = shared.runOptions(kind, flags);
  const text = await readText(file);
  return call(() => encodeLink(kind, parse(kind, text), options, "0"));
}

export const openCommand = new Command("open")
  .description("serve the page on this computer, and open it (the default command)")
  .addArgument(shared.puzzleArgument("[puzzle]"))
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .option("--port <number>", `the port; 0 takes a free one (default: ${USUAL_PORT}, or a free one)`, portNumber)
  .option("--no-open", "only print the URL")
  .action(async (kind: Kind | undefined, file: string | undefined, flags: Flags) => {
    const link = kind && (await linkTo(kind, file, flags));
    const served = link && link.length > LONGEST_FRAGMENT ? link : undefined;
    const site = await serve(flags.port ?? USUAL_PORT, served).catch((error: unknown) => {
      if (flags.port !== undefined) throw error;
      console.error(
        `Port ${USUAL_PORT} is in use, so a free one is taken. Saved puzzles stay with the port that saved them.`,
      );
      return serve(0, served);
    });
    const url = link ? `${site}#${served ? "served" : link}` : site;
    console.log(url);
    console.error("Stepladder is running. Press Ctrl-C to stop it.");
    if (!flags.open) return;
    const failed = (): void => console.error("No browser could be started. Open the URL above yourself.");
    await openInBrowser(url).then((opener) => opener.once("error", failed), failed);
  });
