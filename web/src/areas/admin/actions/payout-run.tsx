import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { MoneyLine, MoneyLines } from '../../../features/ledger/money-lines';
import { api, dataOf } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { sumOf } from '../../../shared/format/numbers';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { FigureTable } from '../../../shared/ui/figure-table';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { AccountInput, AccountName } from '../accounts/account-input';
import { orAskApproval, useCommand, useDownload } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { money, RecordLink, words } from '../records/values';
import { useTrialBalance } from '../reports/report-queries';
import { listPath } from '../resources/resource';
import { Note } from './inputs';
import { ResultDialog } from '../../../shared/ui/result-dialog';
import { Permitted } from './permitted';

type Run = Schemas['PayoutRunView'];

export function BankFileButton({ runId }: { runId: string }): ReactNode {
  const { t } = useConsoleLocale();
  const download = useDownload();
  return (
    <Permitted to="downloadBankFile">
      <Button
        variant="contained"
        startIcon={<DownloadIcon />}
        loading={download.isPending}
        onClick={() =>
          download.mutate({ path: `payout-runs/${runId}/bank-file`, fileName: `payouts-${runId}.csv` })
        }
      >
        {t('admin.run.bankFile')}
      </Button>
    </Permitted>
  );
}

function RunResult({
  run: { _id: runId, payouts, skipped },
  onClose,
}: {
  run: Run;
  onClose: () => void;
}): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <ResultDialog title={t('admin.actions.runPayouts.title')} width="sm" onClose={onClose}>
      {payouts.length > 0 && (
        <>
          <FigureTable
            label={t('admin.run.prepared')}
            headings={[t('admin.run.prepared'), t('bills.transfer.amount')]}
            rows={payouts.map(({ beneficiary, amount }) => [words(beneficiary), money(amount)])}
            totals={[t('credit.total'), money(sumOf(payouts.map(({ amount }) => amount)))]}
          />
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
            <BankFileButton runId={runId} />
            <Button component={Link} to={listPath('payouts', { runId })} onClick={onClose}>
              {t('admin.run.see')}
            </Button>
          </Stack>
        </>
      )}
      {skipped.length > 0 && (
        <FigureTable
          label={t('admin.run.skipped')}
          headings={[t('admin.run.skipped'), t('common.requiredReason'), t('bills.transfer.amount')]}
          textColumns={2}
          rows={skipped.map(({ carrierId, reason, amount }) => [
            <RecordLink key="carrier" to="users" id={carrierId} text={<AccountName id={carrierId} />} />,
            t(`admin.run.reason.${reason}`),
            money(amount),
          ])}
        />
      )}
    </ResultDialog>
  );
}

function RunDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useConsoleLocale();
  const form = useForm({ defaultValues: { accountId: '', reason: '' } });
  const accountId = useWatch({ control: form.control, name: 'accountId' }) || undefined;
  const books = useTrialBalance();
  const run = useCommand(({ reason }: { reason: string }) =>
    orAskApproval(dataOf(api.POST('/api/v0.1/admin/payout-runs', { body: { accountId, reason } })), {
      kind: 'payout_run',
      order: { accountId, reason },
    }),
  );
  if (run.data && run.data !== 'asked') return <RunResult run={run.data.data} onClose={onClose} />;
  return (
    <FormDialog
      staysOpen
      title={t('admin.actions.runPayouts.title')}
      form={form}
      explains="nothing_to_pay"
      submitLabel={t('common.confirm')}
      onSubmit={async (values) => (await run.mutateAsync(values)) === 'asked' && onClose()}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('admin.actions.runPayouts.consequence')}</Typography>
      <AccountInput
        control={form.control}
        name="accountId"
        optional
        among="partners"
        label={t('admin.run.only')}
      />
      <QueryView query={books}>
        {({ rows }) => {
          const owed = rows.filter(
            (row) => row.book === 'carrier' && (!accountId || row.accountId === accountId),
          );
          return (
            <MoneyLines>
              <MoneyLine
                isTotal
                label={t('admin.run.owed')}
                rials={sumOf(owed.map(({ credit }) => credit))}
              />
            </MoneyLines>
          );
        }}
      </QueryView>
      <Hint>{t('admin.run.owedHint')}</Hint>
      <Note />
    </FormDialog>
  );
}

export function RunPayoutsButton(): ReactNode {
  const { t } = useConsoleLocale();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Permitted to="runPayouts">
      <Button variant="contained" onClick={() => setIsOpen(true)}>
        {t('admin.actions.runPayouts.title')}
      </Button>
      {isOpen && <RunDialog onClose={() => setIsOpen(false)} />}
    </Permitted>
  );
}
