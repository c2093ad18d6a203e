import type { LookupAddress } from 'node:dns';
import { lookup, Resolver as DnsClient } from 'node:dns/promises';
import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/core/calendar.js';
import { Config } from '../config/config.js';

const LOCAL_NAME = /^([^.]+|.+\.localhost)$/;

/**
 * The system's look-ups share a few threads and have no time limit, so one account's silent name server would
 * hold up everybody's. They serve only names that may be in the machine's hosts file.
 */
@Injectable()
export class Resolver {
  readonly dns = new DnsClient({ timeout: 2 * SECOND_MS, tries: 2 });

  constructor(private readonly config: Config) {}

  async addressesOf(hostname: string): Promise<LookupAddress[]> {
    if (this.config.allowsPrivateWebhooks || LOCAL_NAME.test(hostname))
      return lookup(hostname, { all: true });
    const [v4, v6] = await Promise.all(
      [this.dns.resolve4(hostname), this.dns.resolve6(hostname)].map((query) => query.catch(() => [])),
    );
    const addresses = [
      ...(v4 ?? []).map((address) => ({ address, family: 4 })),
      ...(v6 ?? []).map((address) => ({ address, family: 6 })),
    ];
    if (addresses.length === 0) throw new Error(`${hostname} has no address`);
    return addresses;
  }
}
