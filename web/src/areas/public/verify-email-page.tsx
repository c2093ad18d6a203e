import DoneIcon from '@mui/icons-material/MarkEmailReadOutlined';
import MailIcon from '@mui/icons-material/MailOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useConfirmEmail } from '../../features/accounts/reach/channel-calls';
import { useLocale } from '../../shared/i18n/locale';
import { EmptyState } from '../../shared/ui/empty-state';
import { DeadLink, LinkPage } from './frame/link-page';

function Confirmation({ token }: { token: string }): ReactNode {
  const { t } = useLocale();
  const confirm = useConfirmEmail(token);
  if (confirm.error?.message === 'link_dead') return <DeadLink hint={t('verification.email.deadHint')} />;
  if (confirm.isSuccess) {
    return (
      <EmptyState
        isPage
        icon={<DoneIcon />}
        title={t('verification.email.done')}
        action={
          <Button variant="contained" component={Link} to="/" sx={{ mt: 1.5 }}>
            {t('verification.email.goOn')}
          </Button>
        }
      />
    );
  }
  return (
    <EmptyState
      isPage
      icon={<MailIcon />}
      title={t('verification.email.title')}
      hint={t('verification.email.hint')}
      action={
        <Button variant="contained" loading={confirm.isPending} onClick={() => confirm.mutate()}>
          {t('verification.email.confirm')}
        </Button>
      }
    />
  );
}

export default function VerifyEmailPage(): ReactNode {
  const { t } = useLocale();
  const { token = '' } = useParams();
  return (
    <LinkPage title={t('verification.email.title')}>
      <Confirmation token={token} />
    </LinkPage>
  );
}
