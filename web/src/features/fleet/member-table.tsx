import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import type { FleetKind, Paper } from '@domain/fleet/fleet';
import { FileButton } from '../../shared/files/file-button';
import { formatDate } from '../../shared/format/dates';
import type { Translate } from '../../shared/i18n/labels';
import { useLocale } from '../../shared/i18n/locale';
import { COLORS } from '../../shared/theme/colors';
import type { BulkAction } from '../../shared/ui/table/bulk-dialog';
import { Clipped, type Column } from '../../shared/ui/table/data-table';
import { type ListProps, TableList } from '../../shared/ui/table/table-list';
import { UndiallableBadge } from '../../shared/ui/undiallable-badge';
import { AbsenceInputs } from './absence-dialog';
import { archive, markUnavailable, restore } from './fleet-commands';
import { refreshFleet } from './fleet-queries';
import { MemberActions } from './member-actions';
import { MemberDetail, MemberName } from './member-name';
import { isTruck, kindOf, KINDS, type Member, nameOf } from './members';
import { usePairs } from './use-pairs';

function Expiry({ member, paper }: { member: Member; paper: Paper }): ReactNode {
  const { t, language } = useLocale();
  const expiry = member[paper];
  if (!expiry) return '–';
  const date = formatDate(expiry, language);
  const warning = member.warnings.find((candidate) => candidate.paper === paper);
  if (!warning) return <time dateTime={expiry}>{date}</time>;
  return (
    <Box sx={{ fontWeight: 600, color: warning.isExpired ? 'error.main' : COLORS.amberInk }}>
      {t(warning.isExpired ? 'fleet.expired' : 'fleet.expires', { date })}
    </Box>
  );
}

function NextAbsence({
  member: {
    unavailable: [next],
  },
}: {
  member: Member;
}): ReactNode {
  const { t, language } = useLocale();
  if (!next) return null;
  const days = [...new Set([next.from, next.to])].map((day) => formatDate(day, language));
  return (
    <Box sx={{ typography: 'caption', color: COLORS.amberInk }}>
      {t('fleet.absence.label')}: {days.join(' – ')}
    </Box>
  );
}

function FilesAndActions({ member }: { member: Member }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack direction="row" spacing={0.5} sx={{ justifyContent: 'end', alignItems: 'center' }}>
      {KINDS[kindOf(member)].files.map(({ field, label }) => {
        const path = member[field];
        return path && <FileButton key={field} isCompact iconSize={18} path={path} label={t(label)} />;
      })}
      <MemberActions isCompact member={member} />
    </Stack>
  );
}

function actionsOn(view: 'archived' | 'active', t: Translate): BulkAction<Member>[] {
  // Only the server knows which are booked, and it says so for each.
  const obstacleTo = (): undefined => undefined;
  if (view === 'archived')
    return [{ label: t('fleet.restore'), consequence: t('fleet.bulk.restore'), obstacleTo, send: restore }];
  return [
    {
      label: t('fleet.absence.mark'),
      consequence: t('fleet.bulk.absence'),
      defaults: { from: muscatDayOf(new Date()), to: '', reason: '' },
      Details: AbsenceInputs,
      obstacleTo,
      send: (member, { from = '', to, reason }) => markUnavailable(member, { from, to, reason }),
    },
    { label: t('fleet.archive'), consequence: t('fleet.bulk.archive'), obstacleTo, send: archive },
  ];
}

interface MemberTableProps extends ListProps<Member> {
  kind: FleetKind;
  isArchived: boolean;
}

export default function MemberTable({ kind, isArchived, ...list }: MemberTableProps): ReactNode {
  const { t } = useLocale();
  const pairsOf = usePairs();
  const isOfTrucks = kind === 'truck';
  const language: Column<Member> = {
    heading: t('fleet.form.language'),
    cell: (member) => !isTruck(member) && t(`fleet.language.${member.pageLang ?? 'phone'}`),
  };
  const columns: Column<Member>[] = [
    {
      heading: t(isOfTrucks ? 'fleet.form.plate' : 'trips.driver'),
      sort: isOfTrucks ? 'plateNumber' : 'name',
      cell: (member) => (isOfTrucks ? <MemberName member={member} /> : <Clipped text={nameOf(member)} />),
    },
    {
      heading: t(isOfTrucks ? 'fleet.form.truckType' : 'fleet.form.phone'),
      sort: isOfTrucks ? 'truckType' : undefined,
      cell: (member) => (
        <>
          <MemberDetail member={member} /> {!isTruck(member) && <UndiallableBadge of={member} />}
          <NextAbsence member={member} />
        </>
      ),
    },
    {
      heading: t(`fleet.${kind}.pair`),
      cell: (member) => <Clipped text={pairsOf(member).map(nameOf).map(isolate).join(' · ')} />,
    },
    ...(isOfTrucks ? [] : [language]),
    ...KINDS[kind].papers.map((paper) => ({
      heading: t(`fleet.paper.${paper}`),
      sort: paper,
      cell: (member: Member) => <Expiry member={member} paper={paper} />,
    })),
    { heading: t('table.rowActions'), isFigure: true, cell: (member) => <FilesAndActions member={member} /> },
  ];
  return (
    <TableList
      {...list}
      label={t(`fleet.${kind}.title`)}
      columns={columns}
      nameOf={nameOf}
      actions={actionsOn(isArchived ? 'archived' : 'active', t)}
      refresh={refreshFleet}
    />
  );
}
