- {
    name: a wrong state access key,
    error: backend-bad-access-key.txt,
    expect: { error: state-credentials-refused },
  }
- {
    name: a wrong state secret at init,
    error: backend-bad-secret-key-init.txt,
    expect: { error: state-credentials-refused },
  }
- name: a wrong state secret
  error: backend-bad-secret-key.txt
  expect: { error: state-credentials-refused }
  says: [SignatureDoesNotMatch]
  hides: [RequestID]
- {
    name: a missing state bucket,
    error: backend-bucket-missing.txt,
    expect: { error: state-bucket-missing },
  }
- {
    name: a removed block over a full bucket,
    error: block-removed-bucket-not-empty.txt,
    expect: { error: bucket-not-empty },
  }
- name: an unguarded rename admits that it looks like other causes
  error: bucket-renamed-unguarded-not-empty.txt
  expect: { error: bucket-not-empty }
  says: [all give this same error]
- name: a bucket that exists outside the state
  error: bucket-already-exists.txt
  expect: { error: bucket-exists }
  hides: ['"backup\" {']
- name: a guarded rename
  error: bucket-renamed-prevent-destroy.txt
  expect: { error: destroy-guarded, findings: [guarded-bucket-removed] }
- name: a removed for_each key is a finding, and the guard may not be lifted over it
  error: for-each-key-removed-prevent-destroy.txt
  replace: { '{ "restic-b2-wiki-0a1b2c3d" = {} }': '{}' }
  patch: { Schedule/backblaze: null }
  expect:
    {
      status: failing,
      error: destroy-guarded,
      findings: [guarded-bucket-removed],
      offered: [cancel],
    }
- name: the guard error of a shared state blames the state, and names nothing of the other app
  error: shared-state-key-same-passphrase.txt
  other: { replace: { talos_blog: talos_wiki } }
  expect: { error: destroy-guarded, findings: [state-shared] }
  hides: [1a2b3c4d]
- {
    name: an empty passphrase,
    error: passphrase-empty.txt,
    expect: { error: passphrase-missing },
  }
- {
    name: no passphrase,
    error: passphrase-missing.txt,
    expect: { error: passphrase-missing },
  }
- {
    name: a short passphrase,
    error: passphrase-too-short.txt,
    expect: { error: passphrase-too-short },
  }
- name: another workspace's passphrase admits that it looks like a changed one
  error: shared-state-key-other-passphrase.txt
  expect: { error: state-undecryptable }
  says: [The error is the same for both]
- name: a variable in prevent_destroy
  error: prevent-destroy-from-variable.txt
  expect: { error: variables-not-allowed }
  hides: [var.retain]
- {
    name: a wrong provider secret,
    error: provider-bad-secret-key.txt,
    expect: { error: provider-credentials-refused },
  }
- {
    name: a held lock,
    error: state-lock-held.txt,
    expect: { error: state-locked },
    says: [e781943b-9622-2bb7-38e6-908febff1f2f],
  }
- {
    name: a stale lock,
    error: state-lock-stale.txt,
    expect: { error: state-locked },
  }
- name: an interrupted first apply
  error: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is safe to proceed
  expect: { error: creation-unconfirmed }
- name: a record that NetBird has already
  error: 'create failed: identical record already exists'
  expect: { error: dns-record-refused }
- name: an unknown error is shown as it is
  error: 'observe failed: the moon is in the wrong phase'
  expect:
    {
      status: failing,
      error: unrecognised,
      report:
        { error: { text: 'observe failed: the moon is in the wrong phase' } },
    }
- name: the values of variables, arguments and the module's literals never reach a report
  error: 'bad: from-vars from-map from-env from-args from-module'
  hcl: 'locals { db_password = "from-module" }'
  patch:
    Workspace/workspace:
      spec:
        forProvider:
          vars: [{ key: a, value: from-vars }]
          varmap: { b: { c: [from-map] } }
          env: [{ name: D, value: from-env }]
          initArgs: ['-backend-config=secret_key=from-args']
  expect: { error: unrecognised }
  hides: [from-]
