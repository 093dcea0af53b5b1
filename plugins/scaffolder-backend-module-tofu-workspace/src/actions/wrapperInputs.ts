import type { commonInputs, Fields, Zod } from '../changes/schemas';
import type { WrapperKind } from '../onboarding/WrapperKind';

type OptionalText = typeof commonInputs.environment;

export const recipientsInput: Fields<{ recipients: string[] | undefined }> = {
  recipients: (z: Zod) =>
    z
      .array(z.string())
      .optional()
      .describe(
        'Public age keys to encrypt to, in place of the keys in .sops.yaml',
      ),
};

/** The names that an action takes for a shared component's wrapper. */
export function wrapperInputs({
  defaults,
}: WrapperKind): Record<keyof WrapperKind['defaults'], OptionalText> {
  const name =
    (what: string, fallback: string): OptionalText =>
    z =>
      z
        .string()
        .optional()
        .describe(
          `${what}. Default: from config, else as in sibling apps, else ${fallback}`,
        );
  return {
    component: name(
      "The shared component: a path from the repository's root, or a URL",
      defaults.component,
    ),
    folder: name("The wrapper's folder in the overlay", defaults.folder),
    secretFile: name("The Secret's file in the wrapper", defaults.secretFile),
    secretName: name("The Secret's name", defaults.secretName),
    secretKey: name("The Secret's key", defaults.secretKey),
  };
}
