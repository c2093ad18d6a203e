import { Box, Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import type { FleetKind } from '@domain/fleet/fleet';
import { LIMITS } from '@domain/core/limits';
import type { Page } from '../../shared/api/client';
import { useLocale } from '../../shared/i18n/locale';
import { useTableAddress } from '../../shared/routing/table-address';
import { PLAIN_LIST } from '../../shared/theme/styles';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { Loading } from '../../shared/ui/loading';
import { PagedList } from '../../shared/ui/paged-list';
import { SearchBox } from '../../shared/ui/search-box';
import { SheetActions } from '../core/sheets/sheet-actions';
import type { FleetQuery } from './fleet-queries';
import { AddMemberButton } from './member-actions';
import { MemberCard } from './member-card';
import { KINDS, type Member } from './members';

const MemberTable = lazy(() => import('./member-table'));

const VIEWS = ['active', 'warnings', 'archived'] as const;
type View = (typeof VIEWS)[number];

const GRID = {
  ...PLAIN_LIST,
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(340px, 100%), 1fr))',
};

function viewIn(params: URLSearchParams): View {
  return VIEWS.find((view) => view === params.get('show')) ?? 'active';
}

/** The search, the view and the page that the address asks for. */
export function useRosterQuery(): FleetQuery {
  const { params, paging } = useTableAddress([]);
  const view = viewIn(params);
  return {
    ...paging,
    q: (params.get('q') ?? '').slice(0, LIMITS.searchLength).trim() || undefined,
    hasWarnings: view === 'warnings',
    isArchived: view === 'archived',
  };
}

export function NoMembers({ kind }: { kind: FleetKind }): ReactNode {
  const { t } = useLocale();
  const { q, hasWarnings, isArchived } = useRosterQuery();
  const { Icon } = KINDS[kind];
  return q || hasWarnings || isArchived ? (
    <EmptyState
      icon={<Icon />}
      title={t(`fleet.nothing.${q ? 'found' : hasWarnings ? 'warnings' : 'archived'}`)}
      action={
        <Button variant="outlined" component={Link} to={{ search: '' }} sx={{ mt: 1 }}>
          {t('common.clearFilters')}
        </Button>
      }
    />
  ) : (
    <EmptyState
      icon={<Icon />}
      title={t(`fleet.${kind}.empty`)}
      hint={t(`fleet.${kind}.emptyHint`)}
      action={<AddMemberButton kind={kind} variant="outlined" />}
    />
  );
}

interface RosterProps {
  kind: FleetKind;
  list: UseQueryResult<Page<Member>>;
  sort: string;
}

export function Roster({ kind, list, sort }: RosterProps): ReactNode {
  const { t } = useLocale();
  const { params, change, isTable } = useTableAddress([]);
  const { q, hasWarnings, isArchived } = useRosterQuery();
  return (
    <>
      <PageHeader
        title={t(`fleet.${kind}.title`)}
        subtitle={t(`fleet.${kind}.subtitle`)}
        total={list.data?.total}
        action={
          <SheetActions kind={`${kind}s`} filters={{ q, hasWarnings, isArchived }}>
            <AddMemberButton kind={kind} />
          </SheetActions>
        }
      />
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1.5}>
        <SearchBox label={t(`fleet.${kind}.search`)} />
        <ToggleButtonGroup
          color="primary"
          size="small"
          aria-label={t('common.filters')}
          value={viewIn(params)}
          exclusive
        >
          {VIEWS.map((view) => (
            <ToggleButton
              key={view}
              value={view}
              onClick={() => change({ show: view === 'active' ? '' : view })}
              sx={{ flexGrow: 1, minHeight: 44, px: 1.5, bgcolor: 'background.paper' }}
            >
              {t(`fleet.view.${view}`)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Stack>
      {isTable ? (
        <Suspense fallback={<Loading />}>
          <MemberTable
            kind={kind}
            isArchived={isArchived === true}
            query={list}
            sort={sort}
            empty={<NoMembers kind={kind} />}
          />
        </Suspense>
      ) : (
        <PagedList query={list} empty={<NoMembers kind={kind} />}>
          {(members) => (
            <Box component="ul" sx={GRID}>
              {members.map((member) => (
                <MemberCard key={member._id} member={member} />
              ))}
            </Box>
          )}
        </PagedList>
      )}
    </>
  );
}
