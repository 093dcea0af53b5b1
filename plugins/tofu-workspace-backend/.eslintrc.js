const message =
  'The assessment is pure: it does no I/O and takes the time as an argument.';

module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  // Tests are exempt.
  restrictedImportPatterns: ['sandbox'],
  overrides: [
    {
      files: ['src/{assess,facts,failures,hcl}/**'],
      excludedFiles: [
        '**/*.test.ts',
        '**/__testUtils__/**',
        // These run once, at start-up.
        'src/assess/settings.ts',
        'src/hcl/createHclParser.ts',
      ],
      rules: {
        'no-restricted-globals': [
          'error',
          ...['fetch', 'process', 'require', 'setTimeout', 'performance'].map(
            name => ({ name, message }),
          ),
        ],
        'no-restricted-syntax': [
          'error',
          ...[
            // Any package or module of Node's but those known to only compute.
            'ImportDeclaration[importKind="value"][source.value=/^(?!\\.|backstage-plugin-tofu-workspace-common$|@backstage.errors$|croner$|lru-cache$|web-tree-sitter$|zod$|node:(crypto|net|util|zlib)$)/]',
            'ImportDeclaration[source.value="node:net"] > [local]:not([imported.name="isIP"])',
            'ImportDeclaration[source.value=/\\.\\..(access|actions|catalog|cluster|config|fleet|history|mirror|overview|probes|service)\\W/]',
            'ImportExpression',
            'MemberExpression[object.name="Date"][property.name="now"]',
            'NewExpression[callee.name="Date"][arguments.length=0]',
          ].map(selector => ({ selector, message })),
        ],
      },
    },
  ],
});
