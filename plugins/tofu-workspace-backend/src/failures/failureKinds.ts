/** A known failure: the markers that must all be in its text, and what to tell the app's owner. */
interface FailureKind {
  code: string;
  markers: RegExp[];
  summary: string;
  cause: string;
  nextStep: string;
}

const REFUSED =
  /InvalidAccessKeyId|SignatureDoesNotMatch|AccessDenied|Access Denied|Access Key Id you provided does not exist|signature we calculated does not match|bad_auth_token|token invalid|unauthorized/i;
const STATE_STEP =
  /error (loading|refreshing) state|failed to get existing workspaces|cannot select tofu workspace/i;

/** The first that matches wins, and the last matches everything. */
export const FAILURE_KINDS = [
  {
    code: 'provider-config-usage-refused',
    markers: [
      /cannot (track provider config usage|apply ProviderConfigUsage)/i,
      /being terminated/,
    ],
    summary: 'The provider cannot work in a namespace that is being deleted',
    cause:
      'Before each run the provider has to create a ProviderConfigUsage, and Kubernetes creates nothing in a terminating namespace. The destroy cannot start.',
    nextStep:
      'Let the Workspace go without a destroy, then remove by hand what you do not want to keep.',
  },
  {
    code: 'provider-config-unavailable',
    markers: [/cannot get (provider ?config|referenced ProviderConfig)/i],
    summary: 'The provider cannot read its ProviderConfig',
    cause:
      'The ProviderConfig says where the state is, so nothing can run without it.',
    nextStep:
      'Crossplane recreates it while the TofuWorkspace is healthy. If it stays away, ask the platform team.',
  },
  {
    code: 'secret-unavailable',
    markers: [
      /cannot (resolve variables|get credentials|get tfvars)|Secret "[^"]*" not found|couldn't find key \S+ in Secret/i,
    ],
    summary: 'A Secret that the workspace needs is missing',
    cause:
      'The provider cannot read a Secret or ConfigMap, or one of its keys. For a new workspace this passes once the credentials are delivered.',
    nextStep:
      'The full error names it. Check the namespace labels for delivered credentials. Restore a lost passphrase from Git; never make a new one.',
  },
  {
    code: 'policies-unsupported',
    markers: [/spec\.managementPolicies/, /not (enabled|supported)/],
    summary: 'The provider does not accept these management policies',
    cause:
      'Either it does not support this combination, or its management policies are switched off.',
    nextStep:
      'Use ["Observe"] or ["*"]. If that is refused too, ask the platform team.',
  },
  {
    code: 'creation-unconfirmed',
    markers: [/cannot determine creation result/],
    summary: 'The provider does not know whether its first apply finished',
    cause:
      'It was interrupted while creating resources, and will do nothing until a person has looked.',
    nextStep:
      'Ask the platform team to check what exists, then to remove the annotation crossplane.io/external-create-pending from the Workspace.',
  },
  {
    code: 'state-undecryptable',
    markers: [/decryption failed/],
    summary: 'The passphrase does not decrypt the state',
    cause:
      'Either the passphrase has changed (a trailing newline is enough), or another workspace wrote this state path with its own. The error is the same for both. Nothing can be applied or destroyed.',
    nextStep:
      'Restore the earlier encrypted Secret from Git history; a new passphrase cannot help. If it never changed, check that the state path is not shared.',
  },
  {
    code: 'passphrase-too-short',
    markers: [/passphrase is too short/],
    summary: 'The state passphrase is too short',
    cause: 'OpenTofu needs at least 16 characters.',
    nextStep:
      'If this workspace has ever worked, restore its earlier passphrase from Git history. Only if it never has, write a longer one.',
  },
  {
    code: 'passphrase-missing',
    markers: [
      /no passphrase provided|key_provider\S* depends on \S+ which is not available|for variable var\.\w*passphrase/,
    ],
    summary: 'No state passphrase reaches OpenTofu',
    cause:
      'The passphrase is empty, or is not under the key that the Workspace reads.',
    nextStep:
      'Compare the encrypted Secret in Git with that of a working app. If this workspace has ever worked, restore its earlier passphrase.',
  },
  {
    code: 'state-locked',
    markers: [/Error acquiring the state lock/],
    summary: 'The state is locked',
    cause:
      'Either another run holds the lock, or a run was killed and left it behind. The error is the same for both.',
    nextStep:
      'Wait for the next try. If the lock in the full error is old and nothing is running, ask the platform team to unlock it.',
  },
  {
    code: 'state-bucket-missing',
    markers: [STATE_STEP, /NoSuchBucket|bucket does not exist/],
    summary: 'The state bucket does not exist',
    cause:
      'The name or the endpoint of the state bucket is wrong, or the bucket was never created.',
    nextStep:
      'Ask the platform team to check the state location. A new, empty bucket would hide any earlier state.',
  },
  {
    code: 'state-credentials-refused',
    markers: [STATE_STEP, REFUSED],
    summary: 'The state store refuses the credentials',
    cause:
      'The object storage key is unknown there, has the wrong secret, or may not read the state bucket.',
    nextStep:
      'Ask the platform team to check the object storage credentials delivered to this namespace.',
  },
  {
    code: 'destroy-guarded',
    markers: [/instance cannot be destroyed/i],
    summary: 'The guard stopped OpenTofu from deleting a bucket',
    cause:
      'The plan would delete something that prevent_destroy guards, so nothing at all was changed. A deleted workspace, a removed or unlabelled Schedule, a changed bucket name and a shared state path all give this same error.',
    nextStep:
      'Unless the workspace is being deleted, put the Schedule back as it was, with its label and bucket name. Do not turn the guard off to silence the error.',
  },
  {
    code: 'bucket-not-empty',
    markers: [/is not empty|BucketNotEmpty|cannot_delete_non_empty_bucket/],
    summary: 'OpenTofu tried to delete a bucket that still holds data',
    cause:
      'Only its contents saved the bucket. A deleted workspace, a removed Schedule and a changed bucket name all give this same error.',
    nextStep:
      'To keep the backups, put the Schedule back as it was. Empty the bucket only if you mean to lose them; the provider then tries again by itself.',
  },
  {
    code: 'bucket-delete-refused',
    markers: [/delete_bucket|deleteBuckets/, /unauthorized|deleteBuckets/i],
    summary: 'The cluster’s Backblaze key may not delete buckets',
    cause:
      'The key lacks the deleteBuckets capability, usually so that a mistake in the cluster cannot delete backups.',
    nextStep:
      'If the bucket is meant to go, delete it with a key that may. The provider then finishes by itself.',
  },
  {
    code: 'bucket-exists',
    markers: [
      /BucketAlready(Exists|OwnedByYou)|bucket already exists|duplicate_bucket_name|Bucket name is already in use/i,
    ],
    summary: 'A bucket of that name already exists',
    cause:
      'It is not in this workspace’s state. Either somebody else has the name, or the bucket is this app’s and the state was lost or moved.',
    nextStep:
      'If the bucket holds this app’s backups, ask the platform team to restore the state or import the bucket. Choose another suffix only for an app that has no backups yet.',
  },
  {
    code: 'dns-record-refused',
    markers: [
      /identical record already exists|record name does not belong to zone/,
    ],
    summary: 'NetBird refuses a DNS record',
    cause:
      'The same record exists already, or the hostname is outside the internal zone.',
    nextStep:
      'Correct the route’s hostname, or remove the other record if it is left over.',
  },
  {
    code: 'provider-credentials-refused',
    markers: [REFUSED],
    summary: 'A provider’s credentials are refused',
    cause:
      'The key for the bucket store or for DNS is wrong, revoked or lacks a right.',
    nextStep:
      'Ask the platform team to check the credentials. Do not delete the workspace meanwhile: with a bad key, OpenTofu can forget buckets that still exist.',
  },
  {
    code: 'variables-not-allowed',
    markers: [/Variables not allowed/],
    summary: 'The module uses a variable where OpenTofu needs a literal',
    cause: 'Before OpenTofu 1.12, prevent_destroy is such a place.',
    nextStep:
      'Ask the platform team to have the Composition write the value itself.',
  },
  {
    code: 'compose-failed',
    markers: [/cannot compose resources/],
    summary: 'Crossplane cannot compose the workspace',
    cause:
      'The Composition refused its input or could not run. The Workspace stays as it was, so changes do not reach it.',
    nextStep:
      'Correct the Schedule or route that the full error names. If it names none, ask the platform team.',
  },
  {
    code: 'unrecognised',
    markers: [],
    summary: 'The last reconcile failed',
    cause:
      'The portal does not know this error, and cannot tell what was changed before it.',
    nextStep:
      'Read the full error. The controller tries again by itself; if the error stays, take it to the platform team.',
  },
] as const satisfies FailureKind[];

export type FailureCode = (typeof FAILURE_KINDS)[number]['code'];

export function failureKindOf(code: FailureCode): FailureKind {
  return FAILURE_KINDS.find(kind => kind.code === code)!;
}
