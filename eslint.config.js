import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each may import only those before it. */
const API_LAYERS = ['domain', 'platform', 'modules', 'cli'];
const WEB_LAYERS = ['shared', 'features', 'areas', 'app'];
const MODULES = [
  'catalogues',
  'files',
  'users',
  'timeline',
  'settings',
  'notifications',
  'site',
  'ledger',
  'fleet',
  'trucks',
  'drivers',
  'auth',
  'live',
  'profile',
  'teams',
  'api-keys',
  'addresses',
  'lane-alerts',
  'contracts',
  'contract-months',
  'counters',
  'contract-offers',
  'shipments',
  'shipment-offers',
  'trips',
  'call-offs',
  'imports',
  'ratings',
  'messages',
  'guidance',
  'top-ups',
  'payouts',
  'invoices',
  'bills',
  'webhooks',
  'reports',
  'reminders',
  'privacy',
  'admin',
  'dashboard',
  'operations',
];

const TESTS = ['**/*.test.ts', 'api/test/**', 'web/e2e/**'];

const ONLY_RELATIVE = { regex: '^[^.]', message: 'The domain is pure: it imports no package.' };
const SERVER_RULES = {
  regex: '^@domain/(workflows/|notices)|/api/src/',
  message: 'The web takes what may be done from allowedActions, and wording from the API.',
};

const CONSOLE_LIBRARIES = {
  regex: '^(react-admin|ra-[a-z0-9-]+)(/|$)',
  message: 'Only areas/admin imports react-admin, so that nobody else downloads it.',
};

function forbidding(files, patterns, ignores = []) {
  return { files: [files], ignores, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function later(order, name, prefix) {
  const names = order.slice(order.indexOf(name) + 1);
  const message = `Imports run one way: ${name} may not use ${names.join(', ')}.`;
  return names.length > 0 ? [{ regex: `^${prefix}(${names.join('|')})/`, message }] : [];
}

const UPWARDS = '(\\.\\./)+';
const importDirection = [
  ...API_LAYERS.map((layer) =>
    forbidding(
      `api/src/${layer}/**`,
      [...later(API_LAYERS, layer, UPWARDS), ...(layer === 'domain' ? [ONLY_RELATIVE] : [])],
      TESTS,
    ),
  ),
  ...MODULES.map((name) =>
    forbidding(`api/src/modules/${name}/**`, [
      ...later(API_LAYERS, 'modules', UPWARDS),
      ...later(MODULES, name, '\\.\\./'),
    ]),
  ),
  ...WEB_LAYERS.map((layer) =>
    forbidding(`web/src/${layer}/**`, [
      ...later(WEB_LAYERS, layer, UPWARDS),
      SERVER_RULES,
      CONSOLE_LIBRARIES,
    ]),
  ),
  forbidding('web/src/areas/admin/**', [...later(WEB_LAYERS, 'areas', UPWARDS), SERVER_RULES]),
];

export default defineConfig(
  globalIgnores(['dist', '.data', 'test-results', '**/*.generated.ts']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowEmpty: true, allowWithDecorator: true }],
      // Two of the slowest rules. There are no enums here, and plain objects stand in for the classes of views and inputs.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Views, inputs and stored shapes are classes only to carry decorators, so plain objects stand in for them.
    files: ['api/{src,bench}/**/*.ts'],
    rules: {
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['api/src/domain/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'The domain has no clock: take the time as an argument.',
        },
      ],
    },
  },
  {
    // The plugin's other rules run the React Compiler on each file, which is slow and which the build does not use.
    files: ['web/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  importDirection,
  {
    files: [...TESTS, 'web/*.ts'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
