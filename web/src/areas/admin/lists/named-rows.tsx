import { useTheme } from '@mui/material';
import DefaultPropsProvider from '@mui/material/DefaultPropsProvider';
import type { ReactNode } from 'react';
import { DataTableBody, DataTableRow, useRecordContext, useTranslate } from 'react-admin';
import { useConsoleLocale } from '../i18n/console-locale';
import { type Row, useResource } from '../resources/resource';

function NamedRow(props: object): ReactNode {
  const [locale, translate, { components }] = [useConsoleLocale(), useTranslate(), useTheme()];
  const [row, { title }] = [useRecordContext<Row>(), useResource()];
  const name = row && `${translate('ra.action.select_row')}: ${title.show(row, locale)}`;
  const slotProps = { root: { 'aria-label': undefined }, input: { 'aria-label': name } };
  return (
    <DefaultPropsProvider value={{ ...(components as object), MuiCheckbox: { slotProps } }}>
      <DataTableRow {...props} />
    </DefaultPropsProvider>
  );
}

/** react-admin names the frame of a row's checkbox, which a screen reader passes over. This names the box. */
export function NamedRows(props: object): ReactNode {
  return <DataTableBody {...props} row={NamedRow} />;
}
