import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { Document, Scalar } from 'yaml';
import { encrypts, type Selector } from './Selector';

/** Nested maps of strings: all that a Secret needs. */
export interface Tree {
  [key: string]: string | Tree;
}

export interface Encryption {
  recipients: string[];
  selector: Selector;
  macOnlyEncrypted: boolean;
}

// The first release that knows every setting that we write.
const FORMAT_VERSION = '3.9.0';

/** A SOPS YAML file, made from public keys alone. */
export async function encryptDocument(
  tree: Tree,
  { recipients, selector, macOnlyEncrypted }: Encryption,
): Promise<string> {
  const dataKey = randomBytes(32);
  const mac = createHash('sha512');
  if (macOnlyEncrypted) {
    mac.update(createHash('sha256').update('sops').digest());
  }

  // Maps, because the MAC follows the order of the file and objects reorder numeric keys.
  function walk(node: string | Tree, keys: string[]): unknown {
    if (typeof node !== 'string') {
      return new Map(
        Object.entries(node).map(([key, child]) => [
          key,
          walk(child, [...keys, key]),
        ]),
      );
    }
    const isSecret = encrypts(selector, keys);
    if (isSecret || !macOnlyEncrypted) mac.update(node);
    return isSecret && node ? seal(node, dataKey, `${keys.join(':')}:`) : node;
  }

  const document = new Document(walk(tree, []), { compat: 'yaml-1.1' });
  const now = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
  const lastModified = new Scalar(now);
  lastModified.type = Scalar.QUOTE_DOUBLE;
  document.set('sops', {
    age: await Promise.all(recipients.map(each => wrap(dataKey, each))),
    lastmodified: lastModified,
    mac: seal(mac.digest('hex').toUpperCase(), dataKey, now),
    [selector.name]: selector.value,
    ...(macOnlyEncrypted && { mac_only_encrypted: true }),
    version: FORMAT_VERSION,
  });
  return document.toString({ lineWidth: 0 });
}

function seal(text: string, key: Buffer, boundTo: string): string {
  const iv = randomBytes(32);
  const cipher = createCipheriv('aes-256-gcm', key, iv);
  cipher.setAAD(Buffer.from(boundTo));
  const data = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  const parts = Object.entries({ data, iv, tag: cipher.getAuthTag() }).map(
    ([name, bytes]) => `${name}:${bytes.toString('base64')}`,
  );
  return `ENC[AES256_GCM,${parts.join(',')},type:str]`;
}

async function wrap(
  dataKey: Buffer,
  recipient: string,
): Promise<{ recipient: string; enc: string }> {
  // The package is ESM only, and this one is built as CommonJS.
  const { armor, Encrypter } = await import('age-encryption');
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return { recipient, enc: armor.encode(await encrypter.encrypt(dataKey)) };
}
