import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Button, Card, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { BORDER_POSTS, type BorderPost } from '@domain/core/catalogues/countries';
import { mainPlaceByCode } from '@domain/core/catalogues/main-places';
import { isolate } from '@domain/core/language';
import { found } from '@domain/errors';
import { api } from '../../../shared/api/client';
import type { Schemas, Settings } from '../../../shared/api/types';
import { nameIn } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { listWeekdays } from '../../../shared/format/weekdays';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { IconAction } from '../../../shared/ui/icon-action';
import { useCommand } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { BanDialog, useGovernorates } from './ban-dialog';

type Ban = Schemas['TruckBanView'];

function BanLine({ ban, onRemove }: { ban: Ban; onRemove: () => void }): ReactNode {
  const { t, language } = useConsoleLocale();
  const governorate = useGovernorates().find(({ code }) => code === ban.governorate);
  const name = governorate ? nameIn(language, governorate) : '';
  const days = [ban.firstDay, ban.lastDay].map((day) => (day ? formatDate(day, language) : '…'));
  return (
    <Stack
      component="li"
      direction="row"
      spacing={1}
      sx={{ alignItems: 'center', justifyContent: 'space-between', px: 2, py: 1 }}
    >
      <div>
        <Typography sx={{ fontWeight: 600 }}>
          {name} · {t('fleet.board.span', { from: ban.from, to: ban.until })}
        </Typography>
        <Hint>
          {[
            listWeekdays(ban.weekdays, language),
            (ban.firstDay ?? ban.lastDay) && days.join(' – '),
            ban.note && isolate(ban.note),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Hint>
      </div>
      <IconAction label={t('admin.roads.remove', { name })} onClick={onRemove}>
        <CloseIcon fontSize="small" />
      </IconAction>
    </Stack>
  );
}

/** Where trucks may cross the border, and when they may not drive. Each change is saved at once. */
export function RoadSettings({ settings: { borderPosts, truckBans } }: { settings: Settings }): ReactNode {
  const { t, language } = useConsoleLocale();
  const [isAdding, setIsAdding] = useState(false);
  const save = useCommand(
    (body: { borderPosts?: BorderPost[]; truckBans?: Ban[] }) =>
      api.PUT('/api/v0.1/admin/settings', { body: body as Schemas['UpdateSettingsInput'] }),
    'timeline.settings_changed',
  );
  const open = (save.isPending ? save.variables.borderPosts : undefined) ?? borderPosts;
  return (
    <Stack spacing={3} sx={{ maxWidth: 820 }}>
      <Section title={t('admin.roads.posts')}>
        <Card sx={{ p: CARD_PADDING }}>
          <Hint>{t('admin.roads.postsHint')}</Hint>
          {BORDER_POSTS.map((post) => (
            <FormControlLabel
              key={post}
              label={nameIn(language, found(mainPlaceByCode(post)))}
              control={
                <Checkbox
                  checked={open.includes(post)}
                  onChange={(_event, isOn) =>
                    save.mutate({
                      borderPosts: BORDER_POSTS.filter((each) =>
                        each === post ? isOn : open.includes(each),
                      ),
                    })
                  }
                />
              }
            />
          ))}
        </Card>
      </Section>
      <Section
        title={t('admin.roads.bans')}
        action={
          <Button variant="outlined" size="small" onClick={() => setIsAdding(true)}>
            {t('admin.roads.add')}
          </Button>
        }
      >
        <Hint>{t('admin.roads.bansHint')}</Hint>
        {truckBans.length > 0 && (
          <DividedList>
            {truckBans.map((ban, index) => (
              <BanLine
                key={index}
                ban={ban}
                onRemove={() => save.mutate({ truckBans: truckBans.toSpliced(index, 1) })}
              />
            ))}
          </DividedList>
        )}
      </Section>
      {isAdding && (
        <BanDialog
          onAdd={(ban) => save.mutateAsync({ truckBans: [...truckBans, ban] })}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Stack>
  );
}
