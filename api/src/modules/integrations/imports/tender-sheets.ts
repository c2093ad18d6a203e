import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import { toRials } from '../../../domain/core/money.js';
import { type ErrorKey, Refusal } from '../../../domain/errors.js';
import { COLUMNS, columnsToFill } from '../../../domain/integrations/imports/columns.js';
import type { SheetKind } from '../../../domain/integrations/imports/imports.js';
import type { TableRow } from '../../../domain/integrations/imports/table.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import type { Download } from '../../../platform/http/download.js';
import { spreadsheet } from '../../../platform/http/spreadsheet.js';
import { PlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import type { FormatQuery } from '../../../platform/input/common-inputs.js';
import { AmountField, WholeField } from '../../../platform/input/fields.js';
import type { Column } from '../../../domain/integrations/imports/columns.js';
import { TenderQueriesService } from '../../contracts/tenders/tender-queries.service.js';
import { LaneInput } from '../../contracts/tenders/tender.inputs.js';
import type { TenderLane } from '../../contracts/tenders/tender.schema.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import type { SheetInput } from './import.inputs.js';
import { summaryOfFile, toRowView } from './import.mapper.js';
import type { SheetView } from './import.views.js';
import { judged, type ReadRow, readRows, type Row } from './importer.js';
import { cellIn } from './sheet-rows.js';

class BidRowInput {
  @WholeField({ optional: true, max: LIMITS.lanesPerTender }) lane?: number;
  @PlaceField({ optional: true }) origin?: string;
  @PlaceField({ optional: true }) destination?: string;
  @TruckTypeField({ optional: true }) truckType?: string;
  @AmountField() price!: number;
  @WholeField({ optional: true, max: LIMITS.loadsPerLane }) maxLoadsPerMonth?: number;
}

const NAMING_PARTS = ['origin', 'destination', 'truckType'] as const;
const DISTANCE = { en: 'Distance (km)', ar: 'المسافة (كم)' };

function columnsNamed(kind: SheetKind, ...fields: string[]): Column[] {
  return COLUMNS[kind].filter(({ field }) => fields.includes(field));
}

/** By its number, which its places must bear out, so that another tender's sheet is not taken for this one's. */
function laneMeant(lanes: TenderLane[], row: Partial<BidRowInput>): TenderLane | ErrorKey {
  const fits = (lane: TenderLane): boolean =>
    NAMING_PARTS.every((part) => [undefined, lane[part]].includes(row[part]));
  if (row.lane !== undefined) {
    const lane = lanes[row.lane - 1];
    return !lane ? 'unknown_lane' : fits(lane) ? lane : 'lane_differs';
  }
  const [only, ...others] = row.origin && row.destination ? lanes.filter(fits) : lanes;
  if (!only) return 'unknown_lane';
  return others.length > 0 || !row.origin || !row.destination ? 'required' : only;
}

/** A row's values are shown, and sent back as the fields of a call, so they stay in rials. */
function inRials<Input>(row: ReadRow<Input>, field: keyof Input & string): ReadRow<Input> {
  const baisa = row.input[field];
  return typeof baisa === 'number' ? { ...row, values: { ...row.values, [field]: toRials(baisa) } } : row;
}

/** A tender's lanes and a carrier's bids as spreadsheets. Reading one keeps nothing: its rows go into the usual calls. */
@Injectable()
export class TenderSheets {
  constructor(
    private readonly tenders: TenderQueriesService,
    private readonly heavyWork: HeavyWork,
    private readonly limits: RateLimits,
  ) {}

  laneTemplate({ lang }: Actor, { format = 'csv' }: FormatQuery): Download {
    const columns = columnsToFill('lanes');
    const example = {
      origin: 'sohar',
      destination: 'nizwa',
      truckType: 'flatbed-40ft',
      loadsPerMonth: 40,
      targetPrice: 120,
    };
    return spreadsheet(
      'lanes-template',
      format,
      columns.map(({ heading }) => heading[lang]),
      [columns.map((column) => column.example?.[lang] ?? cellIn(example, column, lang))],
    );
  }

  readLanes(actor: Actor, input: SheetInput): Promise<SheetView> {
    return this.read(actor, 'lanes', input, async (rows) => {
      if (rows.length > LIMITS.lanesPerTender) throw Refusal.at('file', 'too_many_lanes');
      return (await readRows(LaneInput, rows)).map((row) => judged(inRials(row, 'targetPrice'), undefined));
    });
  }

  /** A carrier's has its own bid, to fill in. The client's has its targets and every bid that is no longer sealed. */
  async bidSheet(actor: Actor, id: Id, { format = 'csv' }: FormatQuery): Promise<Download> {
    const [{ number, lanes, bidders, myBids = [] }, { lang }] = [await this.tenders.read(actor, id), actor];
    const facts = [
      ...columnsNamed('bids', 'lane'),
      ...columnsNamed('lanes', ...NAMING_PARTS, 'loadsPerMonth', 'note', ...(bidders ? ['targetPrice'] : [])),
    ];
    const terms = columnsNamed('bids', 'price', 'maxLoadsPerMonth');
    const sides = bidders?.flatMap(({ carrier, bids }) =>
      bids ? { prefix: `${displayNameOf(carrier)}: `, bids } : [],
    ) ?? [{ prefix: '', bids: myBids }];
    const headings = [
      ...facts.map(({ heading }) => heading[lang]),
      DISTANCE[lang],
      ...sides.flatMap(({ prefix }) => terms.map(({ heading }) => prefix + heading[lang])),
    ];
    const rows = lanes.map((lane, index) => [
      ...facts.map((column) => cellIn({ ...lane, lane: index + 1 }, column, lang)),
      { quantity: lane.distanceKm },
      ...sides.flatMap(({ bids }) => {
        const bid = bids.find(({ laneId }) => laneId === lane._id) ?? {};
        return terms.map((column) => cellIn(bid, column, lang));
      }),
    ]);
    return spreadsheet(`${number}-bids`, format, headings, rows);
  }

  async readBids(actor: Actor, id: Id, input: SheetInput): Promise<SheetView> {
    const { lanes } = await this.tenders.readable(actor, id);
    return this.read(actor, 'bids', input, async (table) => {
      // A lane that was left without a price is not bid on.
      const filled = table.filter(
        ({ sent, errors }) => sent.price ?? sent.maxLoadsPerMonth ?? errors.price ?? errors.row,
      );
      const seen = new Set<TenderLane>();
      return (await readRows(BidRowInput, filled)).map((read) => {
        const [row, lane] = [inRials(read, 'price'), laneMeant(lanes, read.input)];
        if (typeof lane === 'string') return judged(row, undefined, { lane });
        const problem = seen.has(lane) ? 'listed_twice' : undefined;
        seen.add(lane);
        const values = {
          maxLoadsPerMonth: lane.loadsPerMonth,
          ...row.values,
          laneId: lane.laneId.toHexString(),
        };
        return judged({ ...row, values }, undefined, { lane: problem });
      });
    });
  }

  private async read(
    actor: Actor,
    kind: SheetKind,
    { file, ...options }: SheetInput,
    check: (rows: TableRow[]) => Promise<Row[]>,
  ): Promise<SheetView> {
    await this.limits.count('import_by_account', actor.accountId.toHexString());
    const table = await this.heavyWork.run('tableIn', { bytes: file.bytes, kind, options }, file.field);
    const rows = await check(table.rows);
    return { ...summaryOfFile(file, table, rows), questions: table.questions, rows: rows.map(toRowView) };
  }
}
