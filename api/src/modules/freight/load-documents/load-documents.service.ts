import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { NoticeKey } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { downloadNameOf } from '../../core/files/file-names.js';
import { FilesService } from '../../core/files/files.service.js';
import { type Deal, Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { laneOf } from '../shipments/shipment-tidings.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { carrierIdOf, LoadDocument, orderIdOf, Shipment } from '../shipments/shipment.schema.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { AddDocumentInput } from './load-document.inputs.js';

@Injectable()
export class LoadDocumentsService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly orders: OrderKeeping,
    private readonly mapper: ShipmentMapper,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
  ) {}

  add(actor: Actor, input: AddDocumentInput): Promise<ShipmentView> {
    const { shipmentId, file: upload, audience = 'winner' } = input;
    return this.change(actor, shipmentId, input, async ({ clientId, documents = [] }) => {
      if (documents.length >= LIMITS.documentsPerLoad) throw Refusal.at('file', 'too_many_documents');
      // Carriers open it by the signed path that the load shows them, for as long as it does.
      const file = found(await this.files.attach(upload, { accountIds: [clientId] }));
      const document = { documentId: newId(), file, name: downloadNameOf(upload), audience };
      return { event: 'document_added', document, documents: [...documents, document] };
    });
  }

  remove(actor: Actor, shipmentId: Id, documentId: Id): Promise<ShipmentView> {
    return this.change(actor, shipmentId, {}, async ({ documents = [] }) => {
      const document = found(documents.find((each) => each.documentId.equals(documentId)));
      await this.files.release(document.file);
      return {
        event: 'document_removed',
        document,
        documents: documents.filter((each) => each !== document),
      };
    });
  }

  private async change(
    actor: Actor,
    id: Id,
    input: object,
    work: (shipment: Shipment) => Promise<{
      event: 'document_added' | 'document_removed';
      document: LoadDocument;
      documents: LoadDocument[];
    }>,
  ): Promise<ShipmentView> {
    const changed = await this.files.transaction(input, async () => {
      const shipment = await this.shipments.own(actor, id, 'client');
      const live = (await this.orders.loadsWith(shipment)).filter(({ endedAt }) => !endedAt);
      this.moves.begin(actor, 'change_documents', live[0] ?? shipment);
      const { event, document, documents } = await work(shipment);
      await this.orders.setDocuments(orderIdOf(shipment), documents);
      await this.timeline.record(
        actor,
        ...live.map((load) => ({
          subjectType: 'shipment' as const,
          subjectId: load._id,
          event,
          carrierId: carrierIdOf(load),
        })),
      );
      await this.tell(actor, event, document, live);
      return { ...shipment, documents };
    });
    return this.mapper.one(actor, changed);
  }

  /** Each carrier that can open it hears once, on a load where it can. */
  private async tell(
    actor: Actor,
    key: NoticeKey,
    { name, audience }: LoadDocument,
    loads: Shipment[],
  ): Promise<void> {
    const dealOn = (load: Shipment, accounts: Deal['accounts']): Deal => ({
      accounts,
      objectType: 'shipment',
      objectId: load._id,
      reference: load.number,
      params: { ...laneOf(load), text: name },
    });
    const readers = loads
      .toReversed()
      .flatMap((load) =>
        [carrierIdOf(load) ?? [], audience === 'bidders' ? load.pendingBidderIds : []]
          .flat()
          .map((carrier) => [String(carrier), dealOn(load, { carrier })] as const),
      );
    const first = found(loads[0]);
    await this.notifier.tell(
      actor,
      { tell: { client: key, carrier: key } },
      dealOn(first, { client: first.clientId }),
      ...new Map(readers).values(),
    );
  }
}
