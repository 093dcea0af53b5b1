import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'src',
  outputDir: process.env.E2E_OUTPUT_DIR,
  // The install test brings a portal of its own.
  globalSetup: process.argv.includes('--project=install')
    ? undefined
    : './src/fixtures/globalSetup.ts',
  // The specs share one sandbox, and one Git branch.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 5 * 60_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
  projects: [
    { name: 'browser', testMatch: '*.spec.ts', testIgnore: 'install/**' },
    { name: 'install', testMatch: 'install/*.spec.ts' },
    { name: 'screenshots', testMatch: '*.screenshots.ts' },
  ],
});
