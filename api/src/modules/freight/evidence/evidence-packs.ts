import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { formatBaisa } from '../../../domain/core/money.js';
import { Refusal } from '../../../domain/errors.js';
import { chargeLinesOf, sumOfLines } from '../../../domain/ledger/charge-lines.js';
import { LINE_NAMES } from '../../../domain/ledger/line-words.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import type { Download } from '../../../platform/http/download.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { FileStorage } from '../../../platform/storage/file-storage.js';
import type { StoredFile } from '../../core/files/file.schema.js';
import { FilesService } from '../../core/files/files.service.js';
import { accountAsParty } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { ProposalMoves } from '../proposals/proposal-moves.js';
import { allLinesOf } from '../shipments/deal-lines.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { printedInstant, sheetOf } from '../trips/waybills.js';
import { evidenceOf } from './evidence-records.js';

const TEMPLATE = new URL('evidence.typ', import.meta.url);
/** Further files, and PDFs, are listed with their checksums. */
const MOST_PICTURES = 40;
const PICTURE_SIDE_PX = 1_200;

/** One PDF of what Luban recorded of a trip, for a loss that is settled elsewhere. */
@Injectable()
export class EvidencePacks {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly proposals: ProposalMoves,
    private readonly users: UsersService,
    private readonly files: FilesService,
    private readonly storage: FileStorage,
    private readonly heavyWork: HeavyWork,
    private readonly typesetter: Typesetter,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async of(actor: Actor, id: Id): Promise<Download> {
    const shipment = await this.shipments.own(actor, id);
    const { trip, clientId, number } = shipment;
    if (!trip) throw new Refusal('not_allowed_now');
    await this.limits.count('evidence_by_account', actor.accountId.toHexString());

    const proposals = (await this.proposals.on(shipment)).filter(({ carrierId }) =>
      carrierId.equals(trip.carrierId),
    );
    const records = evidenceOf(shipment, proposals);
    const files = await this.files.describe(records.flatMap((record) => record.files));
    const images = await this.picturesOf(files);
    const parties = await this.users.parties([clientId, trip.carrierId]);
    const lines = chargeLinesOf(allLinesOf(shipment), trip.terms);
    const content = await this.typesetter.render(
      TEMPLATE,
      {
        ...sheetOf(shipment),
        client: accountAsParty(parties.get(clientId)),
        carrier: accountAsParty(parties.get(trip.carrierId)),
        agreedPrice: formatBaisa(trip.priceBaisa),
        isCharged: trip.chargedPriceBaisa !== undefined,
        lines: lines.map((line) => ({ name: LINE_NAMES[line.kind], total: formatBaisa(line.totalBaisa) })),
        total: formatBaisa(sumOfLines(lines).totalBaisa),
        records: records.map(({ happenedAt, recordedAt, place, texts, ...record }) => ({
          ...record,
          happenedAt: happenedAt && printedInstant(happenedAt, place),
          recordedAt: recordedAt && printedInstant(recordedAt, place),
          texts: texts.filter(Boolean),
          files: files.flatMap(({ path }, index) => (record.files.includes(path) ? index + 1 : [])),
        })),
        files: files.map(({ path, originalName, sha256 }) => ({
          name: originalName,
          sha256,
          picture: `${path}.jpg` in images ? `${path}.jpg` : undefined,
        })),
        printedAt: printedInstant(this.clock.now()),
      },
      images,
    );
    return {
      content,
      mediaType: 'application/pdf',
      name: `${number}-evidence.pdf`,
      sizeBytes: content.length,
    };
  }

  private async picturesOf(files: StoredFile[]): Promise<Record<string, Buffer>> {
    const images: Record<string, Buffer> = {};
    for (const { path } of files
      .filter(({ mediaType }) => mediaType.startsWith('image/'))
      .slice(0, MOST_PICTURES)) {
      const bytes = await buffer(await this.storage.read(path.slice(1)));
      images[`${path}.jpg`] = Buffer.from(
        await this.heavyWork.run('redraw', { bytes, kind: 'jpg', maxSidePx: PICTURE_SIDE_PX }, 'photos'),
      );
    }
    return images;
  }
}
