/** Decodes a text file by the WHATWG Encoding Standard: UTF-16 if it has that byte order mark, otherwise `encoding`. */
export async function decodeText(bytes: Uint8Array, encoding = 'utf-8'): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  return legacyHookDecode(bytes, encoding);
}
