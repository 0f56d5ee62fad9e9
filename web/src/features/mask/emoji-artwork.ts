/** The URL of each file of `mazewright/emoji`, by its path. The build writes those files before Vite runs. */
const URLS_BY_PATH = import.meta.glob<string>('./*.json', {
  base: '../../../../dist/emoji',
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** Fetches a file of the emoji artwork. Returns undefined if that fails, because the files are not precached. */
export async function fetchEmojiFile(fileName: string): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(URLS_BY_PATH[`./${fileName}`]);
    // A server may answer for a missing file with a page, and the status 200.
    const isJson = response.ok && !response.headers.get('content-type')?.includes('html');
    return isJson ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
