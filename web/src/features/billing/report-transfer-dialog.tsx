import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { muscatDayOf } from '@domain/core/calendar';
import { LIMITS } from '@domain/core/limits';
import { noLongerThan } from '../../shared/forms/checks';
import { DateInput } from '../../shared/forms/date-input';
import { FieldRow } from '../../shared/forms/field-row';
import { FileInput } from '../../shared/forms/file-input';
import { FormDialog } from '../../shared/forms/form-dialog';
import { TextInput } from '../../shared/forms/text-input';
import { PriceInput } from '../../shared/forms/usual-inputs';
import { useLocale } from '../../shared/i18n/locale';
import { Fact, Facts } from '../../shared/ui/facts';
import { Hint } from '../../shared/ui/heading';
import { useBalance, useRates } from '../ledger/credit-queries';
import { useReportTransfer } from './bill-commands';
import { Iban } from '../accounts/profile/iban';

interface Report {
  amount: string;
  bankReference: string;
  transferDate: string;
  slipFile: File | null;
}

function WhereToSend(): ReactNode {
  const { t } = useLocale();
  const { data } = useRates();
  const paymentCode = useBalance().data?.paymentCode;
  if (!data?.operatorIban) return null;
  return (
    <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
      <Facts dense minWidth={230}>
        <Fact label={t('bills.transfer.beneficiary')}>
          <bdi>{data.operatorName}</bdi>
        </Fact>
        <Fact label={t('profile.iban.label')}>
          <Iban iban={data.operatorIban} />
        </Fact>
        <Fact label={t('bills.paymentCode')}>{paymentCode && <bdi dir="ltr">{paymentCode}</bdi>}</Fact>
      </Facts>
      <Hint sx={{ mt: 1 }}>{t('bills.paymentCodeHint')}</Hint>
    </Box>
  );
}

export default function ReportTransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const report = useReportTransfer();
  const form = useForm<Report>({
    defaultValues: { amount: '', bankReference: '', transferDate: muscatDayOf(new Date()), slipFile: null },
  });
  const { control } = form;
  return (
    <FormDialog
      width="sm"
      form={form}
      title={t('bills.transfer.report')}
      submitLabel={t('bills.transfer.send')}
      onSubmit={({ slipFile, ...values }) => slipFile && report.mutateAsync({ ...values, slipFile })}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('bills.transfer.hint')}</Typography>
      <WhereToSend />
      <FieldRow>
        <PriceInput control={control} name="amount" label={t('bills.transfer.amount')} />
        <DateInput control={control} name="transferDate" label={t('bills.transfer.date')} />
      </FieldRow>
      <TextInput
        control={control}
        name="bankReference"
        label={t('bills.transfer.reference')}
        check={noLongerThan(LIMITS.referenceLength)}
      />
      <FileInput control={control} name="slipFile" label={t('bills.transfer.slip')} />
    </FormDialog>
  );
}
