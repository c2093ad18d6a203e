import { expect } from '@playwright/test';
import type { AdminDuty } from '@domain/accounts/admin-duties';
import type { Session } from '../../src/shared/api/types';
import { call, demoAdmin, mailTo, newContact, PASSWORD, register } from '../support/backstage';
import { test } from '../support/console';
import { CONTRACT_PDF } from '../support/files';
import { clientWith, haulier, inDays, lastingToday, offerOn, postLoad, readShipment } from '../support/trips';

async function hire(adminDuty: AdminDuty): Promise<Session> {
  const { email } = newContact();
  await call('POST', '/admin/invitations', { email, adminDuty }, await demoAdmin());
  const token = /\/join\/([\w-]+)/.exec(await mailTo(email))?.[1];
  const person = {
    token,
    firstName: 'Maryam',
    lastName: 'Said',
    password: PASSWORD,
  };
  return (await call<{ data: Session }>('POST', '/invitations/accept', person)).data;
}

test("the desk and the clerk are each offered their own work, and a second admin approves the clerk's", async ({
  operate,
}) => {
  const client = await register('client');
  const page = `/admin/clients/${client._id}`;
  const [desk, clerk] = [
    await operate(page, await hire('operations')),
    await operate(page, await hire('finance')),
  ];
  const button = (of: typeof desk, action: 'block' | 'adjust') =>
    of.visitor.page.getByRole('button', { name: of.t(`admin.actions.${action}.title`), exact: true });
  await expect(button(desk, 'block')).toBeVisible();
  await expect(button(clerk, 'adjust')).toBeVisible();
  await expect(button(desk, 'adjust')).toBeHidden();
  await expect(button(clerk, 'block')).toBeHidden();
  await desk.visitor.page.goto('/admin/statement-lines/import');
  await expect(desk.visitor.page.getByRole('heading', { level: 1 })).toHaveText(
    desk.t('admin.staff.notMyWork'),
  );

  // The safeguard itself would stop the other tests' receipts, so only its refusal is played here.
  await clerk.visitor.page.route('**/admin/adjustments', (route) =>
    route.fulfill({ status: 409, json: { status: 'error', error: 'approval_required' } }),
  );
  await button(clerk, 'adjust').click();
  await clerk.visitor.fill({ 'bills.transfer.amount': '50000', 'common.requiredReason': 'Opening balance' });
  await clerk.visitor.confirm('timeline.approval_requested');

  const second = await operate(`/admin/approvals?filter=${JSON.stringify({ accountId: client._id })}`);
  await second.row('50,000.000').getByRole('link').first().click();
  await expect(second.visitor.page.getByRole('main')).toContainText('Opening balance');
  await second.visitor.findsScreenSound();
  await second.press('admin.actions.approveRequest.title');
  await second.visitor.confirm('timeline.approval_granted');
  expect(await call('GET', '/credit/my-balance', undefined, client)).toMatchObject({ balance: 50_000 });
});

test('the desk posts, accepts and records a step for customers who phone', async ({ visit, operate }) => {
  const [client, carrier] = await Promise.all([clientWith(500), haulier()]);
  const desk = await operate(`/admin/clients/${client._id}`);
  const { visitor: admin, t } = desk;
  const giveReason = () => admin.page.getByLabel(t('admin.dialog.actingReason')).fill('Asked by phone');
  await admin.page.getByRole('link', { name: t('admin.actions.postFor.title') }).click();
  await admin.pick('shipments.field.pickUpPlace', 'sohar');
  await admin.pick('shipments.field.dropOffPlace', 'nizwa');
  await admin.pick('shipments.field.type', 'flatbed 40');
  await admin.fill({
    'shipments.field.pickUpAddress': 'Gate 2',
    'shipments.field.dropOffAddress': 'Plot 14',
    'shipments.field.cargoDescription': 'Steel coils',
    'shipments.field.weightKg': '12000',
  });
  await giveReason();
  await admin.submit();
  await admin.seesToast('shipments.done.post');
  expect(await call('GET', '/shipments/my-shipments', undefined, client)).toHaveLength(1);

  const loadId = await postLoad(client, {}, await lastingToday());
  await admin.page.goto(`/admin/offers/${await offerOn(carrier, loadId, 180, inDays(1))}`);
  await desk.press('admin.actions.acceptFor.title');
  await giveReason();
  await admin.confirm('timeline.offer_accepted');
  await admin.page.goto(`/admin/shipments/${loadId}`);
  await desk.press('admin.actions.stepFor.title');
  await giveReason();
  await admin.confirm('trips.done.milestone');
  expect((await readShipment(loadId, client)).stops[0]?.arrivedAt).toBeDefined();

  const owner = await visit(`/client/shipments/${loadId}`, client);
  await expect(owner.section('common.timeline')).toContainText(
    /By Luban for .Al Batinah client..*Asked by phone/,
  );
});

test('a paper is read beside its details and sent back, and its carrier sees why', async ({
  visit,
  operate,
}) => {
  const session = await register('carrier');
  const carrier = await visit('/carrier/profile', session);
  await carrier.section('papers.title').getByRole('button').first().click();
  await carrier.attach(CONTRACT_PDF);
  await carrier.typeDay('papers.expiresOn', inDays(300));
  await carrier.confirm('timeline.paper_uploaded');

  const desk = await operate(`/admin/company-papers?filter=${JSON.stringify({ accountId: session._id })}`);
  const { visitor: admin } = desk;
  await admin.link('papers.kind.commercial_registration').click();
  await expect(admin.page.getByRole('main').locator('canvas')).toBeInViewport();
  await expect(admin.page.getByText('1234567')).toBeInViewport();
  await admin.findsScreenSound();
  await desk.press('admin.actions.sendBackPaper.title');
  await admin.fill({ 'common.requiredReason': 'It is all black' });
  await admin.confirm('timeline.paper_sent_back');
  await carrier.page.reload();
  await expect(carrier.section('papers.title')).toContainText('It is all black');
});
