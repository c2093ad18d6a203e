import BankIcon from '@mui/icons-material/AccountBalanceOutlined';
import { Alert, Button } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';
import { formatDate } from '../../shared/format/dates';
import { lazyLabelled } from '../../shared/i18n/lazy-labelled';
import { useLocale } from '../../shared/i18n/locale';
import { useHasDuty } from '../../shared/routing/duty';
import { useVisit } from '../../shared/routing/visit';
import { Fact } from '../../shared/ui/facts';
import { Hint } from '../../shared/ui/heading';
import { Money } from '../../shared/ui/money';
import { QueryView } from '../../shared/ui/query-view';
import { useBalance } from '../ledger/credit-queries';
import { useNextPayout } from './bill-queries';
import { Figures } from './figures';
import { Iban } from '../accounts/profile/iban';
import { PayoutHold } from '../accounts/profile/payout-hold';
import { REACH_LABELS } from '../accounts/auth/reach-labels/catalogue';

const IbanDialog = lazyLabelled(() => import('../accounts/profile/iban-dialog'), REACH_LABELS);

export function CarrierFunds(): ReactNode {
  const { t, language } = useLocale();
  const { iban } = useVisit().user;
  const nextPayout = useNextPayout();
  const [isEditing, setIsEditing] = useState(false);
  const isOwner = useHasDuty('ownership');
  const edit = isOwner && (
    <Button
      variant={iban ? 'outlined' : 'contained'}
      startIcon={<BankIcon />}
      onClick={() => setIsEditing(true)}
    >
      {t(iban ? 'profile.iban.change' : 'profile.iban.add')}
    </Button>
  );
  return (
    <>
      {!iban && <Alert severity="warning">{t(isOwner ? 'profile.iban.missing' : 'team.noIban')}</Alert>}
      <PayoutHold />
      <QueryView query={useBalance()}>
        {({ earnings, waitingEarnings }) => (
          <QueryView query={nextPayout}>
            {({ schedule, date, amount, onItsWay, heldBack }) => (
              <Figures label={t('credit.earnings')} rials={earnings} action={edit}>
                <Fact label={t('bills.payout.schedule')}>{t(`bills.payout.${schedule}`)}</Fact>
                <Fact label={t('bills.payout.next')}>
                  {date && (
                    <>
                      <div>{formatDate(date, language)}</div>
                      <Money rials={amount} />
                    </>
                  )}
                </Fact>
                <Fact label={t('bills.payout.status.pending')}>
                  {onItsWay > 0 && <Money rials={onItsWay} />}
                </Fact>
                {waitingEarnings > 0 && (
                  <Fact label={t('bills.payout.waiting')} wide>
                    <Money rials={waitingEarnings} />
                    <Hint>{t('bills.payout.waitingHint')}</Hint>
                  </Fact>
                )}
                {heldBack && (
                  <Fact label={t('bills.payout.heldBack')} wide>
                    <Money rials={heldBack} />
                    <Hint>{t('bills.payout.heldBackHint')}</Hint>
                  </Fact>
                )}
                <Fact label={t('profile.iban.label')} wide>
                  {iban && <Iban iban={iban} />}
                </Fact>
              </Figures>
            )}
          </QueryView>
        )}
      </QueryView>
      <Suspense>{isEditing && <IbanDialog onClose={() => setIsEditing(false)} />}</Suspense>
    </>
  );
}
