import { Caller, ok } from './caller.js';
import { PASSWORD } from './luban.js';
import { eventually } from './waiting.js';

let invited = 0;

/** The token in the invitation that `send` has mailed to an address. */
export async function invitationTo(luban, email, send) {
  const links = () => luban.mailbox.to(email).flatMap(({ text }) => /\/join\/([\w-]+)/.exec(text)?.[1] ?? []);
  const before = links().length;
  await ok(send());
  await eventually(() => expect(links()).toHaveLength(before + 1));
  return links().at(-1);
}

export function joining(luban, token, fields) {
  const person = { firstName: 'Maryam', lastName: 'Said', password: PASSWORD };
  return luban.visitor.post('/invitations/accept', { token, ...person, ...fields });
}

export async function addColleague(luban, owner, teamRole, fields = {}) {
  const { email = `colleague${++invited}@example.test`, ...person } = fields;
  const token = await invitationTo(luban, email, () =>
    owner.post('/invitations/create', { email, teamRole }),
  );
  return new Caller(luban.url, await ok(joining(luban, token, person)));
}

/** A caller whose `id` is the key's. */
export async function addKey(luban, owner, fields) {
  const { _id, key } = await ok(owner.post('/api-keys/create', { name: 'ERP', ...fields }));
  return new Caller(luban.url, { _id, access_token: key });
}

export async function addAdmin(luban, inviter, adminDuty) {
  const email = `admin-${++invited}@example.test`;
  const token = await invitationTo(luban, email, () =>
    inviter.post('/admin/invitations', { email, adminDuty }),
  );
  return new Caller(luban.url, await ok(joining(luban, token)));
}
