import type { Locator } from '@playwright/test';
import type { Visitor } from './visitor';

/** From any page with the button: all that a plain load needs, with the dates left at tomorrow. */
export async function beginsLoad(
  client: Visitor,
  from: string,
  to: string,
  truck = 'flatbed 40',
): Promise<void> {
  await client.link('shipments.post').first().click();
  await client.pick('shipments.field.pickUpPlace', from);
  await client.pick('shipments.field.dropOffPlace', to);
  await client.pick('shipments.field.type', truck);
  await client.fill({
    'shipments.field.pickUpAddress': 'Industrial Estate, gate 2',
    'shipments.field.dropOffAddress': 'Plot 14',
    'shipments.field.cargoDescription': 'Steel coils',
    'shipments.field.weightKg': '12000',
  });
}

/** Resolves to the id of the load. */
export async function postsLoad(client: Visitor): Promise<string> {
  await client.confirm('shipments.done.post');
  await client.text('shipments.estimatedDistance').waitFor();
  return client.page.url().split('/').at(-1) ?? '';
}

export function stopInForm({ page, t }: Visitor, number: number): Locator {
  return page.getByRole('group', { name: t('stops.numbered', { number }), exact: true });
}
