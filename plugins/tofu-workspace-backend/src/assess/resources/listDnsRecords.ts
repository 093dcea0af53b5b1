import type { DnsRecord } from 'backstage-plugin-tofu-workspace-common';
import type { RouteFact } from '../../facts/kinds/routes';
import type { Situation } from '../Situation';
import { composedAs, isModuleComplete, presence } from './composed';
import { confirmationOf } from './confirmation';
import { canonical, isHostname } from './hostnames';

/** A record as it is reported, and what only the rules need to know about it. */
export interface OwnedRecord {
  record: DnsRecord;
  declaredBy: RouteFact[];
  /** What NetBird answers under that name, where that is not what was asked for. */
  wrongTargets?: string[];
}

function confirm(
  situation: Situation,
  record: DnsRecord,
): Pick<OwnedRecord, 'record' | 'wrongTargets'> {
  const probe = situation.surroundings.probes.dnsRecord({
    name: record.name,
    zoneId: record.zoneId,
  });
  if (probe.state === 'unconfigured' && !record.zoneId) {
    const probeNote = 'Its zone is not known, so the portal cannot look.';
    return { record: { ...record, probeNote } };
  }
  const confirmation = confirmationOf(situation, probe);
  if (!confirmation.confirmed || probe.state !== 'found') {
    return { record: { ...record, ...confirmation } };
  }
  const { probedAt } = confirmation;
  if (record.targets.length === 0) {
    return {
      record: {
        ...record,
        probedAt,
        probeNote: 'It exists, but the target that it should have is unknown.',
      },
    };
  }
  const sameType = probe.records.filter(
    ({ type }) => !record.type || type === record.type,
  );
  const actual = (sameType.length ? sameType : probe.records).map(
    ({ content }) => canonical(content),
  );
  const expected = record.targets.map(canonical);
  const agrees =
    expected.every(each => actual.includes(each)) &&
    actual.every(each => expected.includes(each));
  return agrees && sameType.length
    ? { record: { ...record, ...confirmation } }
    : {
        record: {
          ...record,
          confirmed: false,
          probedAt,
          probeNote: `NetBird answers with ${actual.join(', ')}.`,
        },
        wrongTargets: actual,
      };
}

/** Every record that an internal route declares, the module composes or an output lists. */
export function listDnsRecords(situation: Situation): OwnedRecord[] {
  const { composite, coverage, internalRoutes, routes, workspaces } = situation;
  const moduleComplete = isModuleComplete(situation, 'dns-record');
  const composed = Map.groupBy(
    composedAs(situation, 'dns-record').filter(resource => resource.name),
    ({ name }) => canonical(name!),
  );
  const declared = internalRoutes.flatMap(route =>
    route.hostnames.filter(isHostname).map(canonical),
  );
  const routesOf = (name: string, among: RouteFact[]): RouteFact[] =>
    among.filter(route =>
      route.hostnames.some(hostname => canonical(hostname) === name),
    );

  const listed = workspaces
    .flatMap(workspace => workspace.outputRecords)
    .map(({ name, ...rest }): OwnedRecord => {
      const declaredBy = routesOf(canonical(name), routes);
      const record = {
        ...rest,
        name: canonical(name),
        routes: declaredBy.map(route => route.name),
        composed: true,
      };
      return {
        record: { ...record, declared: declaredBy.length > 0 || undefined },
        declaredBy,
      };
    });

  const waiting = declared.filter(
    name => !listed.some(({ record }) => record.name === name),
  );
  const own = [...new Set([...composed.keys(), ...waiting])].flatMap(name => {
    const resources = composed.get(name);
    // The Composition knows best what is internal, so any route for a composed name counts.
    const declaredBy = routesOf(name, resources ? routes : internalRoutes);
    const common = {
      name,
      routes: declaredBy.map(route => route.name),
      declared: presence(declaredBy.length > 0, coverage.knows('routes')),
      composed: presence(resources !== undefined, moduleComplete),
    };
    const address = composite?.dnsAddress;
    const records: DnsRecord[] = resources
      ? [...Map.groupBy(resources, each => each.recordType)].map(
          ([type, group]) => ({
            ...common,
            type,
            targets: group.flatMap(each => each.target ?? []),
            zoneId: group[0].zoneId,
          }),
        )
      : [
          {
            ...common,
            type: address?.includes(':') ? 'AAAA' : address && 'A',
            targets: address ? [address] : [],
            zoneId: composite?.dnsZoneId,
          },
        ];
    return records.map(record => ({
      declaredBy,
      ...confirm(situation, record),
    }));
  });

  const apart = listed.filter(
    ({ record }) =>
      !own.some(
        each =>
          each.record.name === record.name && each.record.type === record.type,
      ),
  );
  return [...own, ...apart].sort(
    (a, b) =>
      Number(a.record.name > b.record.name) -
      Number(a.record.name < b.record.name),
  );
}
