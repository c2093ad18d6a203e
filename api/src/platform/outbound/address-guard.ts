import type { LookupAddress } from 'node:dns';
import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { Refusal } from '../../domain/errors.js';
import { Config } from '../config/config.js';
import { Resolver } from './resolver.js';

/** Every range with a special purpose is refused, also one that only wraps an IPv4 address. */
export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

/** Keeps users from pointing the server at its own network. */
@Injectable()
export class AddressGuard {
  constructor(
    private readonly resolver: Resolver,
    private readonly config: Config,
  ) {}

  /** For an early answer only: a name may resolve later, or to something else, so each attempt is checked too. */
  async requireAcceptable(address: string, field = 'url'): Promise<void> {
    if (this.config.allowsPrivateWebhooks) return;
    const url = new URL(address);
    const allowed = await this.allowedAddressesOf(url).catch(() => []);
    if (!allowed) throw Refusal.at(field, 'private_address');
    if (url.protocol !== 'https:') throw Refusal.at(field, 'invalid_url');
  }

  /** Nothing if any of the host's addresses is refused. The caller connects to these, and never resolves again. */
  async allowedAddressesOf({ hostname }: URL): Promise<LookupAddress[] | undefined> {
    const host = hostname.replace(/^\[|\]$/g, '');
    const family = isIP(host);
    const addresses = family ? [{ address: host, family }] : await this.resolver.addressesOf(host);
    const isAllowed =
      this.config.allowsPrivateWebhooks || addresses.every(({ address }) => isPublicAddress(address));
    return isAllowed ? addresses : undefined;
  }
}
