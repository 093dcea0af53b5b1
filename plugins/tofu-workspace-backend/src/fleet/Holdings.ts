import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import type { Assessor } from '../assess/Assessor';
import type { Mirror } from '../mirror/Mirror';
import { appKey } from './appKey';

interface Holder {
  app: AppRef;
  keys: string[];
}

/** More holders than this share a key by design, as all apps share the state bucket. */
const MAX_RIVALS = 20;

/** Which apps claim which bucket, hostname or state, across all clusters. */
export class Holdings {
  readonly #mirror: Mirror;
  readonly #assessor: Assessor;
  readonly #byApp = new Map<string, Holder>();
  readonly #byKey = new Map<string, Holder[]>();
  readonly #outdated = new Map<string, AppRef>();
  #onRivalChange?: (app: AppRef) => void;

  constructor(mirror: Mirror, assessor: Assessor) {
    this.#mirror = mirror;
    this.#assessor = assessor;
  }

  /** The listener hears of each app that gains or loses a rival for one of its keys. */
  onRivalChange(listener: (app: AppRef) => void): void {
    this.#onRivalChange = listener;
  }

  invalidate(app: AppRef): void {
    this.#outdated.set(appKey(app), app);
  }

  /** Updates at most `limit` outdated apps, and says whether none is left. */
  catchUp(limit: number): boolean {
    let done = 0;
    for (const [key, app] of this.#outdated) {
      if (done++ >= limit) {
        return false;
      }
      this.#update(key, app);
      this.#outdated.delete(key);
    }
    return true;
  }

  isHeld(key: string): boolean {
    return this.#byKey.has(key);
  }

  holders(key: string): AppRef[] {
    return this.#byKey.get(key)?.map(({ app }) => app) ?? [];
  }

  #update(id: string, app: AppRef): void {
    const view = this.#mirror.view(app.cluster);
    const keys = new Set(view && this.#assessor.holdings(view, app.namespace));
    const holder = this.#byApp.get(id) ?? { app, keys: [] };

    for (const key of holder.keys.filter(held => !keys.has(held))) {
      const rest = this.#byKey.get(key)!.filter(other => other !== holder);
      if (rest.length > 0) {
        this.#byKey.set(key, rest);
      } else {
        this.#byKey.delete(key);
      }
      this.#tell(rest);
    }
    for (const key of [...keys].filter(held => !holder.keys.includes(held))) {
      const others = this.#byKey.get(key);
      if (others) {
        this.#tell(others);
        others.push(holder);
      } else {
        this.#byKey.set(key, [holder]);
      }
    }

    holder.keys = [...keys];
    if (keys.size > 0) {
      this.#byApp.set(id, holder);
    } else {
      this.#byApp.delete(id);
    }
  }

  #tell(rivals: Holder[]): void {
    if (rivals.length <= MAX_RIVALS) {
      rivals.forEach(({ app }) => this.#onRivalChange?.(app));
    }
  }
}
