import type { SvgIconComponent } from '@mui/icons-material';
import type { ReactElement, ReactNode } from 'react';
import { type SortPayload, useResourceDefinition } from 'react-admin';
import { found } from '@domain/errors';
import type { Action } from '../actions/action';
import type { ConsoleLocale, Label } from '../i18n/console-locale';
import type { en } from '../i18n/en';
import type { Filter } from '../lists/filters';

export type ResourceName = keyof typeof en.resources;

export interface Row {
  id: string;
}

/** A column of the list, and a fact on the record's page. */
export interface Field<Record> {
  label: Label;
  show: (row: Record, locale: ConsoleLocale) => ReactNode;
  /** The server's name for it, if the list can be sorted by it. */
  sort?: string;
  isNumber?: boolean;
}

export interface RelatedTab {
  name: string;
  label: Label;
  content: ReactNode;
}

/** All that the console knows about one kind of record. Its list and its page are drawn from this. */
export interface ResourceOf<Record extends Row> {
  name: ResourceName;
  Icon: SvgIconComponent;
  /** The first column, which links to the record and heads its page. */
  title: Omit<Field<Record>, 'show'> & { show: (row: Record, locale: ConsoleLocale) => string };
  columns: Field<Record>[];
  /** For a large record: all that its columns and its actions need, which is all that the list then reads. */
  listed?: readonly string[];
  /** Shown on the record's page only. */
  details?: Field<Record>[];
  filters: Filter[];
  sort?: SortPayload;
  actions?: Action<Record>[];
  /** Stand beside the list's export. */
  listButtons?: ReactNode;
  listFooter?: ReactNode;
  /** What the record's fields are compared with, which stands beside them on a wide screen. */
  beside?: (row: Record) => ReactNode;
  below?: Field<Record>['show'];
  related?: (row: Record) => RelatedTab[];
  /** In place of the usual page. */
  show?: ReactElement;
}

export const NEWEST_FIRST: SortPayload = { field: 'created_at', order: 'DESC' };

/** The definition of the resource in context, or of the one named. */
export function useResource(resource?: ResourceName): ResourceOf<Row> {
  return found(useResourceDefinition<ResourceOf<Row>>({ resource }).options);
}

export const OTHER_PATHS: Partial<Record<ResourceName, string>> = {
  balances: 'luban-credit',
  notifications: 'notifications/all',
};

export function listPath(name: ResourceName, filter?: object): string {
  const query = filter ? `?filter=${encodeURIComponent(JSON.stringify(filter))}` : '';
  return `/admin/${OTHER_PATHS[name] ?? name}${query}`;
}

export function recordPath(name: ResourceName | 'users', id: string): string {
  return `${name === 'users' ? '/admin/users' : listPath(name)}/${id}`;
}
