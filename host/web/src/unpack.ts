/** A file that bundle.js has packed. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const plain = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}
