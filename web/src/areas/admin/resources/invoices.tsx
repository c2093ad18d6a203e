import InvoiceIcon from '@mui/icons-material/RequestQuoteOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { INVOICE_TYPES } from '@domain/billing/billing';
import { toRials } from '@domain/core/money';
import { found } from '@domain/errors';
import { breakdownOf } from '@domain/ledger/charges';
import { EInvoiceButton } from '../../../features/billing/e-invoice-button';
import { InvoiceArchiveButtons } from '../../../features/billing/invoice-archive-button';
import { lineNameOf, MoneyLine, MoneyLines } from '../../../features/ledger/money-lines';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { DocumentButton } from '../../../shared/files/document-button';
import { baisaOf, formatRials, sumOf } from '../../../shared/format/numbers';
import { SelectInput } from '../../../shared/forms/select-input';
import { Hint } from '../../../shared/ui/heading';
import { defineAction, type InputsProps } from '../actions/action';
import { Amount, Reason, useTypedAmount } from '../actions/inputs';
import { useConsoleLocale } from '../i18n/console-locale';
import { BY_CARRIER, BY_CLIENT, BY_DATE, BY_SHIPMENT, choiceFilter, flagFilter } from '../lists/filters';
import { HISTORY, related } from '../records/related';
import { date, link, money } from '../records/values';
import { number, reason } from './fields';
import { listPath, type ResourceOf } from './resource';

type Invoice = Schemas['InvoiceRow'];

function creditableOf({
  taxableAmount,
  creditedAmount = 0,
}: Pick<Invoice, 'taxableAmount' | 'creditedAmount'>): number {
  return sumOf([taxableAmount, -creditedAmount]);
}

type CreditValues = Record<'amount' | 'reason' | 'lineIndex', string>;

function CreditNoteInputs({ row, control }: InputsProps<Invoice, CreditValues>): ReactNode {
  const { t, language } = useConsoleLocale();
  const lineIndex = useWatch({ control, name: 'lineIndex' });
  const rates = { commissionBps: 0, vatBps: Math.round(row.vatPercent * 100), isCarrierVatRegistered: true };
  const { vatBaisa, totalBaisa } = breakdownOf(baisaOf(useTypedAmount()), rates);
  return (
    <>
      {row.lines.length > 1 && (
        <SelectInput
          control={control}
          name="lineIndex"
          optional
          label={t('admin.field.line')}
          emptyLabel={t('admin.field.eachLine')}
          choices={row.lines.map((_, index) => String(index))}
          labelOf={(index) => lineNameOf(found(row.lines[Number(index)]), language)}
        />
      )}
      <MoneyLines>
        <MoneyLine
          label={t('admin.dialog.creditable')}
          rials={creditableOf(lineIndex ? found(row.lines[Number(lineIndex)]) : row)}
        />
      </MoneyLines>
      <Amount label="admin.dialog.amountExVat" />
      <MoneyLines>
        <MoneyLine label={t('credit.vat')} rials={toRials(vatBaisa)} />
        <MoneyLine isTotal label={t('admin.dialog.clientGets')} rials={toRials(totalBaisa)} />
      </MoneyLines>
      <Reason />
    </>
  );
}

const issueCreditNote = defineAction<Invoice, CreditValues>({
  name: 'creditNote',
  done: 'timeline.credit_note_issued',
  appliesTo: (row) => row.type === 'freight' && !row.isCreditNote && creditableOf(row) > 0,
  defaults: () => ({ amount: '', reason: '', lineIndex: '' }),
  Inputs: CreditNoteInputs,
  send: ({ id }, values) => api.POST('/api/v0.1/admin/credit-notes', { body: { ...values, invoiceId: id } }),
  approval: ({ id }, values) => ({ kind: 'credit_note', order: { ...values, invoiceId: id } }),
});

function Archives(): ReactNode {
  const { createdFrom, createdTo } = useListContext().filterValues as Partial<Record<string, string>>;
  return <InvoiceArchiveButtons days={{ from: createdFrom, to: createdTo }} />;
}

function MissingAddresses(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Hint>{t('admin.eInvoices.hint')}</Hint>
      {(['clients', 'partners'] as const).map((name) => (
        <Button key={name} size="small" component={Link} to={listPath(name, { lacksPostalAddress: true })}>
          {t(`admin.eInvoices.${name}`)}
        </Button>
      ))}
    </Stack>
  );
}

export const invoices: ResourceOf<Invoice> = {
  name: 'invoices',
  Icon: InvoiceIcon,
  title: number,
  columns: [
    {
      label: 'admin.field.type',
      sort: 'type',
      show: (row, { t }) =>
        t(row.isCreditNote ? `bills.document.creditNote.${row.type}` : `admin.invoiceType.${row.type}`),
    },
    {
      label: 'admin.field.issuer',
      show: (row) => link('partners', row.type === 'freight' ? row.carrierId : undefined, row.issuer.name),
    },
    {
      label: 'admin.field.recipient',
      show: ({ clientId, carrierId, recipient }) =>
        link(clientId ? 'clients' : 'partners', clientId ?? carrierId, recipient.name),
    },
    {
      label: 'admin.field.reference',
      sort: 'reference',
      show: (row) => link('shipments', row.shipmentId, row.reference),
    },
    { label: 'admin.field.date', sort: 'created_at', show: (row) => date(row.issueDate) },
    { label: 'credit.total', isNumber: true, show: (row) => money(row.total) },
  ],
  details: [
    {
      label: 'admin.field.lines',
      show: ({ lines }, { language }) =>
        lines.length > 1 &&
        lines.map((line) => `${lineNameOf(line, language)} ${formatRials(line.taxableAmount)}`).join(' · '),
    },
    { label: 'admin.field.taxable', show: (row) => money(row.taxableAmount) },
    { label: 'credit.vat', show: (row) => money(row.vat) },
    { label: 'bills.credits', show: (row) => Boolean(row.creditedAmount) && money(row.creditedAmount) },
    { label: 'admin.field.cites', show: (row) => link('invoices', row.invoiceId, row.invoiceNumber) },
    reason,
    {
      label: 'admin.field.document',
      show: (row, { t }) => (
        <DocumentButton
          size="small"
          pdf={{
            route: '/api/v0.1/invoices/{id}/pdf',
            record: row,
            title: row.number,
            actions: row.isTaxInvoice && <EInvoiceButton invoice={row} />,
          }}
        >
          {t('common.file.attached')}
        </DocumentButton>
      ),
    },
  ],
  filters: [
    choiceFilter('type', 'admin.field.type', INVOICE_TYPES, (type) => `admin.invoiceType.${type}`),
    flagFilter('isCreditNote', 'bills.kind.credit_note'),
    BY_CLIENT,
    BY_CARRIER,
    ...BY_DATE,
    BY_SHIPMENT,
    { kind: 'link', name: 'invoiceId', label: 'admin.field.cites' },
  ],
  actions: [issueCreditNote],
  listButtons: <Archives />,
  listFooter: <MissingAddresses />,
  related: ({ isCreditNote }) =>
    isCreditNote ? [] : [related('invoices', 'invoiceId', { label: 'admin.tabs.creditNotes' }), HISTORY],
};
