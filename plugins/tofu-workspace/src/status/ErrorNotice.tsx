import type { WorkspaceError } from 'backstage-plugin-tofu-workspace-common';
import { CopyBlock } from '../display/CopyBlock';
import { Disclosure } from '../display/Disclosure';
import { Notice } from '../display/Notice';

export function ErrorNotice({ error }: { error: WorkspaceError }): JSX.Element {
  return (
    <Notice severity="error" title={error.summary}>
      <div>{error.cause}</div>
      <div>
        <b>Next:</b> {error.nextStep}
      </div>
      {error.text && (
        <Disclosure summary="Error text">
          <CopyBlock text={error.text} name="the error text" />
        </Disclosure>
      )}
    </Notice>
  );
}
