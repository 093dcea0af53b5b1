/** Sent with every request, so that logs can tell ours from others. */
export const COMMON_HEADERS = {
  Accept: 'application/json',
  'User-Agent': 'backstage-plugin-tofu-workspace',
};

/** An answer of any status, with its body still to be read. */
export interface ClusterResponse {
  status: number;
  /** The `Retry-After` header. */
  retryAfter?: string;
  body: AsyncIterable<Uint8Array>;
}

/** A way to one API server. It can only read. */
export interface ClusterConnection {
  /** The signal also ends the body. */
  get(path: string, signal: AbortSignal): Promise<ClusterResponse>;
}

/** Which clusters there are, and the way to each. */
export interface ClusterSource {
  /** Asked again and again, since clusters come and go. */
  names(): Promise<string[]>;
  connect(name: string): ClusterConnection;
}
