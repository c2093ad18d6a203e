import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { call, register } from '../support/backstage';
import { test } from '../support/console';
import { haulier, inDays, offerOn, postLoad } from '../support/trips';

test('a new client pays by card where its credit falls short, and books at once', async ({ visit }) => {
  const [session, carrier] = await Promise.all([register('client'), haulier()]);
  const loadId = await postLoad(session);
  await offerOn(carrier, loadId, 180, inDays(2));
  const client = await visit(`/client/shipments/${loadId}`, session);
  const { page, t } = client;
  await client.button('offers.action.award').click();
  await page.getByRole('button', { name: t('credit.payByCard', { amount: '180.000' }) }).click();
  await page.getByRole('button', { name: 'Pay', exact: true }).click();
  await expect(page.getByText(t('bills.card.outcome.paid', { amount: '180.000' }))).toBeVisible();
  // The gateway's page is the one other origin that a browser may visit.
  const [paymentPage = ''] = client.faults;
  expect(client.faults.splice(0).filter((fault) => !fault.startsWith(new URL(paymentPage).origin))).toEqual(
    [],
  );

  await client.button('offers.action.award').click();
  await client.submit();
  await expect
    .poll(async () => (await call<{ held: number }>('GET', '/credit/my-balance', undefined, session)).held)
    .toBe(180);
});

test('the clerk drops in a statement, and looks only at the line that did not match', async ({ operate }) => {
  const [client, word] = [await register('client'), `x${randomUUID().slice(0, 8)}`];
  await call('PUT', '/profile', { companyName: word }, client);
  const balance = () =>
    call<{ balance: number; paymentCode: string }>('GET', '/credit/my-balance', undefined, client);
  const day = inDays(-1);
  const lines = [
    `${day},${word}-1,${(await balance()).paymentCode},120.500`,
    `${day},${word}-2,Cash,30`,
    `${day},${word}-3,Fee,-1`,
  ];
  const buffer = Buffer.from(['Date,Reference,Description,Amount', ...lines].join('\n'));

  const clerk = await operate('/admin/statement-lines/import');
  const { visitor, t } = clerk;
  await visitor.field('imports.file.label').setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer });
  await expect(visitor.rows()).toContainText([
    t('admin.lineDoubt.no_match'),
    visitor.t('errors.not_a_credit'),
  ]);
  await visitor.findsScreenSound();
  await visitor.page
    .getByRole('button', { name: t('admin.statement.confirm', { amount: '120.500' }) })
    .click();
  await visitor.page.getByRole('link', { name: t('admin.statement.toWaiting') }).click();
  await clerk.search(word, 1);
  await visitor.page.getByRole('link', { name: `${word}-2` }).click();
  await clerk.press('admin.actions.creditLine.title');
  await visitor.field('account.role.client').fill(word);
  await visitor.page.getByRole('option', { name: word }).click();
  await visitor.confirm('timeline.receipt_recorded');
  expect((await balance()).balance).toBe(150.5);
});
