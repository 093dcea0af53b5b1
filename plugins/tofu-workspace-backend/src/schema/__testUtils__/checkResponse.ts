import Ajv from 'ajv/dist/2020';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

export const openapiFile = join(__dirname, '../openapi.yaml');

// The document lets later versions add fields. Today's answers may hold none that it lacks.
const document = parse(readFileSync(openapiFile, 'utf8'), (_key, value: any) =>
  value?.type === 'object' && value.properties
    ? { additionalProperties: false, ...value }
    : value,
) as any;
const ajv = new Ajv({ strict: false, allErrors: true });
ajv.addSchema({ components: document.components }, 'openapi');

/** Every operation, such as `get /clusters`. */
export const operations = Object.entries<object>(document.paths).flatMap(
  ([path, item]) =>
    Object.keys(item)
      .filter(key => key !== 'parameters')
      .map(method => `${method} ${path}`),
);

/** Throws unless the document describes the answer. Gives the operation that it matched. */
export function checkResponse(
  method: string,
  path: string,
  status: number,
  body: unknown,
) {
  const operation = operations.find(each =>
    new RegExp(`^${each.replace(/{\w+}/g, '[^/]+')}$`).test(
      `${method} ${path}`,
    ),
  );
  if (!operation) {
    throw new Error(`openapi.yaml lacks ${method} ${path}`);
  }
  const { responses } = document.paths[operation.split(' ')[1]][method];
  const response =
    status < 400 ? responses[status] : document.components.responses.Refusal;
  const schema = response.content?.['application/json']?.schema;
  if (schema && !ajv.validate(`openapi${schema.$ref}`, body)) {
    throw new Error(
      `${operation} contradicts openapi.yaml: ${ajv.errorsText()}`,
    );
  }
  return operation;
}
