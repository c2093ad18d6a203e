import { expect } from '@playwright/test';
import { signInAs } from '../support/backstage';
import { test } from '../support/visitor';

// Other tests add to the market's lists, so those are searched for one of the demo's firms.
const LISTS = [
  ['client', '/client/shipments', '/shipments/my-shipments'],
  ['client', '/client/contracts', '/contracts/my-contracts'],
  ['carrier', '/carrier/new-requests?q=Majan', '/shipments/requests'],
  ['carrier', '/carrier/load-board?q=Majan', '/shipments/requests'],
  ['admin', '/admin/shipments?filter={"q":"Majan"}', '/admin/shipments'],
  ['admin', '/admin/contracts?filter={"q":"Majan"}', '/admin/contracts'],
] as const;

for (const [role, address, route] of LISTS)
  test(`${address} reads at most half the bytes of its records`, async ({ visit }) => {
    const { page } = await visit(address, await signInAs(role));
    const [narrow] = await Promise.all([
      page.waitForResponse(
        (response) =>
          response.url().includes(`/api/v0.1${route}?`) && 'x-fields' in response.request().headers(),
      ),
      page.reload(),
    ]);
    const { authorization = '' } = narrow.request().headers();
    const whole = await page.request.get(narrow.url(), { headers: { authorization } });
    const share = Number(narrow.headers()['content-length']) / (await whole.body()).length;
    console.log(`${address}: ${(share * 100).toFixed(0)}%`);
    expect(share).toBeLessThanOrEqual(0.5);
  });
