import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGenerator } from 'ts-json-schema-generator';
import { parse, parseDocument } from 'yaml';
import { createRouter } from '../service/createRouter';
import { overviewParameters } from '../service/parameters';
import {
  checkResponse,
  openapiFile,
  operations,
} from './__testUtils__/checkResponse';

function schemasOfTheTypes() {
  const { definitions } = createGenerator({
    path: join(__dirname, '__testUtils__/bodies.ts'),
    skipTypeCheck: true,
    additionalProperties: true,
  }).createSchema('*');
  return JSON.parse(
    JSON.stringify(definitions).replaceAll(
      '#/definitions/',
      '#/components/schemas/',
    ),
  );
}

describe('openapi.yaml', () => {
  it('holds the schemas of the API types', () => {
    const schemas = schemasOfTheTypes();
    if (process.env.UPDATE_OPENAPI) {
      const document = parseDocument(readFileSync(openapiFile, 'utf8'));
      document.setIn(['components', 'schemas'], schemas);
      writeFileSync(openapiFile, document.toString({ lineWidth: 100 }));
    }
    expect(parse(readFileSync(openapiFile, 'utf8')).components.schemas).toEqual(
      schemas,
    );
  }, 120_000);

  it('describes exactly the routes that are served', () => {
    const served = createRouter({} as any).stack.map(
      ({ route }: any) =>
        `${Object.keys(route.methods)} ${route.path.replace(/:(\w+)/g, '{$1}')}`,
    );
    expect(served.sort()).toEqual([...operations].sort());
  });

  it('describes exactly the query parameters that are taken', () => {
    const { parameters } = parse(readFileSync(openapiFile, 'utf8')).components;
    const described = Object.values<any>(parameters)
      .filter(parameter => parameter.in === 'query')
      .map(parameter => parameter.name);
    expect(described).toEqual(
      Object.keys(overviewParameters.innerType().shape),
    );
  });

  it('does not fit an answer with a missing or an extra field', () => {
    const check = (body: unknown) => () =>
      checkResponse('get', '/clusters', 200, body);
    expect(check({ clusters: [] })).not.toThrow();
    expect(check({})).toThrow(/required property 'clusters'/);
    expect(check({ clusters: [], module: '' })).toThrow(/additional/);
  });
});
