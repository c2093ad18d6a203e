import { Controller, Get, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { SPREADSHEET_TYPES } from '../../../platform/http/spreadsheet.js';
import { FormatQuery } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { BillsQuery, MovementsExportQuery, MovementsQuery } from './bill.inputs.js';
import { BillDetailsView, BillView, MovementView } from './bill.views.js';
import { BillsService } from './bills.service.js';
import { Movements } from './movements.js';

@Controller()
export class BillsController {
  constructor(
    private readonly bills: BillsService,
    private readonly movements: Movements,
  ) {}

  @Get('credit/my-movements')
  @Access('signed-in')
  @Lists('List every movement of my balance or my earnings', MovementView)
  @Refuses('not_found')
  listMovements(@CurrentActor() actor: Actor, @Query() query: MovementsQuery): Promise<Page<MovementView>> {
    return this.movements.listMine(actor, query);
  }

  @Get('credit/my-movements/export')
  @Access('signed-in')
  @Exports(
    "Export the movements of my balance or my earnings, with the list's filters",
    ...Object.values(SPREADSHEET_TYPES),
  )
  exportMovements(@CurrentActor() actor: Actor, @Query() query: MovementsExportQuery): Promise<Download> {
    return this.movements.export(actor, query);
  }

  @Get('bills/my-bills')
  @Access('signed-in')
  @Lists('List my bills, one for each period on monthly terms', BillView)
  listMine(@CurrentActor() actor: Actor, @Query() query: BillsQuery): Promise<Page<BillView>> {
    return this.bills.listMine(actor, query);
  }

  @Get('bills/:id')
  @Access('signed-in')
  @Reads('Read a bill with its lines', BillDetailsView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<BillDetailsView> {
    return this.bills.read(actor, id);
  }

  @Get('bills/:id/pdf')
  @Access('signed-in')
  @Downloads('Download a bill as a statement, which is provisional until it is closed', 'application/pdf')
  pdf(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Download> {
    return this.bills.pdf(actor, id);
  }

  @Get('bills/:id/export')
  @Access('signed-in')
  @Exports('Download the lines of a bill as CSV or XLSX', ...Object.values(SPREADSHEET_TYPES))
  export(@CurrentActor() actor: Actor, @IdParam() id: Id, @Query() query: FormatQuery): Promise<Download> {
    return this.bills.export(actor, id, query);
  }
}
