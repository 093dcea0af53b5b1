import type { GiteaClient } from '../../gitea/GiteaClient';

/** A checkout that follows a repository's main branch, like Flux's source-controller. */
export class GitSource {
  /** The commit that is checked out. */
  commit?: string;
  /** The files that the last pull changed. */
  changedFiles: string[] = [];

  constructor(
    private readonly gitea: GiteaClient,
    private readonly repo: string,
    readonly dir: string,
  ) {}

  async pull(): Promise<void> {
    const commit = await this.gitea.head(this.repo);
    if (commit === this.commit) return;
    const git = (...args: string[]): Promise<string> =>
      this.gitea.git(args, this.dir);
    await git('init', '-q');
    await git('fetch', '-q', `${this.gitea.url}/${this.repo}.git`, 'main');
    await git('reset', '-q', '--hard', commit);
    const changed =
      this.commit && (await git('diff', '--name-only', this.commit));
    this.changedFiles = changed?.split('\n') ?? [];
    this.commit = commit;
  }
}
