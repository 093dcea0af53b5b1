import { readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { checkoutPath } from '../checkout';
import type { KubeObject } from './objects';

export function parseManifests(yaml: string): KubeObject[] {
  return parseAllDocuments(yaml)
    .map(document => {
      if (document.errors.length > 0) throw document.errors[0];
      return document.toJS();
    })
    .filter(Boolean);
}

/** The objects in one of the reference platform's Crossplane files. */
export function crossplaneManifests(file: string): KubeObject[] {
  const path = checkoutPath('platform/configs/talos/crossplane', file);
  return parseManifests(readFileSync(path, 'utf8'));
}
