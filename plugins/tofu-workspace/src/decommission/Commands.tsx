import type { Command } from 'backstage-plugin-tofu-workspace-common';
import { CopyBlock } from '../display/CopyBlock';
import { Rows } from '../display/layout';
import { Muted } from '../display/text';

export function Commands(props: { commands?: Command[] }): JSX.Element {
  return (
    <>
      {props.commands?.map(({ command, description }) => (
        <Rows key={command} gap={0.5}>
          <Muted>{description}</Muted>
          <CopyBlock text={command} name={description} />
        </Rows>
      ))}
    </>
  );
}
