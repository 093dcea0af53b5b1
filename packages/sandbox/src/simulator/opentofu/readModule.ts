/** One instance of a resource, such as `b2_bucket.backup["restic-b2-wiki"]`. */
export interface Instance {
  type: string;
  label: string;
  /** The name of the bucket, key or record. */
  key: string;
}

export interface Block {
  type: string;
  label: string;
  keys: string[];
  guarded: boolean;
  line: number;
  /** The address that a DNS record points at. */
  content?: string;
}

export interface Module {
  blocks: Block[];
  outputs: Record<string, unknown>;
  sensitiveOutputs: string[];
}

export function addressOf({ type, label, key }: Instance): string {
  return `${type}.${label}["${key}"]`;
}

/**
 * Reads a module of the shape that the shipped Composition renders. This is
 * no HCL parser, so that the sandbox does not share the plugins' mistakes.
 */
export function readModule(hcl: string): Module {
  const keysOf = (local?: string): string[] => {
    const map = new RegExp(`^  ${local} += \\{\\n([^]*?)^  \\}`, 'm').exec(
      hcl,
    )?.[1];
    return [...(map ?? '').matchAll(/"(.+)" += \{\}/g)].map(match => match[1]);
  };
  const module: Module = { blocks: [], outputs: {}, sensitiveOutputs: [] };

  for (const match of hcl.matchAll(
    /^resource "(\w+)" "(\w+)" \{\n([^]*?)^\}/gm,
  )) {
    const [, type, label, body] = match;
    module.blocks.push({
      type,
      label,
      keys: keysOf(/for_each += local\.(\w+)/.exec(body)?.[1]),
      guarded: /prevent_destroy += true/.test(body),
      line: hcl.slice(0, match.index).split('\n').length,
      content: /content += "(.*)"/.exec(body)?.[1],
    });
  }

  for (const [, name, body] of hcl.matchAll(
    /^output "(\w+)" \{\n([^]*?)^\}/gm,
  )) {
    if (/sensitive += true/.test(body)) {
      module.sensitiveOutputs.push(name);
      continue;
    }
    // No module is fetched: its output is its input of that name, given as JSON.
    const literal = /value += module\./.test(body)
      ? new RegExp(`^  ${name} += (\\{.*\\})$`, 'm').exec(hcl)
      : /value += (".*")/.exec(body);
    if (literal) module.outputs[name] = JSON.parse(literal[1]);
  }
  return module;
}
