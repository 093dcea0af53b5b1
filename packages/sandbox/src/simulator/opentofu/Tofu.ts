import {
  addressOf,
  type Block,
  type Instance,
  type Module,
} from './readModule';
import type { ResourceType } from './resourceTypes';
import type { Created, State } from './State';
import { guardRefusal, providerFailure, TofuError } from './TofuError';

export interface Plan {
  create: Instance[];
  destroy: Created[];
}

/** Plans and applies one module, with OpenTofu's rules for `prevent_destroy` and failures. */
export class Tofu {
  constructor(
    readonly module: Module,
    readonly state: State,
    private readonly types: Record<string, ResourceType>,
  ) {}

  async plan(): Promise<Plan> {
    const wanted = this.module.blocks.flatMap(({ type, label, keys }) =>
      keys.map(key => ({ type, label, key })),
    );
    return this.#planFor(wanted, 'cannot diff (i.e. plan) tofu configuration');
  }

  async apply(plan: Plan): Promise<void> {
    await this.#execute(plan, 'cannot apply tofu configuration');
  }

  async destroy(): Promise<void> {
    const step = 'cannot destroy tofu configuration';
    await this.#execute(await this.#planFor([], step), step);
  }

  async #planFor(wanted: Instance[], step: string): Promise<Plan> {
    // Refreshing drops what somebody else has deleted.
    const present: Created[] = [];
    for (const instance of this.state.instances) {
      if (await this.types[instance.type].exists(instance.id))
        present.push(instance);
    }
    this.state.instances = present;

    const destroy = without(present, wanted).reverse();
    // The guard lives in the block, and vanishes with it.
    const refusals = destroy.flatMap(instance => {
      const block = this.#blockOf(instance);
      return block?.guarded ? [guardRefusal(instance, block)] : [];
    });
    if (refusals.length > 0) throw new TofuError(step, refusals.join(''));
    return { create: without(wanted, present), destroy };
  }

  /** One failure does not stop the other changes. */
  async #execute({ create, destroy }: Plan, step: string): Promise<void> {
    const failures: string[] = [];
    const note = (error: Error): number =>
      failures.push(providerFailure(error.message));
    for (const instance of destroy) {
      await this.types[instance.type].destroy(instance.id).then(() => {
        this.state.instances = without(this.state.instances, [instance]);
      }, note);
    }
    for (const instance of create) {
      await this.types[instance.type]
        .create(instance.key, this.#blockOf(instance)!)
        .then(id => this.state.instances.push({ ...instance, id }), note);
    }
    await this.state.save();
    if (failures.length > 0) throw new TofuError(step, failures.join(''));
  }

  #blockOf({ type, label }: Instance): Block | undefined {
    return this.module.blocks.find(
      block => block.type === type && block.label === label,
    );
  }
}

function without<T extends Instance>(instances: T[], others: Instance[]): T[] {
  const addresses = new Set(others.map(addressOf));
  return instances.filter(instance => !addresses.has(addressOf(instance)));
}
