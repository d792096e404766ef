// The sandbox: a worker inside a frame that has an opaque origin, and so no storage, and that may connect to nothing.
import type { Thread } from "../remote.ts";
import { fields, text } from "../untrusted.ts";

/** All that runs in the frame itself. The page's policy names it by its hash. */
export const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [work, trouble] }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = ({ message }) => trouble.postMessage({ message });
  worker.postMessage(null, [work]);
};`;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

export function spawnInFrame(
  script: string,
  onReply: (reply: unknown) => void,
  onDeath: (reason: string) => void,
): Thread {
  const [work, trouble] = [new MessageChannel(), new MessageChannel()];
  work.port1.onmessage = ({ data }) => onReply(data);
  trouble.port1.onmessage = ({ data }) => onDeath(text(fields(data).message) || "The worker could not start.");

  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  // A frame with a URL of its own would not load offline: a service worker cannot serve an opaque origin.
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  const handOver = (): void => frame.contentWindow?.postMessage(script, "*", [work.port2, trouble.port2]);
  frame.addEventListener("load", handOver, { once: true });
  document.body.append(frame);

  return {
    post: (request) => work.port1.postMessage(request),
    end() {
      for (const { port1 } of [work, trouble]) port1.close();
      frame.remove();
    },
  };
}
