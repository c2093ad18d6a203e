import { Controller, Get } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants.js';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';
import { ACCESS_RULE } from '../../src/platform/access/access.js';
import { ok, refused } from '../support/caller.js';
import { bid, postContract, signedOffer, TERMS } from '../support/contracts.js';
import { pdf, unsigned } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { OPERATIONS } from '../support/openapi.js';
import { addColleague, addKey } from '../support/teams.js';

@Controller('planted')
class PlantedController {
  @Get()
  forgotten() {
    return 'open to all';
  }
}

const luban = useLuban({ controllers: [PlantedController] });

function handlers() {
  const controllers = [...luban.app.get(ModulesContainer).values()].flatMap((module) => [
    ...module.controllers.keys(),
  ]);
  return controllers.flatMap((controller) =>
    new MetadataScanner()
      .getAllMethodNames(controller.prototype)
      .filter((name) => Reflect.hasMetadata(PATH_METADATA, controller.prototype[name]))
      .map((name) => ({
        name: `${controller.name}.${name}`,
        rule: Reflect.getMetadata(ACCESS_RULE, controller.prototype[name]),
      })),
  );
}

describe('every route', () => {
  test('declares an access rule, which a route planted without one shows to be checked', () => {
    const undeclared = handlers().filter(({ rule }) => !rule);
    expect(undeclared.map(({ name }) => name)).toEqual(['PlantedController.forgotten']);
    expect(handlers()).toHaveLength(OPERATIONS.length + undeclared.length);
  });

  test('without a rule is refused, even to an admin', async () => {
    await refused((await luban.admin()).get('/planted'), 403, 'forbidden');
  });

  test('that is open to anyone is on this list', () => {
    const open = OPERATIONS.filter(
      ({ access }) => access.includes('anyone') || access.includes('token-optional'),
    );
    expect(open.map(({ method, path }) => `${method} ${path}`).sort()).toEqual([
      'DELETE /unsubscribe/{token}',
      'GET /api/v0.1/catalogues/cargo-units',
      'GET /api/v0.1/catalogues/countries',
      'GET /api/v0.1/catalogues/distance',
      'GET /api/v0.1/catalogues/governorates',
      'GET /api/v0.1/catalogues/incoterms',
      'GET /api/v0.1/catalogues/map',
      'GET /api/v0.1/catalogues/places',
      'GET /api/v0.1/catalogues/route',
      'GET /api/v0.1/catalogues/truck-bodies',
      'GET /api/v0.1/catalogues/truck-types',
      'GET /api/v0.1/invitations/received/{token}',
      'GET /api/v0.1/message-statuses/whatsapp',
      'GET /api/v0.1/network/invitations/received/{token}',
      'GET /api/v0.1/site',
      'GET /api/v0.1/tracking/{token}',
      'GET /api/v0.1/trips/waybill/{token}',
      'GET /api/v0.1/trips/{token}',
      'GET /health/live',
      'GET /health/ready',
      'GET /uploads/{name}',
      'POST /api/v0.1/auth/authenticate',
      'POST /api/v0.1/auth/authenticate-code',
      'POST /api/v0.1/auth/register',
      'POST /api/v0.1/auth/register-by-phone',
      'POST /api/v0.1/auth/request-code',
      'POST /api/v0.1/card-payments/thawani',
      'POST /api/v0.1/contact-messages/create',
      'POST /api/v0.1/invitations/accept',
      'POST /api/v0.1/message-statuses/sms/{messageId}',
      'POST /api/v0.1/message-statuses/whatsapp',
      'POST /unsubscribe/{token}',
      'PUT /api/v0.1/auth/forgot-password',
      'PUT /api/v0.1/auth/reset-password',
      'PUT /api/v0.1/auth/verify-email',
      'PUT /api/v0.1/trips/border/{token}',
      'PUT /api/v0.1/trips/deliver/{token}',
      'PUT /api/v0.1/trips/incident/{token}',
      'PUT /api/v0.1/trips/position/{token}',
      'PUT /api/v0.1/trips/progress/{token}',
      'PUT /api/v0.1/trips/stop/{token}',
    ]);
  });

  test('turns away those whom its rule leaves out', async () => {
    const callers = {
      client: await luban.client(),
      carrier: await luban.carrier(),
      admin: await luban.admin(),
    };
    for (const { method, path, access } of OPERATIONS) {
      if (access.includes('anyone') || access.includes('token-optional')) continue;
      const call = (caller) => caller.fetch(path.replace(/\{\w+\}/g, callers.client.id), { method });
      await refused(call(luban.visitor), 401, 'invalid_token');
      if (access.includes('signed-in')) continue;
      for (const [role, caller] of Object.entries(callers)) {
        if (!access.includes(role)) await refused(call(caller), 403, 'forbidden');
      }
    }
  });

  test('is open to the colleagues and keys whose work it is, and to no others', async () => {
    const owner = await luban.hybrid();
    const seats = {
      operator: await addColleague(luban, owner, 'operator'),
      finance: await addColleague(luban, owner, 'finance'),
      readWrite: await addKey(luban, owner),
      readOnly: await addKey(luban, owner, { scope: 'read_only' }),
    };
    const refusals = {
      operator: /not_your_role/,
      finance: /not_your_role/,
      readWrite: /closed_to_keys/,
      readOnly: /closed_to_keys|read_only_key/,
    };
    // The first row that fits counts. It is written from the manual, and not from the routes' decorators.
    const table = [
      [/ \/(colleagues|invitations|api-keys|company-papers|profile\/clos)/, []],
      [/^GET \/webhook/, ['readWrite', 'readOnly']],
      [/ \/webhook/, ['readWrite']],
      [/ \/profile|^PUT \/(notifications|threads)|\/logout/, ['operator', 'finance']],
      [/^GET/, Object.keys(seats)],
      [/\/top-ups|\/card-payments/, ['finance', 'readWrite']],
      [/./, ['operator', 'readWrite']],
    ];
    // The stream never ends, and signing out has to come last.
    const routes = OPERATIONS.filter(({ access }) =>
      ['signed-in', 'client', 'carrier'].some((each) => access.includes(each)),
    )
      .filter(({ path }) => !path.endsWith('/stream'))
      .sort((one, other) => Number(one.path.endsWith('/logout')) - Number(other.path.endsWith('/logout')));
    const [expected, admitted] = [{}, {}];
    for (const { method, path } of routes) {
      const route = `${method} ${path.replace('/api/v0.1', '')}`;
      expected[route] = table.find(([pattern]) => pattern.test(route))[1];
      admitted[route] = [];
      for (const [seat, caller] of Object.entries(seats)) {
        const { status, body } = await caller.fetch(path.replace(/\{\w+\}/g, owner.id), { method });
        expect(status).not.toBe(401);
        if (!refusals[seat].test(body?.error)) admitted[route].push(seat);
      }
    }
    expect(admitted).toEqual(expected);
  });
});

