// Far from both UTC and Muscat, so that a day or a period taken from the server's zone would show.
process.env.TZ = 'Pacific/Kiritimati';

/** @type {import('jest').Config} */
export default {
  rootDir: '..',
  roots: ['<rootDir>/api', '<rootDir>/web/src'],
  testMatch: ['**/*.test.ts'],
  // Jest's own runner loads the whole application anew for each file, and runs it cold. This one keeps it loaded.
  runner: '<rootDir>/api/test/support/runner.js',
  setupFiles: ['<rootDir>/api/test/support/setup.js'],
  setupFilesAfterEnv: ['<rootDir>/api/test/support/time-limits.js'],
  globalSetup: '<rootDir>/api/test/support/global-setup.js',
  globalTeardown: '<rootDir>/api/test/support/global-teardown.js',
  transform: {},
  maxWorkers: 2,
};
