import { Injectable } from '@nestjs/common';
import type { Actor } from '../../../platform/access/actor.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import type { AudienceChoice } from '../../core/network/audience.inputs.js';
import { Audiences, isSameAudience } from '../../core/network/audiences.js';
import type { StoredAudience } from '../../core/network/network.schema.js';
import { ShipmentAnnouncer } from './shipment-announcer.js';
import { ShipmentCommands } from './shipment-commands.js';
import { ShipmentMoves, type ShipmentStep } from './shipment-moves.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { Shipment } from './shipment.schema.js';

/** Changing who sees an open load. Carriers that have an offer on it keep it in sight. */
@Injectable()
export class ShipmentAddressing {
  constructor(
    private readonly queries: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly announcer: ShipmentAnnouncer,
    private readonly audiences: Audiences,
    private readonly commands: ShipmentCommands,
  ) {}

  @Sweep('open-loads-to-market')
  openDue(): Promise<void> {
    return this.commands.sweep('open_to_market', this.queries.dueToOpen(), (step) =>
      this.finish(step, undefined),
    );
  }

  /** Answers the load as it then is. */
  @InTransaction()
  async choose(actor: Actor, shipment: Shipment, input: AudienceChoice & VersionInput): Promise<Shipment> {
    const audience = await this.audiences.edited(shipment, input, shipment.pickUpEndsAt);
    if (isSameAudience(audience, shipment.audience)) return shipment;
    return this.finish(this.moves.begin(actor, 'set_audience', shipment, input.expectedVersion), audience);
  }

  private async finish(step: ShipmentStep, audience: StoredAudience | undefined): Promise<Shipment> {
    const shipment = await this.moves.file(await this.moves.finish(step), { audience: audience ?? null });
    // Carriers that were told already are passed over.
    await this.announcer.schedule(shipment);
    return shipment;
  }
}
