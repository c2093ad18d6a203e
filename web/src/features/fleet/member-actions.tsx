import AddIcon from '@mui/icons-material/AddOutlined';
import ArchiveIcon from '@mui/icons-material/ArchiveOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import RestoreIcon from '@mui/icons-material/UnarchiveOutlined';
import { Button, type ButtonProps, Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { FleetKind } from '@domain/fleet/fleet';
import { isolate } from '@domain/core/language';
import { ConfirmDialog } from '../../shared/forms/confirm-dialog';
import { useLocale } from '../../shared/i18n/locale';
import { useHasDuty } from '../../shared/routing/duty';
import { IconAction } from '../../shared/ui/icon-action';
import { useArchive, useRestore } from './fleet-commands';
import { isTruck, kindOf, type Member, nameOf } from './members';

const TruckFormDialog = lazy(() => import('./truck-form-dialog'));
const DriverFormDialog = lazy(() => import('./driver-form-dialog'));

interface AddMemberButtonProps {
  kind: FleetKind;
  variant?: 'contained' | 'outlined';
}

export function AddMemberButton({ kind, variant = 'contained' }: AddMemberButtonProps): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  const Dialog = kind === 'truck' ? TruckFormDialog : DriverFormDialog;
  if (!useHasDuty('operations')) return null;
  return (
    <>
      <Button variant={variant} startIcon={<AddIcon />} onClick={() => setIsOpen(true)}>
        {t(`fleet.${kind}.add`)}
      </Button>
      <Suspense>{isOpen && <Dialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}

const CARD_FOOT = { justifyContent: 'space-between', px: 1, py: 0.75, borderTop: 1, borderColor: 'divider' };

export function MemberActions({ member, isCompact }: { member: Member; isCompact?: boolean }): ReactNode {
  const { t } = useLocale();
  const kind = kindOf(member);
  const archive = useArchive(member);
  const restore = useRestore(member);
  const [dialog, setDialog] = useState<'edit' | 'archive'>();
  const close = (): void => setDialog(undefined);
  if (!useHasDuty('operations')) return null;

  const button = (
    label: string,
    Icon: typeof EditIcon,
    props: Pick<ButtonProps, 'onClick' | 'loading' | 'sx'>,
  ): ReactNode =>
    isCompact ? (
      <IconAction label={label} size="small" color="primary" {...props}>
        <Icon fontSize="small" />
      </IconAction>
    ) : (
      <Button startIcon={<Icon />} {...props}>
        {label}
      </Button>
    );
  return (
    <Stack direction="row" sx={isCompact ? undefined : CARD_FOOT}>
      {button(t('fleet.edit'), EditIcon, { onClick: () => setDialog('edit') })}
      {member.isArchived
        ? button(t('fleet.restore'), RestoreIcon, {
            loading: restore.isPending,
            onClick: () => restore.mutate(),
          })
        : button(t('fleet.archive'), ArchiveIcon, {
            onClick: () => setDialog('archive'),
            sx: { color: 'text.secondary' },
          })}
      <Suspense>
        {dialog === 'edit' &&
          (isTruck(member) ? (
            <TruckFormDialog truck={member} onClose={close} />
          ) : (
            <DriverFormDialog driver={member} onClose={close} />
          ))}
      </Suspense>
      {dialog === 'archive' && (
        <ConfirmDialog
          title={t('fleet.archiveTitle', { name: isolate(nameOf(member)) })}
          consequence={t(`fleet.${kind}.archiveConsequence`)}
          confirmLabel={t('fleet.archive')}
          onConfirm={() => archive.mutateAsync()}
          onClose={close}
        />
      )}
    </Stack>
  );
}