describe('a stranger', () => {
  let client, carrier, contract, offer;

  beforeEach(async () => {
    [client, carrier] = [await luban.client(), await luban.carrier()];
    contract = await postContract(client);
    offer = await signedOffer(client, carrier, contract, { priceOffered: 77.777, offerContractFile: pdf() });
  });

  // A hybrid passes every role's guard, so only the scoping of queries stands in its way.
  test('cannot read, change or download anything of another account', async () => {
    const stranger = await luban.hybrid();
    const untouched = await postContract(client);
    const [notification] = await ok(client.get('/notifications/my-notifications'));
    const before = await luban.snapshot();

    const attempts = [
      stranger.put(`/contracts/update/${untouched._id}`, { ...TERMS, initialContractFile: pdf() }),
      stranger.delete(`/contracts/${untouched._id}`),
      stranger.put(`/contracts/cancel/${contract._id}`),
      stranger.put(`/contracts/award/${contract._id}`, { offerId: offer._id }),
      stranger.get(`/contracts/timeline/${contract._id}`),
      stranger.get(`/contract-offers/contract/${contract._id}`),
      stranger.get(`/contract-offers/${offer._id}`),
      stranger.delete(`/contract-offers/${offer._id}`),
      ...['update', 'reject', 'restart', 'proceed-negociation'].map((action) =>
        stranger.put(`/contract-offers/${action}/${offer._id}`),
      ),
      stranger.put(`/contract-offers/sign/${offer._id}`, { signedContractFile: pdf() }),
      stranger.put(`/notifications/${notification._id}`),
      stranger.open(unsigned(offer.offerContractFile)),
      stranger.open(unsigned(offer.signedContractFile)),
    ];
    for (const attempt of attempts) await refused(attempt, 404, 'not_found');

    expect(await ok(stranger.get('/contract-offers/my-offer', { contractId: contract._id }))).toBeNull();
    expect(await ok(stranger.get('/contracts/my-contracts'))).toEqual([]);
    expect(await ok(stranger.get('/contract-offers/my-turn'))).toEqual([]);
    expect(await luban.snapshot()).toEqual(before);
  });

  test("who is a client cannot read another client's contract or its file", async () => {
    const stranger = await luban.client();
    await refused(stranger.get(`/contracts/${contract._id}`), 404, 'not_found');
    await refused(stranger.open(unsigned(contract.initialContractFile)), 404, 'not_found');
  });

  test('who is a rival reads the public terms, but not the winner, its price or any contact', async () => {
    const rival = await luban.carrier();
    await bid(rival, contract);
    const offerAndContract = JSON.stringify([
      await ok(client.get(`/contract-offers/${offer._id}`)),
      await ok(carrier.get(`/contracts/${contract._id}`)),
    ]);
    expect(offerAndContract).not.toMatch(/@|\+968/);
    await ok(client.put(`/contracts/award/${contract._id}`, { offerId: offer._id }));

    const paths = [
      `/contracts/${contract._id}`,
      `/contracts/timeline/${contract._id}`,
      '/contracts/my-contracts',
      '/notifications/my-notifications',
    ];
    const seen = await Promise.all(paths.map((path) => ok(rival.get(path))));
    expect(seen[0]).toMatchObject({ ...TERMS, status: 'ongoing' });
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`77\\.777|${carrier.id}|@|\\+968`));
    expect(await ok(carrier.get(`/contracts/${contract._id}`))).toMatchObject({
      agreedPrice: 77.777,
      clientContact: { email: client.user.email },
    });
  });
});
