import type {
  AppReport,
  ObjectSummary,
} from 'backstage-plugin-tofu-workspace-common';
import { Disclosure } from '../display/Disclosure';
import { Columns, Field, Panel } from '../display/layout';
import { Age, Muted } from '../display/text';
import { formatApp } from '../links/appParam';
import { TemplateButton } from '../links/TemplateButton';
import { ErrorNotice } from '../status/ErrorNotice';
import { NoWorkspaceActions } from '../status/NoWorkspaceActions';
import { StatusSummary } from '../status/StatusSummary';

function KubernetesObject({
  kind,
  name,
  apiVersion,
  conditions,
}: ObjectSummary): JSX.Element {
  return (
    <Field label={kind}>
      <div>{name}</div>
      <Muted>{apiVersion}</Muted>
      {conditions.map(({ type, status, reason, since }) => (
        <div key={type}>
          {type}: {status}
          {reason && ` (${reason})`}
          {since && (
            <>
              , <Age of={since} />
            </>
          )}
        </div>
      ))}
    </Field>
  );
}

export function StatusPanel({ report }: { report: AppReport }): JSX.Element {
  const { composite, workspace, flux, error, deletion } = report;
  return (
    <Panel
      title={`Status of ${formatApp(report)}`}
      actions={
        !deletion && (
          <TemplateButton
            template="addEnvironment"
            fields={{ app: report.namespace, environment: report.environment }}
          >
            Add an environment
          </TemplateButton>
        )
      }
    >
      <StatusSummary report={report} />
      {error && !deletion && <ErrorNotice error={error} />}
      {/* The deletion's own diagnosis is the better advice, and its error may be an expected step. */}
      {error && deletion && (
        <Disclosure summary="The last error">
          <ErrorNotice error={error} />
        </Disclosure>
      )}
      {report.status === 'absent' && <NoWorkspaceActions report={report} />}
      {(composite || workspace || flux) && (
        <Disclosure summary="Kubernetes objects">
          <Columns>
            {composite && <KubernetesObject {...composite} />}
            {workspace && <KubernetesObject {...workspace} />}
            {flux && (
              <Field label="Flux Kustomization">
                <div>{`${flux.namespace}/${flux.name}`}</div>
                <Muted>{flux.path}</Muted>
              </Field>
            )}
          </Columns>
        </Disclosure>
      )}
    </Panel>
  );
}
