import { Injectable } from '@nestjs/common';
import type { SubjectType } from '../../../domain/core/timeline.js';
import { containing, matchingWords } from '../../../platform/database/filters.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { billNumberOf, numberedLike } from '../../billing/bills/bill-numbers.js';
import { Bill } from '../../billing/bills/bill.schema.js';
import { Invoice } from '../../billing/invoices/invoice.schema.js';
import { Payout } from '../../billing/payouts/payout.schema.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { Tender } from '../../contracts/tenders/tender.schema.js';
import type { TimelineRow } from '../../core/timeline/timeline.schema.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { Driver } from '../../fleet/drivers/driver.schema.js';
import { Truck } from '../../fleet/trucks/truck.schema.js';
import { ShipmentListing } from '../../freight/shipments/shipment-listing.js';
import { ContactMessage } from '../public-site/contact-message.schema.js';

/** The numbers, plates and names of the records that the audit log is about. */
@Injectable()
export class AuditSubjects {
  constructor(
    @InjectReader(Contract) private readonly contracts: Reader<Contract>,
    @InjectReader(Tender) private readonly tenders: Reader<Tender>,
    private readonly shipments: ShipmentListing,
    @InjectReader(Truck) private readonly trucks: Reader<Truck>,
    @InjectReader(Driver) private readonly drivers: Reader<Driver>,
    @InjectReader(TopUp) private readonly topUps: Reader<TopUp>,
    @InjectReader(Payout) private readonly payouts: Reader<Payout>,
    @InjectReader(Invoice) private readonly invoices: Reader<Invoice>,
    @InjectReader(Bill) private readonly bills: Reader<Bill>,
    @InjectReader(ContactMessage) private readonly messages: Reader<ContactMessage>,
  ) {}

  async namesIn(rows: TimelineRow[]): Promise<(id: Id) => string | undefined> {
    const named = async <T extends { _id: Id }>(
      type: SubjectType,
      reader: Reader<T>,
      nameOf: (record: T) => string,
    ): Promise<{ _id: Id; name: string }[]> => {
      const ids = rows.filter(({ subjectType }) => subjectType === type).map(({ subjectId }) => subjectId);
      return (ids.length > 0 ? await reader.byIds(ids) : []).map((record) => ({
        _id: record._id,
        name: nameOf(record),
      }));
    };
    const subjects = await Promise.all([
      named('contract', this.contracts, ({ number }) => number),
      named('tender', this.tenders, ({ number }) => number),
      named('shipment', this.shipments.reader, ({ number }) => number),
      named('truck', this.trucks, ({ plateNumber }) => plateNumber),
      named('driver', this.drivers, displayNameOf),
      named('top_up', this.topUps, ({ bankReference }) => bankReference),
      named('payout', this.payouts, ({ number }) => number),
      named('invoice', this.invoices, ({ number }) => number),
      named('bill', this.bills, billNumberOf),
      named('contact_message', this.messages, ({ name }) => name),
    ]);
    const subjectOf = lookupIn(subjects.flat());
    return (id) => subjectOf(id)?.name;
  }

  async idsMatching(query: string): Promise<Id[]> {
    const [byNumber, byWords] = [{ number: containing(query) }, { searchWords: matchingWords(query) }];
    const ids = await Promise.all([
      this.contracts.ids(byNumber),
      this.tenders.ids(byNumber),
      this.shipments.reader.ids(byNumber),
      this.trucks.ids(byWords),
      this.drivers.ids(byWords),
      this.topUps.ids({ bankReference: containing(query) }),
      this.payouts.ids(byNumber),
      this.invoices.ids(byNumber),
      this.bills.ids(numberedLike(query)),
      this.messages.ids(byWords),
    ]);
    return ids.flat();
  }
}
