function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Paths come from the code and the config, so there are few, and each is used for every object.
const STEPS = new Map<string, string[]>();

function stepsOf(path: string): string[] {
  return STEPS.get(path) ?? STEPS.set(path, path.split('.')).get(path)!;
}

/**
 * Reads an object from a cluster by dotted paths. An absent field is
 * undefined; one of the wrong type is too, and marks the object as malformed.
 */
export class Fields {
  constructor(
    private readonly value: unknown,
    private readonly root = { malformed: false },
  ) {}

  get malformed(): boolean {
    return this.root.malformed;
  }

  markMalformed(): void {
    this.root.malformed = true;
  }

  raw(path: string): unknown {
    let value = this.value;
    for (const step of stepsOf(path)) {
      value = this.expect(value, isRecord)?.[step];
    }
    return value ?? undefined;
  }

  string(path: string): string | undefined {
    return this.expect(this.raw(path), value => typeof value === 'string');
  }

  boolean(path: string): boolean | undefined {
    return this.expect(this.raw(path), value => typeof value === 'boolean');
  }

  number(path: string): number | undefined {
    return this.expect(this.raw(path), value => typeof value === 'number');
  }

  time(path: string): string | undefined {
    return this.expect(
      this.raw(path),
      (value): value is string =>
        typeof value === 'string' && !Number.isNaN(Date.parse(value)),
    );
  }

  record(path: string): Record<string, unknown> {
    return this.expect(this.raw(path), isRecord) ?? {};
  }

  strings(path: string): string[] {
    return this.array(path)
      .map(item => this.expect(item, value => typeof value === 'string'))
      .filter(item => item !== undefined);
  }

  list(path: string): Fields[] {
    return this.array(path).map(item => new Fields(item, this.root));
  }

  label(key: string): string | undefined {
    return this.expect(
      this.record('metadata.labels')[key],
      value => typeof value === 'string',
    );
  }

  annotation(key: string): string | undefined {
    return this.expect(
      this.record('metadata.annotations')[key],
      value => typeof value === 'string',
    );
  }

  /** Takes `key=value`. */
  hasLabel(label: string): boolean {
    const [key, value] = label.split('=');
    return this.label(key) === value;
  }

  condition(type: string): Fields | undefined {
    return this.list('status.conditions').find(
      condition => condition.string('type') === type,
    );
  }

  private array(path: string): unknown[] {
    return this.expect(this.raw(path), Array.isArray) ?? [];
  }

  private expect<T>(
    value: unknown,
    is: (value: unknown) => value is T,
  ): T | undefined {
    if (is(value)) {
      return value;
    }
    if (value !== undefined && value !== null) {
      this.markMalformed();
    }
    return undefined;
  }
}
