import { Body, Controller, Get, Injectable, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Side } from '../../../domain/core/roles.js';
import { FILE_REFUSALS } from '../../../domain/integrations/imports/import-errors.js';
import type { ImportKind } from '../../../domain/integrations/imports/imports.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { SPREADSHEET_TYPES } from '../../../platform/http/spreadsheet.js';
import { FormatQuery } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ExportsService } from './exports.service.js';
import {
  FleetExportQuery,
  ImportInput,
  SheetInput,
  ShipmentsExportQuery,
  TemplateQuery,
} from './import.inputs.js';
import { ImportResultView, SheetView } from './import.views.js';
import { ImportsService } from './imports.service.js';
import { TenderSheets } from './tender-sheets.js';

const SPREADSHEETS = Object.values(SPREADSHEET_TYPES);

type Routes<Own = object> = new (imports: ImportsService, exports: ExportsService) => Own;

function ImportRoutes(
  kind: ImportKind,
  side: Side,
  records: string = kind,
): Routes<{ exports: ExportsService }> {
  @Injectable()
  class SharedRoutes {
    constructor(
      private readonly imports: ImportsService,
      readonly exports: ExportsService,
    ) {}

    @Post('import')
    @Access(side)
    @Command(`Import ${records} from a spreadsheet, or preview that`, 'import_received', ImportResultView)
    @Refuses(FILE_REFUSALS)
    import(@CurrentActor() actor: Actor, @Body() input: ImportInput): Promise<ImportResultView> {
      return this.imports.import(actor, kind, input);
    }

    @Get('import/template')
    @Access(side)
    @Downloads(`Download the template for importing ${kind}`, ...SPREADSHEETS)
    template(@CurrentActor() actor: Actor, @Query() query: TemplateQuery): Download {
      return this.exports.template(actor, kind, query);
    }
  }
  return SharedRoutes;
}

function FleetSheetRoutes(kind: 'trucks' | 'drivers'): Routes {
  class SharedRoutes extends ImportRoutes(kind, 'carrier') {
    @Get(`my-${kind}/export`)
    @Access('carrier')
    @Exports(`Export my ${kind}, with the list's filters`, ...SPREADSHEETS)
    export(@CurrentActor() actor: Actor, @Query() query: FleetExportQuery): Promise<Download> {
      return this.exports.fleet(actor, kind, query);
    }
  }
  return SharedRoutes;
}

@Controller('shipments')
export class ShipmentSheetsController extends ImportRoutes('shipments', 'client', 'loads and call-offs') {
  @Get('my-shipments/export')
  @Access('client', 'carrier')
  @Exports("Export my shipments, with the list's filters", ...SPREADSHEETS)
  export(@CurrentActor() actor: Actor, @Query() query: ShipmentsExportQuery): Promise<Download> {
    return this.exports.shipments(actor, query);
  }
}

@Controller('trucks')
export class TruckSheetsController extends FleetSheetRoutes('trucks') {}

@Controller('drivers')
export class DriverSheetsController extends FleetSheetRoutes('drivers') {}

@ApiTags('Tenders')
@Controller('tenders')
export class TenderSheetsController {
  constructor(private readonly sheets: TenderSheets) {}

  @Get('lane-sheet/template')
  @Access('client')
  @Downloads("Download the template for a tender's lanes", ...SPREADSHEETS)
  template(@CurrentActor() actor: Actor, @Query() query: FormatQuery): Download {
    return this.sheets.laneTemplate(actor, query);
  }

  @Post('lane-sheet')
  @Access('client')
  @Command("Read a spreadsheet of lanes, as the rows of a tender's `lanes`", 'sheet_read', SheetView)
  @Refuses(FILE_REFUSALS, 'too_many_lanes')
  readLanes(@CurrentActor() actor: Actor, @Body() input: SheetInput): Promise<SheetView> {
    return this.sheets.readLanes(actor, input);
  }

  @Get('bid-sheet/:id')
  @Access('signed-in')
  @Downloads(
    "Download a tender's lanes: for a carrier to fill in, and for its client with the opened bids",
    ...SPREADSHEETS,
  )
  bidSheet(@CurrentActor() actor: Actor, @IdParam() id: Id, @Query() query: FormatQuery): Promise<Download> {
    return this.sheets.bidSheet(actor, id, query);
  }

  @Post('bid-sheet/:id')
  @Access('carrier')
  @Command('Read a filled bid sheet, as the rows of `bids`. It sends no bid', 'sheet_read', SheetView)
  @Refuses(FILE_REFUSALS)
  readBids(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: SheetInput): Promise<SheetView> {
    return this.sheets.readBids(actor, id, input);
  }
}
