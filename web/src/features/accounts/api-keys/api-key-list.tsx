import AddIcon from '@mui/icons-material/AddOutlined';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { KEY_PREFIX } from '@domain/accounts/teams';
import { formatDate, formatDateTime } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { DividedList } from '../../../shared/ui/divided-list';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Entry } from '../../../shared/ui/entry-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { IconAvatar } from '../../../shared/ui/icon-avatar';
import { QueryView } from '../../../shared/ui/query-view';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { type ApiKey, useApiKeys } from './api-key-queries';
import { CreateKeyDialog } from './create-key-dialog';
import { type KeyWebhook, RevokeKeyDialog } from './revoke-key-dialog';

const SCOPE_TONES = { read_write: 'warning', read_only: 'info' } as const;

interface ApiKeyListProps {
  /** The running webhooks that a key has set up. */
  webhooksOf: (apiKeyId: string) => KeyWebhook[];
}

function KeyEntry({ apiKey, webhooksOf }: ApiKeyListProps & { apiKey: ApiKey }): ReactNode {
  const { t, language } = useLocale();
  const { _id, name, scope, lastFour, lastUsedAt, expiresAt, created_at } = apiKey;
  const now = useNow();
  const hasExpired = expiresAt !== undefined && new Date(expiresAt) <= now;
  const [isRevoking, setIsRevoking] = useState(false);
  return (
    <Entry
      avatar={
        <IconAvatar>
          <KeyIcon />
        </IconAvatar>
      }
      title={<bdi>{name}</bdi>}
      badge={
        <StatusBadge
          tone={hasExpired ? 'error' : SCOPE_TONES[scope]}
          label={t(hasExpired ? 'apiKeys.expired' : `apiKeys.scope.${scope}`)}
        />
      }
      details={[
        <code dir="ltr">{`${KEY_PREFIX}…${lastFour}`}</code>,
        lastUsedAt
          ? t('apiKeys.lastUsed', { time: formatDateTime(lastUsedAt, language) })
          : t('apiKeys.neverUsed', { date: formatDate(created_at, language) }),
        ...(expiresAt && !hasExpired
          ? [t('apiKeys.expires', { time: formatDateTime(expiresAt, language) })]
          : []),
      ]}
    >
      <Button size="small" variant="outlined" color="error" onClick={() => setIsRevoking(true)}>
        {t('apiKeys.revoke')}
      </Button>
      {isRevoking && (
        <RevokeKeyDialog apiKey={apiKey} webhooks={webhooksOf(_id)} onClose={() => setIsRevoking(false)} />
      )}
    </Entry>
  );
}

export function ApiKeyList({ webhooksOf }: ApiKeyListProps): ReactNode {
  const { t } = useLocale();
  const keys = useApiKeys();
  const [isCreating, setIsCreating] = useState(false);
  const create = (
    <Button variant="contained" startIcon={<AddIcon />} onClick={() => setIsCreating(true)}>
      {t('apiKeys.create')}
    </Button>
  );
  return (
    <Section title={t('apiKeys.title')} total={keys.data?.length} action={create}>
      <QueryView query={keys}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState icon={<KeyIcon />} title={t('apiKeys.empty')} hint={t('apiKeys.emptyHint')} />
          ) : (
            <DividedList>
              {all.map((apiKey) => (
                <KeyEntry key={apiKey._id} apiKey={apiKey} webhooksOf={webhooksOf} />
              ))}
            </DividedList>
          )
        }
      </QueryView>
      <Hint>{t('apiKeys.limits')}</Hint>
      {isCreating && <CreateKeyDialog onClose={() => setIsCreating(false)} />}
    </Section>
  );
}
