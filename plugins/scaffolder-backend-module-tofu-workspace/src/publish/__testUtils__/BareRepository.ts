import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface TreeEntry {
  path: string;
  mode?: string;
  /** Null deletes the file. */
  sha: string | null;
}

/** A real Git repository, worked on through Git's plumbing. */
export class BareRepository {
  readonly dir = mkdtempSync(join(tmpdir(), 'bare-'));

  constructor() {
    this.git(['init', '--bare', '--initial-branch=main']);
  }

  run(args: string[], input?: string | Buffer): Buffer {
    return execFileSync('git', args, {
      cwd: this.dir,
      input,
      stdio: 'pipe',
      env: {
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_AUTHOR_NAME: 'Platform team',
        GIT_AUTHOR_EMAIL: 'platform@example.com',
        GIT_COMMITTER_NAME: 'Platform team',
        GIT_COMMITTER_EMAIL: 'platform@example.com',
      },
    });
  }

  git(args: string[], input?: string | Buffer): string {
    return this.run(args, input).toString().trim();
  }

  resolve(revision: string): string | undefined {
    try {
      return this.git(['rev-parse', '--verify', '--quiet', revision]);
    } catch {
      return undefined;
    }
  }

  head(branch: string): string | undefined {
    return this.resolve(`refs/heads/${branch}`);
  }

  setHead(branch: string, commit: string): void {
    this.git(['update-ref', `refs/heads/${branch}`, commit]);
  }

  blob(content: string | Buffer): string {
    return this.git(['hash-object', '-w', '--stdin'], content);
  }

  tree(base: string | undefined, entries: TreeEntry[]): string {
    this.git(['read-tree', base ?? '--empty']);
    const lines = entries.map(({ path, mode = '100644', sha }) =>
      sha ? `${mode} ${sha}\t${path}\n` : `0 ${'0'.repeat(40)}\t${path}\n`,
    );
    this.git(['update-index', '--index-info'], lines.join(''));
    return this.git(['write-tree']);
  }

  commitTree(tree: string, parent: string | undefined, message: string) {
    const parents = parent ? ['-p', parent] : [];
    return this.git(['commit-tree', tree, ...parents, '-m', message]);
  }

  /** Commits to `branch`, which starts from `from` if it is new. */
  commit(
    branch: string,
    files: Record<string, string | { link: string } | null>,
    from?: string,
  ): void {
    const parent = this.head(branch) ?? (from && this.head(from));
    const entries = Object.entries(files).map(([path, content]) =>
      content === null || typeof content === 'string'
        ? { path, sha: content === null ? null : this.blob(content) }
        : { path, mode: '120000', sha: this.blob(content.link) },
    );
    const tree = this.tree(parent, entries);
    this.setHead(branch, this.commitTree(tree, parent, 'Change files'));
  }

  read(branch: string, path: string): string {
    return this.run(['cat-file', 'blob', `${branch}:${path}`]).toString();
  }

  /** Lines such as `M path`. */
  diff(from: string, to: string): string[] {
    return this.git(['diff', '--no-renames', '--name-status', from, to])
      .replaceAll('\t', ' ')
      .split('\n');
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
