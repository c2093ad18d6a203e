import { Injectable } from '@nestjs/common';
import { found } from '../../../domain/errors.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import type { Invoice, PostalDetails } from './invoice.schema.js';

/** The addresses that a document's parties have on file now. */
@Injectable()
export class PresentDetails {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
  ) {}

  async of({ carrierId, clientId }: Pick<Invoice, 'carrierId' | 'clientId'>): Promise<PostalDetails> {
    const [carrier, settings] = [found(await this.users.byId(carrierId)), await this.settings.current()];
    const { operatorName: name, operatorVatNumber: vatNumber, operatorPostalAddress: address } = settings;
    if (!clientId)
      return definedOnly({
        issuerAddress: address,
        issuerPhone: settings.supportPhone,
        recipientAddress: carrier.postalAddress,
        activityCode: settings.operatorActivityCode,
      });
    return definedOnly({
      issuerAddress: carrier.postalAddress,
      issuerPhone: carrier.phoneNumber,
      recipientAddress: (await this.users.byId(clientId))?.postalAddress,
      agent: vatNumber && address ? { name, vatNumber, address } : undefined,
    });
  }
}
