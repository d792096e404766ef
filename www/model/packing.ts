// Text as part of a link: a zlib stream in base64url.

/** How many lines below a wrapped link may be words that were taken for more of it. */
const DOUBTFUL_LINES = 4;

export async function packText(text: string): Promise<string> {
  const zipped = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives nothing for a damaged stream. It stops once past `most` characters, so the caller can tell that by the length. */
export async function unpackText(packed: string, most: number): Promise<string | undefined> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const reader = unzipped.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    while (text.length <= most) {
      const { value } = await reader.read();
      if (value === undefined) return text;
      text += value;
    }
    await reader.cancel();
    return text;
  } catch {
    return undefined;
  }
}

/** Unpacks what begins a message. Only the checksum can tell where it ends: mail wraps it, and words follow it. */
export async function unpackStart(message: string, most: number): Promise<string | undefined> {
  const pieces: string[] = [];
  for (const line of message.replaceAll("\\_", "_").split("\n")) {
    const [, piece = "", rest = ""] = /^[ \t>]*([\w-]*)(.*)/s.exec(line) ?? [];
    pieces.push(piece);
    if (!piece || rest.trim()) break;
  }
  const counts = [1, ...Array.from({ length: DOUBTFUL_LINES }, (_, cut) => pieces.length - cut).filter((n) => n > 1)];
  for (const count of counts) {
    const text = await unpackText(pieces.slice(0, count).join(""), most);
    if (text !== undefined) return text;
  }
  return undefined;
}
