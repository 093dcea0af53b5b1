import { STATUS_CODES } from 'node:http';
import { CustomErrorBase, isError } from '@backstage/errors';

/** What callers tell apart. */
export type Fault =
  /** The connection failed or was cut. */
  | 'broken'
  /** The connection stayed open and nothing came. */
  | 'silent'
  | 'throttled'
  /** By the API server's RBAC, not by anything in front of it. */
  | 'forbidden'
  /** The API server has no object of the name asked for. */
  | 'no-such-object'
  | 'other';

interface Particulars {
  status?: number;
  retryAfterMs?: number;
  detail?: string;
}

/** The fields that we read of a Kubernetes `Status` or of a Backstage error. */
interface ErrorBody {
  kind?: unknown;
  message?: unknown;
  details?: { name?: unknown; retryAfterSeconds?: unknown };
  error?: { message?: unknown };
}

const MAX_TEXT = 300;

/** Later lines may quote a file, and a kubeconfig holds credentials. */
function firstLine(text: string): string {
  return text.split('\n', 1)[0].slice(0, MAX_TEXT);
}

/**
 * A failed read. Every viewer sees `message`, so it never quotes the API
 * server, whose text can name another team's objects. That goes in `detail`.
 */
export class ClusterError extends CustomErrorBase {
  name = 'ClusterError' as const;
  readonly fault: Fault;
  readonly status?: number;
  readonly retryAfterMs?: number;
  /** For the log only. */
  readonly detail?: string;

  constructor(fault: Fault, message: string, particulars: Particulars = {}) {
    super(message);
    this.fault = fault;
    this.status = particulars.status;
    this.retryAfterMs = particulars.retryAfterMs;
    this.detail = particulars.detail;
  }

  /** Whatever was thrown on the way to an answer. */
  static from(error: unknown): ClusterError {
    if (error instanceof ClusterError) {
      return error;
    }
    // `fetch` says only "fetch failed", and keeps the reason in `cause`.
    const cause = isError(error) && isError(error.cause) ? error.cause : error;
    const reason = isError(cause) ? cause.message || cause.code : cause;
    return new ClusterError(
      'broken',
      `The connection to the cluster failed: ${firstLine(String(reason))}`,
    );
  }

  /** An HTTP error, or an `ERROR` event in a watch. */
  static fromAnswer(
    status: number,
    answer: unknown,
    retryAfter?: string,
  ): ClusterError {
    const body: ErrorBody = answer ?? {};
    const fromApiServer = body.kind === 'Status';
    const seconds = Number(retryAfter ?? body.details?.retryAfterSeconds);
    const create = (fault: Fault, message: string): ClusterError =>
      new ClusterError(fault, message, {
        status,
        retryAfterMs: seconds > 0 ? seconds * 1000 : undefined,
        detail: fromApiServer ? firstLine(String(body.message)) : undefined,
      });
    const label = `${status} ${STATUS_CODES[status] ?? 'Error'}`;

    if (status === 429) {
      return create('throttled', `Requests are being throttled (${label}).`);
    }
    if (!fromApiServer) {
      const text = body.error?.message;
      return create(
        status >= 500 ? 'broken' : 'other',
        typeof text === 'string'
          ? `The Kubernetes plugin answered ${label}: ${firstLine(text)}`
          : `The request was answered with ${label}.`,
      );
    }
    if (status === 401) {
      return create(
        'other',
        `The cluster rejects the portal's credentials (${label}). They may have expired or been revoked.`,
      );
    }
    if (status === 410) {
      return create(
        'other',
        `The cluster no longer has the changes since the last read (${label}), so everything is being read again.`,
      );
    }
    const message = `The API server answered ${label}.`;
    if (status === 404 && body.details?.name) {
      return create('no-such-object', message);
    }
    return create(status === 403 ? 'forbidden' : 'other', message);
  }
}
