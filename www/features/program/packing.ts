// Source as a value of a link: a zlib stream in base64url.

/** For a program from anywhere: a paste, a file or a link. */
export const MOST_CHARACTERS = 1 << 20;

export async function packSource(source: string): Promise<string> {
  const zipped = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives nothing for a stream that is damaged or too long. */
export async function unpackSource(packed: string): Promise<string | undefined> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const reader = unzipped.pipeThrough(new TextDecoderStream()).getReader();
    let source = "";
    while (source.length <= MOST_CHARACTERS) {
      const { value } = await reader.read();
      if (value === undefined) return source;
      source += value;
    }
    await reader.cancel();
  } catch {
    // The caller says that the link is damaged.
  }
  return undefined;
}
