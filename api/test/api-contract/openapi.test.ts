import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync('openapi.json', 'utf8'));
const operations = Object.values(paths).flatMap(Object.values);

function hasExamples({ requestBody, responses }) {
  const forms = [requestBody, ...Object.values(responses)].flatMap((message) =>
    Object.entries(message?.content ?? {}),
  );
  return forms.every(([type, form]) => type === 'multipart/form-data' || 'example' in form);
}

it('gives every operation a summary, examples and error keys', () => {
  const lacking = operations.filter(
    (each) => !each.summary || !hasExamples(each) || !each['x-errors']?.length,
  );
  expect(lacking.map(({ operationId }) => operationId)).toEqual([]);
});

it('names no two inputs or views alike, since one would take the other’s place among the schemas', () => {
  const names = readdirSync('api/src', { recursive: true })
    .filter((file) => /\.(views|inputs)\.ts$/.test(file))
    .flatMap((file) => readFileSync(`api/src/${file}`, 'utf8').match(/(?<=^export class )\w+/gm) ?? []);
  expect(names).toContain('ShipmentView');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

it('passes Redocly’s recommended rules without a warning, so that every example fits its schema', () => {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const report = execFileSync('node_modules/.bin/redocly', ['lint', 'openapi.json', '--format=json'], {
    env,
    stdio: 'pipe',
  });
  expect(JSON.parse(report)).toMatchObject({ totals: { errors: 0, warnings: 0 }, problems: [] });
});
