/** What one action reads at most. docs/actions.md states the same figures. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  yamlDepth: 64,
  yamlAliases: 10_000,
  kustomizationDepth: 32,
  filesPerOverlay: 5_000,
  filesPerRepository: 200_000,
} as const;
