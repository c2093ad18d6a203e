import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { isolate } from '@domain/core/language';
import { fullNameOf } from '../../../shared/format/names';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { Entry } from '../../../shared/ui/entry-list';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { VerifiedBadge } from '../../../shared/ui/verified-badge';
import { type NetworkCarrier, useForgetCarrier, useSetStanding } from './network-calls';

function Actions({
  carrier: { carrierId, standing },
  name,
}: {
  carrier: NetworkCarrier;
  name: string;
}): ReactNode {
  const { t } = useLocale();
  const [approve, block, forget] = [
    useSetStanding(carrierId, 'approved'),
    useSetStanding(carrierId, 'blocked'),
    useForgetCarrier(carrierId),
  ];
  const [isBlocking, setIsBlocking] = useState(false);
  return (
    <>
      {standing ? (
        <Button size="small" variant="outlined" loading={forget.isPending} onClick={() => forget.mutate()}>
          {t(`network.undo.${standing}`)}
        </Button>
      ) : (
        <Button size="small" variant="contained" loading={approve.isPending} onClick={() => approve.mutate()}>
          {t('network.approve')}
        </Button>
      )}
      {standing !== 'blocked' && (
        <Button size="small" color="error" onClick={() => setIsBlocking(true)}>
          {t('network.block')}
        </Button>
      )}
      {isBlocking && (
        <ConfirmDialog
          isDestructive
          title={t('network.blockTitle', { name: isolate(name) })}
          confirmLabel={t('network.block')}
          consequence={t('network.blockConsequence')}
          onConfirm={() => block.mutateAsync()}
          onClose={() => setIsBlocking(false)}
        />
      )}
    </>
  );
}

export function CarrierEntry({ carrier }: { carrier: NetworkCarrier }): ReactNode {
  const { t } = useLocale();
  const { standing, isVerified } = carrier;
  const name = fullNameOf(carrier.carrier) ?? t('account.role.carrier');
  const mayChange = useHasDuty('operations');
  return (
    <Entry
      avatar={<PartyAvatar party={carrier.carrier} />}
      title={<bdi>{name}</bdi>}
      badge={
        standing && (
          <StatusBadge
            tone={standing === 'approved' ? 'success' : 'error'}
            label={t(`network.standing.${standing}`)}
          />
        )
      }
      details={isVerified ? [<VerifiedBadge key="verified" />] : []}
    >
      {mayChange && <Actions carrier={carrier} name={name} />}
    </Entry>
  );
}
