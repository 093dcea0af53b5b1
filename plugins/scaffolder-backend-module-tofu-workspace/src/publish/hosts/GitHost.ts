import type { RepositoryAddress } from './parseRepositoryAddress';

export interface PullRequest {
  number: number;
  url: string;
  branch: string;
}

/** One file of a commit. */
export interface FileChange {
  path: string;
  /** Absent for a deletion. */
  content?: Buffer;
  /** The blob that is replaced. Absent for a new file. */
  baseBlobId?: string;
}

export interface Commit {
  base: { branch: string; commitId: string };
  /** Created by the commit, which fails if it exists. */
  branch: string;
  message: string;
  files: FileChange[];
}

export interface Author {
  name: string;
  email: string;
}

export interface RepositoryReader {
  describe(): Promise<{
    defaultBranch: string;
    webUrl: string;
    cloneUrl: string;
  }>;
  /** The branch's newest commit, if there is such a branch. */
  headOf(branch: string): Promise<string | undefined>;
  blobIdOf(path: string, commitId: string): Promise<string | undefined>;
  /** Leaves out those from forks, where anyone can choose a branch's name. */
  openPullRequests(baseBranch: string): Promise<PullRequest[]>;
}

export interface RepositoryWriter {
  commit(commit: Commit): Promise<void>;
  openPullRequest(request: {
    baseBranch: string;
    branch: string;
    title: string;
    description: string;
  }): Promise<PullRequest>;
}

/** One repository on a Git host, as one account sees it. */
export interface GitHost extends RepositoryReader {
  address: RepositoryAddress;
  cloneAuth: { username: string; password: string };
  /** Absent for GitHub, where Backstage's own action does all we need. */
  writer?: RepositoryWriter;
}

export interface Access {
  /** A user's token, which replaces the integration's credentials. */
  token?: string;
  /** Without one, the host takes the account's own name. */
  author?: Author;
  signal?: AbortSignal;
}
