import { attestable, type Check } from './Check';

// These only configure a bucket, or exist in the state alone.
const HOLDS_NO_DATA =
  /^(terraform_data|null_resource|(random|time)_\w+|minio_ilm_policy|(minio|aws)_s3_bucket_(acl|\w*policy|versioning|\w+_configuration|public_access_block|server_side_encryption))\./;

export const resourceDisposable: Check = {
  code: 'resource-disposable',
  needs: ['workspaces'],
  when: 'destroy',
  run({ workspace }) {
    const unseen = (workspace?.module.resources ?? []).filter(
      ({ role, name, address }) =>
        (role === 'bucket' && !name) ||
        (role === 'other' && !HOLDS_NO_DATA.test(address)),
    );
    return [...new Map(unseen.map(({ address, role }) => [address, role]))].map(
      ([address, role]) => ({
        subject: address,
        title: `Resource ${address} may be destroyed`,
        ...attestable(
          role === 'bucket'
            ? 'The names of its buckets cannot be worked out from the module, so the portal cannot look inside them.'
            : 'The portal does not know this type of resource. It will be destroyed, and may hold data.',
          'Save what is still needed and empty any bucket, then vouch for it.',
        ),
      }),
    );
  },
};
