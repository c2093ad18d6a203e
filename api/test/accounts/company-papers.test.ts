import { ok, refused } from '../support/caller.js';
import { pdf, unsigned } from '../support/files.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { race } from '../support/races.js';
import { useMarket } from '../support/shipments.js';
import { addColleague } from '../support/teams.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

let carrier;
beforeEach(async () => {
  carrier = await luban.carrier();
});

const uploading = (kind, expiresOn = '2027-12-31') =>
  carrier.post('/company-papers/create', { kind, expiresOn, file: pdf() });
const approving = ({ _id }, body) => market.admin.put(`/company-papers/approve/${_id}`, body);
const approved = async (kind, expiresOn) => ok(approving(await ok(uploading(kind, expiresOn))));
const isVerified = async () => (await ok(carrier.get('/auth/current'))).isVerified;

async function sweepOn(day) {
  await finance.moveTo(`${day}T00:10+04:00`);
  await luban.sweep('expire-company-papers');
}

test('a paper waits beside its details, is sent back with a reason, and the last approval verifies', async () => {
  const blurred = await ok(uploading('commercial_registration'));
  expect(await ok(market.admin.get(`/admin/company-papers/${blurred._id}`))).toMatchObject({
    status: 'pending',
    accountName: carrier.user.companyName,
    crNumber: carrier.user.crNumber,
  });
  await ok(market.admin.put(`/company-papers/send-back/${blurred._id}`, { reason: 'It cannot be read' }));
  await refused(approving(blurred), 409, 'already_decided');
  expect(await carrier.notices()).toEqual([expect.stringContaining('It cannot be read')]);

  const papers = [await ok(uploading('commercial_registration')), await ok(uploading('transport_licence'))];
  expect(await isVerified()).toBe(false);
  await race(papers.map((paper) => ok(approving(paper))));
  expect(await isVerified()).toBe(true);
  expect((await ok(carrier.get('/company-papers/my-papers'))).map(({ status }) => status)).toEqual([
    'approved',
    'approved',
  ]);
});

test('a verification lapses the day after a needed paper, unless the new one was approved in time', async () => {
  await approved('commercial_registration', '2027-03-01');
  await approved('transport_licence', '2027-04-01');
  await approved('goods_insurance', '2027-01-20');
  await sweepOn('2027-02-01');
  await sweepOn('2027-02-02');
  expect((await carrier.notices()).filter((notice) => notice.includes('expires on'))).toHaveLength(1);
  await approved('commercial_registration', '2028-03-01');
  await ok(uploading('transport_licence', '2028-04-01'));
  await sweepOn('2027-04-01');
  expect(await isVerified()).toBe(true);
  await sweepOn('2027-04-02');
  expect(await isVerified()).toBe(false);
  expect((await carrier.notices())[0]).toContain('no longer verified');
  await approved('transport_licence', '2028-04-01');
  expect(await isVerified()).toBe(true);
});

test('no paper gives back a verification that an admin withdrew', async () => {
  await approved('commercial_registration');
  await approved('transport_licence');
  await ok(market.admin.put(`/admin/users/unverify/${carrier.id}`, { reason: 'Fraud suspected' }));
  await approved('transport_licence');
  expect(await isVerified()).toBe(false);
});

test('papers that were approved for one name verify no other', async () => {
  await approved('commercial_registration');
  const licence = await ok(uploading('transport_licence'));
  const { etag } = await ok(market.admin.get(`/admin/company-papers/${licence._id}`));
  await ok(carrier.put('/profile', { companyName: 'A well-known haulier' }));
  await refused(approving(licence, { etag }), 409, 'account_changed');
  await ok(approving(licence));
  expect(await isVerified()).toBe(false);
  expect((await ok(carrier.get('/company-papers/my-papers'))).map(({ isOutdated }) => isOutdated)).toEqual([
    false,
    true,
  ]);
});

test('a paper that is swapped during its review is not the one approved, and only a signed link opens any', async () => {
  const [seen, swapped] = [
    await ok(uploading('transport_licence')),
    await ok(uploading('transport_licence')),
  ];
  await refused(approving(seen), 404, 'not_found');
  await refused(uploading('transport_licence', '2027-01-02'), 400, 'paper_expired', 'expiresOn');
  await refused(uploading('identity_card'), 400, 'invalid_choice', 'kind');
  expect((await luban.visitor.open(swapped.file)).status).toBe(200);
  await refused(
    (await addColleague(luban, carrier, 'operator')).open(unsigned(swapped.file)),
    404,
    'not_found',
  );
});
