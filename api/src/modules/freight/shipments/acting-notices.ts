import { Injectable } from '@nestjs/common';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { OnActByLuban, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';

/** Tells an owner, once for each call, that an admin has acted for the account. */
@Injectable()
export class ActingNotices {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly notifier: Notifier,
  ) {}

  @OnActByLuban()
  async tellOwner({ actor, entries }: { actor: Actor; entries: TimelineEntry[] }): Promise<void> {
    const entry = entries.find(({ subjectType }) => subjectType === 'shipment');
    if (!entry) return;
    const { actId, reason } = found(actor.byLuban);
    const { _id: objectId, number: reference, clientId } = await this.shipments.byId(entry.subjectId);
    const area = clientId.equals(actor.accountId) ? 'client' : 'carrier';
    const subject = {
      objectType: 'shipment',
      objectId,
      reference,
      params: reason ? { reason } : {},
    } as const;
    const isPosting = entry.event === 'shipment_posted' || entry.event === 'shipment_called_off';
    const forClient = isPosting ? 'luban_posted' : 'luban_accepted';
    const key = area === 'client' ? forClient : 'luban_recorded_step';
    await this.notifier.storeOnce([reminderOf(key, [actId], area, actor.accountId, subject)]);
  }
}
