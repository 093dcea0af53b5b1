import type { FileChange } from './hosts/GitHost';

export function operationOf(file: FileChange): 'create' | 'update' | 'delete' {
  if (!file.content) {
    return 'delete';
  }
  return file.baseBlobId ? 'update' : 'create';
}
