import { Box, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { TenderAction } from '@domain/contracts/tenders';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { BackLink } from '../../../shared/ui/back-link';
import { PageTitle } from '../../../shared/ui/page-title';
import { Toolbar } from '../../../shared/ui/toolbar';
import type { Tender } from './tender-calls';
import { type DialogAction, TenderDialog } from './tender-dialogs';
import { TenderStatusBadge } from './tender-status';

const ACTIONS = ['publish', 'close', 'second_round', 'withdraw_bid', 'cancel', 'delete'] as const;

const DESTRUCTIVE: DialogAction[] = ['withdraw_bid', 'cancel', 'delete'];

export function TenderHeader({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const [action, setAction] = useState<DialogAction>();
  const may = (each: TenderAction): boolean => tender.allowedActions.includes(each);
  return (
    <div>
      <PageTitle title={tender.title} />
      <BackLink to={`/${area}/tenders`} label={t('tenders.backToList')} />
      <Stack
        direction="row"
        spacing={1.5}
        sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
      >
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h1" sx={{ overflowWrap: 'anywhere' }}>
            <bdi>{tender.title}</bdi>
          </Typography>
          <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', mt: 0.5 }}>
            <Typography component="bdi" dir="ltr" color="textSecondary">
              {tender.number}
            </Typography>
            <TenderStatusBadge tender={tender} />
          </Stack>
        </Box>
        <Toolbar>
          {(may('edit') || may('amend')) && (
            <Button variant="outlined" component={Link} to={`/client/tenders/update/${tender._id}`}>
              {t('tenders.action.edit')}
            </Button>
          )}
          {ACTIONS.filter(may).map((each) => (
            <Button
              key={each}
              variant={each === 'publish' ? 'contained' : 'outlined'}
              color={DESTRUCTIVE.includes(each) ? 'error' : 'primary'}
              onClick={() => setAction(each)}
            >
              {t(`tenders.action.${each}`)}
            </Button>
          ))}
        </Toolbar>
      </Stack>
      {action && <TenderDialog action={action} tender={tender} onClose={() => setAction(undefined)} />}
    </div>
  );
}
