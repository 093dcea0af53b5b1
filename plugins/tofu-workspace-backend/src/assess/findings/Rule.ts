import type { Finding } from 'backstage-plugin-tofu-workspace-common';
import type { Topic } from '../../facts/createKinds';
import type { App } from '../App';

/** One kind of finding. Its text never names another app: those go in `related`. */
export interface Rule {
  code: string;
  /** For a rule that reports an absence: it stays silent while any of these is not known. */
  needs?: Topic[];
  find(app: App): Omit<Finding, 'code'>[];
}
