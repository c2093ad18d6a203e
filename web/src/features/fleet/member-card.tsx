import { Avatar, Box, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import type { Paper } from '@domain/fleet/fleet';
import { FileButton } from '../../shared/files/file-button';
import { uploadUrl } from '../../shared/files/upload-url';
import { formatDate } from '../../shared/format/dates';
import { useLocale } from '../../shared/i18n/locale';
import { COLORS } from '../../shared/theme/colors';
import { Hint } from '../../shared/ui/heading';
import { UndiallableBadge } from '../../shared/ui/undiallable-badge';
import { ExpiryBadge } from './expiry-badge';
import { MemberActions } from './member-actions';
import { MemberDetail, MemberName } from './member-name';
import { kindOf, KINDS, type Member, nameOf } from './members';
import { usePairs } from './use-pairs';

function PaperRow({ member, paper }: { member: Member; paper: Paper }): ReactNode {
  const { t, language } = useLocale();
  const expiry = member[paper];
  const warning = member.warnings.find((candidate) => candidate.paper === paper);
  const plain = expiry ? t('fleet.validUntil', { date: formatDate(expiry, language) }) : t('fleet.noExpiry');
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        justifyContent: 'space-between',
        flexWrap: 'wrap',
        columnGap: 1,
        minHeight: 30,
      }}
    >
      <dt>{t(`fleet.paper.${paper}`)}</dt>
      <Box component="dd" sx={{ m: 0, color: 'text.secondary' }}>
        {warning ? <ExpiryBadge warning={warning} /> : plain}
      </Box>
    </Stack>
  );
}

export function MemberCard({ member }: { member: Member }): ReactNode {
  const { t } = useLocale();
  const { Icon, papers, files } = KINDS[kindOf(member)];
  const pairs = usePairs()(member);
  const attached = files.flatMap(({ field, label }) => {
    const path = member[field];
    return path ? [<FileButton key={field} path={path} label={t(label)} />] : [];
  });

  return (
    <Card component="li" sx={{ display: 'flex', flexDirection: 'column' }}>
      <Stack spacing={1.5} sx={{ flex: 1, p: 2 }}>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <Avatar
            alt=""
            variant="rounded"
            src={member.picture && uploadUrl(member.picture)}
            sx={{ width: 56, height: 56, color: 'primary.main', bgcolor: COLORS.tealWash }}
          >
            <Icon />
          </Avatar>
          <Box sx={{ minWidth: 0 }}>
            <Typography variant="h2">
              <MemberName member={member} />
            </Typography>
            <Hint>
              <MemberDetail member={member} />
            </Hint>
            {pairs.length > 0 && (
              <Hint>
                {t(`fleet.${kindOf(member)}.pair`)}: {pairs.map(nameOf).map(isolate).join(' · ')}
              </Hint>
            )}
            {'phoneNumber' in member && <UndiallableBadge of={member} />}
          </Box>
        </Stack>
        <Box component="dl" sx={{ m: 0, typography: 'body2' }}>
          {papers.map((paper) => (
            <PaperRow key={paper} member={member} paper={paper} />
          ))}
        </Box>
        {attached.length > 0 && (
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
            {attached}
          </Stack>
        )}
      </Stack>
      <MemberActions member={member} />
    </Card>
  );
}
