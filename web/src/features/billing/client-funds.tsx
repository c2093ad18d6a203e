import BankIcon from '@mui/icons-material/AccountBalanceOutlined';
import CardIcon from '@mui/icons-material/CreditCardOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useLocale } from '../../shared/i18n/locale';
import { useHasDuty } from '../../shared/routing/duty';
import { Fact } from '../../shared/ui/facts';
import { Money } from '../../shared/ui/money';
import { QueryView } from '../../shared/ui/query-view';
import { useMayPayByCard } from '../ledger/card-commands';
import { useBalance } from '../ledger/credit-queries';
import { Figures } from './figures';

const CardDialog = lazy(() => import('./card-dialog'));
const ReportTransferDialog = lazy(() => import('./report-transfer-dialog'));

export function ClientFunds(): ReactNode {
  const { t } = useLocale();
  const [opened, setOpened] = useState<'transfer' | 'card'>();
  const close = (): void => setOpened(undefined);
  const mayPayByCard = useMayPayByCard();
  const report = useHasDuty('money') && (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      {mayPayByCard && (
        <Button variant="contained" startIcon={<CardIcon />} onClick={() => setOpened('card')}>
          {t('bills.card.title')}
        </Button>
      )}
      <Button
        variant={mayPayByCard ? 'outlined' : 'contained'}
        startIcon={<BankIcon />}
        onClick={() => setOpened('transfer')}
      >
        {t('bills.transfer.report')}
      </Button>
    </Stack>
  );
  return (
    <>
      <QueryView query={useBalance()}>
        {({ available, balance, held, creditLimit, isOverdue, paymentCode }) => (
          <>
            {isOverdue && <Alert severity="error">{t('errors.account_overdue')}</Alert>}
            <Figures label={t('credit.available')} rials={available} action={report}>
              <Fact label={t(balance < 0 ? 'bills.owed' : 'bills.balance')}>
                <Money rials={Math.abs(balance)} />
              </Fact>
              <Fact label={t('bills.held')}>
                <Money rials={held} />
              </Fact>
              <Fact label={t('bills.creditLimit')}>{creditLimit > 0 && <Money rials={creditLimit} />}</Fact>
              <Fact label={t('bills.paymentCode')}>{paymentCode && <bdi dir="ltr">{paymentCode}</bdi>}</Fact>
            </Figures>
          </>
        )}
      </QueryView>
      <Suspense>
        {opened === 'transfer' && <ReportTransferDialog onClose={close} />}
        {opened === 'card' && <CardDialog onClose={close} />}
      </Suspense>
    </>
  );
}
