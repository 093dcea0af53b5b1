import fs from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ForwardedError } from '@backstage/errors';
import { clone, type HttpClient } from 'isomorphic-git';
import type { GitHost } from './hosts/GitHost';

/**
 * The library's own client, which Backstage's `cloneRepo` uses, gives up after
 * five seconds of silence. A busy host takes longer to pack a repository.
 */
function httpClient(signal?: AbortSignal): HttpClient {
  return {
    async request({ url, method, headers, body }) {
      const response = await fetch(url, {
        method,
        headers,
        body: body && (await buffer(Readable.from(body))),
        signal,
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      return {
        url: response.url,
        statusCode: response.status,
        statusMessage: response.statusText,
        headers: Object.fromEntries(response.headers),
        body: Readable.from([bytes])[Symbol.asyncIterator](),
      };
    },
  };
}

/** Writes the files of a branch's newest commit into `dir`, without `.git`. */
export async function cloneBranch(options: {
  url: string;
  branch: string;
  dir: string;
  auth: GitHost['cloneAuth'];
  signal?: AbortSignal;
}): Promise<void> {
  const { url, branch, dir, auth, signal } = options;
  try {
    await clone({
      fs,
      http: httpClient(signal),
      url,
      dir,
      ref: `refs/heads/${branch}`,
      singleBranch: true,
      depth: 1,
      noTags: true,
      onAuth: () => auth,
    });
  } catch (error) {
    throw new ForwardedError(`Could not clone ${url}`, error);
  }
  await fs.promises.rm(join(dir, '.git'), { recursive: true });
}
