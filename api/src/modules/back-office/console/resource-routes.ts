import { applyDecorators, Controller, Get, Inject, Query, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { NEWEST_FIRST, type Page, type PageWindow, type Sort } from '../../../platform/database/paging.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Documented, narrowed, Reads, Reshaped, TakesFields } from '../../../platform/http/answers.js';
import type { Download } from '../../../platform/http/download.js';
import {
  SPREADSHEET_FORMATS,
  SPREADSHEET_TYPES,
  type SpreadsheetFormat,
} from '../../../platform/http/spreadsheet.js';
import { ChoiceField } from '../../../platform/input/fields.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { type Column, Exporter } from './exporter.js';
import { DatedFilter, FilterField, RangeField, SortField, type Sorts, WHOLE_RANGE } from './list-query.js';
import { type Resource, rowOf, whereOf } from './resource.js';

interface Outline<Filter, Shown> {
  /** The last segment of its address, and the name of its export. */
  name: string;
  filter: Type<Filter>;
  row: Type<Shown>;
  /** Every list can also be sorted by `id`, and by `created_at` if its filter has dates. */
  sorts: Sorts;
  columns: Column<Shown>[];
}

function ListsRange(name: string, row: Type): MethodDecorator {
  const headers = {
    'Content-Range': { description: `Such as "${name} 0-24/319".`, schema: { type: 'string' } },
    'X-Total-Count': { description: 'All matches, counted up to 10,000.', schema: { type: 'integer' } },
  };
  return applyDecorators(
    Documented(`List ${name}`, row, {
      status: 200,
      schema: { type: 'array', items: { $ref: getSchemaPath(row) } },
      headers,
    }),
    TakesFields(),
    Reshaped(({ items, total, skipped }: Page<object> & PageWindow, response) => {
      const range = items.length > 0 ? `${skipped}-${skipped + items.length - 1}` : '*';
      response.setHeader('Content-Range', `${name} ${range}/${total}`).setHeader('X-Total-Count', total);
      return narrowed(items, response);
    }),
  );
}

/** The controller that serves a resource in the protocol of ra-data-simple-rest, with its export. */
export function routesOf<Stored extends { _id: Id }, Filter extends DatedFilter, Shown>(
  provider: Type<Resource<Stored, Filter, Shown>>,
  { name, filter: filterClass, row, sorts, columns }: Outline<Filter, Shown>,
): Type & { provider: Type } {
  const isDated = filterClass.prototype instanceof DatedFilter;
  const usualSort: Sort = isDated ? NEWEST_FIRST : { _id: -1 };

  class SelectionQuery {
    @FilterField(filterClass) filter?: Filter;
    @SortField({ id: '_id', _id: '_id', ...(isDated && { created_at: 'created_at' }), ...sorts }) sort?: Sort;
  }
  class ListQuery extends SelectionQuery {
    @RangeField() range?: PageWindow;
  }
  class ExportQuery extends SelectionQuery {
    @ChoiceField(SPREADSHEET_FORMATS, { optional: true, description: 'CSV by default.' })
    format?: SpreadsheetFormat;
  }

  @ApiTags('Console')
  @ApiExtraModels(filterClass)
  @Controller(`admin/${name}`)
  class ResourceController {
    static readonly provider = provider;

    constructor(
      @Inject(provider) private readonly resource: Resource<Stored, Filter, Shown>,
      private readonly exporter: Exporter,
    ) {}

    @Get()
    @Access('admin')
    @ListsRange(name, row)
    async list(@CurrentActor() admin: Actor, @Query() query: ListQuery): Promise<Page<Shown> & PageWindow> {
      const { filter = new filterClass(), sort = usualSort, range = WHOLE_RANGE } = query;
      const { items, total } = await this.resource.reader.window(
        await whereOf(this.resource, filter),
        range,
        sort,
      );
      return { items: await this.resource.rowsOf(admin, items), total, ...range };
    }

    @Get('export')
    @Access('admin')
    @Exports(`Download all ${name} that match, as CSV or XLSX`, ...Object.values(SPREADSHEET_TYPES))
    async export(@CurrentActor() admin: Actor, @Query() query: ExportQuery): Promise<Download> {
      const { filter = new filterClass(), sort = usualSort, format = 'csv' } = query;
      const batches = this.resource.reader.batches(await whereOf(this.resource, filter), sort);
      return this.exporter.download({ name, format, columns }, batches, (records) =>
        this.resource.rowsOf(admin, records),
      );
    }

    @Get(':id')
    @Access('admin')
    @Reads(`Read one of the ${name}`, row)
    read(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<Shown> {
      return rowOf(admin, this.resource, id);
    }
  }

  // OpenAPI names each operation after its controller.
  return Object.defineProperty(ResourceController, 'name', {
    value: `Admin${provider.name.replace('Resource', '')}Controller`,
  });
}
