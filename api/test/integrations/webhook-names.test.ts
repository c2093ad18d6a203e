import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { Resolver } from '../../src/platform/outbound/resolver.js';

/** A name server on loopback that gives 127.0.0.1 for names with "answers" in them, and is silent about the rest. */
async function startNameServer() {
  const server = createSocket('udp4').on('message', (query, { port, address }) => {
    if (!query.includes('answers')) return;
    const questionEnd = query.indexOf(0, 12) + 5;
    const isA = query.readUInt16BE(questionEnd - 4) === 1;
    const head = Buffer.from(`81800001000${Number(isA)}00000000`, 'hex');
    const record = Buffer.from(isA ? 'c00c000100010000000000047f000001' : '', 'hex');
    server.send(
      Buffer.concat([query.subarray(0, 2), head, query.subarray(12, questionEnd), record]),
      port,
      address,
    );
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  return server;
}

test('names that get no answer hold up no other name, and are given up on', async () => {
  const [server, resolver] = [await startNameServer(), new Resolver({ allowsPrivateWebhooks: false })];
  resolver.dns.setServers([`127.0.0.1:${server.address().port}`]);
  try {
    const failures = [];
    const silent = Array.from({ length: 16 }, (_, index) =>
      resolver.addressesOf(`silent${index}.test`).catch((error) => failures.push(error)),
    );
    expect(await resolver.addressesOf('answers.test')).toEqual([{ address: '127.0.0.1', family: 4 }]);
    expect(await resolver.addressesOf('localhost')).toContainEqual({ address: '127.0.0.1', family: 4 });
    expect(failures).toEqual([]);
    await Promise.all(silent);
    expect(failures).toHaveLength(16);
  } finally {
    server.close();
  }
});
