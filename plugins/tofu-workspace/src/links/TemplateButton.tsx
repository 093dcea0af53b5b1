import type { ReactNode } from 'react';
import { ActionButton } from '../display/ActionButton';
import {
  useTemplateLink,
  type TemplateFields,
  type TemplateKey,
} from './useTemplateLink';

export function TemplateButton(props: {
  template: TemplateKey;
  fields?: TemplateFields;
  primary?: boolean;
  children: ReactNode;
}): JSX.Element | null {
  const to = useTemplateLink(props.template, props.fields);
  return to ? (
    <ActionButton to={to} primary={props.primary}>
      {props.children}
    </ActionButton>
  ) : null;
}
