import type { ResponseError } from '@backstage/errors';

/** The HTTP status of a refusal; undefined when the backend never answered. */
export function statusOf(error: Error): number | undefined {
  return (error as Partial<ResponseError>).statusCode;
}

/** A `ResponseError` says only "Request failed"; the backend's words are in its cause. */
export function messageOf(error: Error): string {
  return (error as Partial<ResponseError>).body?.error.message ?? error.message;
}
