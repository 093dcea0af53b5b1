module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  // Tests are exempt.
  restrictedImportPatterns: ['sandbox'],
  testRules: {
    'jest/expect-expect': [
      'error',
      { assertFunctionNames: ['expect*', '**.refuses', 'fc.assert'] },
    ],
  },
});
