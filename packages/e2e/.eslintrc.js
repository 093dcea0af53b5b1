module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  // These tests put the plugins together, as a portal does.
  rules: { '@backstage/no-mixed-plugin-imports': 'off' },
});
