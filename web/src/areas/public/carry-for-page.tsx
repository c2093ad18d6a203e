import CarrierIcon from '@mui/icons-material/HandshakeOutlined';
import DeadLinkIcon from '@mui/icons-material/LinkOffOutlined';
import { Alert, Button, Container, Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { isolate } from '@domain/core/language';
import { mayEnter } from '@domain/core/roles';
import type { AuthPanel } from '../../features/accounts/auth/auth-dialog';
import { useAcceptCarrierInvitation, useInvitingClient } from '../../features/core/network/network-calls';
import { hasStatus } from '../../shared/api/api-error';
import { sessionStore } from '../../shared/api/session';
import type { User } from '../../shared/api/types';
import { useLocale } from '../../shared/i18n/locale';
import { useStore } from '../../shared/state/store';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageTitle } from '../../shared/ui/page-title';
import { QueryView } from '../../shared/ui/query-view';
import { Toolbar } from '../../shared/ui/toolbar';
import { PublicFooter } from './frame/public-footer';
import { PublicHeader } from './frame/public-header';

const AuthDialog = lazy(() => import('../../features/accounts/auth/auth-dialog'));

function Answer({
  token,
  user,
  onOpen,
}: {
  token: string;
  user: User | undefined;
  onOpen: (panel: AuthPanel) => void;
}): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const accept = useAcceptCarrierInvitation(token);
  if (!user) {
    return (
      <Toolbar>
        <Button variant="contained" onClick={() => onOpen('carrier')}>
          {t('network.received.register')}
        </Button>
        <Button variant="outlined" onClick={() => onOpen('signIn')}>
          {t('auth.signIn')}
        </Button>
      </Toolbar>
    );
  }
  if (!mayEnter(user.role, 'carrier'))
    return <Alert severity="warning">{t('network.received.notACarrier')}</Alert>;
  return (
    <Button
      variant="contained"
      loading={accept.isPending || accept.isSuccess}
      onClick={() =>
        accept.mutate(undefined, { onSuccess: () => void navigate('/carrier/home', { replace: true }) })
      }
    >
      {t('network.received.accept')}
    </Button>
  );
}

/** Where a client's invitation leads a carrier, who may have no account yet. */
export default function CarryForPage(): ReactNode {
  const { t } = useLocale();
  const { token = '' } = useParams();
  const user = useStore(sessionStore);
  const invitation = useInvitingClient(token, user?._id);
  const [panel, setPanel] = useState<AuthPanel>();
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <PageTitle title={t('network.received.pageTitle')} />
      <PublicHeader />
      <Container component="main" id="content" maxWidth="sm" sx={{ my: 'auto', py: 5 }}>
        {hasStatus(invitation.error, 404, 410) ? (
          <EmptyState isPage icon={<DeadLinkIcon />} title={t('errors.invitation_dead')} />
        ) : (
          <QueryView query={invitation}>
            {({ clientName }) => (
              <EmptyState
                isPage
                icon={<CarrierIcon />}
                title={t('network.received.title', { name: isolate(clientName) })}
                hint={t('network.received.hint')}
                action={<Answer token={token} user={user} onOpen={setPanel} />}
              />
            )}
          </QueryView>
        )}
      </Container>
      <PublicFooter />
      <Suspense>
        {panel && !user && <AuthDialog opensOn={panel} onClose={() => setPanel(undefined)} />}
      </Suspense>
    </Stack>
  );
}
