import type { PostalAddress } from '@domain/core/postal-address';
import { SAFEGUARDS } from '@domain/core/safeguards';
import { Alert, Box, Card, Stack, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useCanAccess } from 'react-admin';
import { useForm } from 'react-hook-form';
import { PostalAddressSetting } from '../../../features/accounts/company/postal-address';
import { useRates } from '../../../features/ledger/credit-queries';
import { api } from '../../../shared/api/client';
import { usePhoneChannels, useSite } from '../../../shared/api/site';
import type { Settings } from '../../../shared/api/types';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { Form } from '../../../shared/forms/form';
import { TextInput } from '../../../shared/forms/text-input';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, PageHeader } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { useCommand } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { RoadSettings } from './road-settings';

const RATES = [
  ['commissionPercent', 'percent'],
  ['vatPercent', 'percent'],
  ['lateCancellationPercent', 'percent'],
  ['arrivedCancellationPercent', 'percent'],
  ['disputeWindowHours', 'hours'],
  ['paymentTermsDays', 'days'],
] as const;
const OPERATOR = [
  ['operatorName', 'text'],
  ['operatorVatNumber', 'code'],
  ['operatorIban', 'code'],
  ['operatorActivityCode', 'digits'],
  ['operatorAddress', 'paragraphs'],
] as const;
const SITE = [
  ['supportEmail', 'email'],
  ['supportPhone', 'phone'],
  ['appStoreUrl', 'url'],
  ['playStoreUrl', 'url'],
] as const;
const DETAILS = [
  ['operator', OPERATOR],
  ['site', SITE],
] as const;

const CAPS = ['dailyMessageCap', 'dailyCodeCap'] as const;
const AMOUNTS = ['approvalAbove', 'leastCardAmount', 'mostCardAmount'] as const;
const SWITCHES = [...SAFEGUARDS, 'onlyVerifiedCarriersMayBid'] as const;

type TextName =
  (typeof RATES | typeof OPERATOR | typeof SITE)[number][0] | (typeof CAPS | typeof AMOUNTS)[number];
type Values = Record<TextName, string> & Pick<Settings, (typeof SWITCHES)[number]>;

function valuesOf(settings: Settings): Values {
  const names = [...[...RATES, ...OPERATOR, ...SITE].map(([name]) => name), ...CAPS, ...AMOUNTS];
  const texts = names.map((name) => [name, String(settings[name] ?? '')]);
  return { ...settings, ...(Object.fromEntries(texts) as Record<TextName, string>) };
}

function SectionHeading({ name }: { name: 'caps' | (typeof DETAILS)[number][0] }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <div>
      <Typography variant="h2" sx={{ mt: 2 }}>
        {t(`admin.settings.${name}`)}
      </Typography>
      <Hint>{t(`admin.settings.${name}Hint`)}</Hint>
    </div>
  );
}

function SettingsForm({ settings }: { settings: Settings }): ReactNode {
  const { t } = useConsoleLocale();
  const reachesPhones = usePhoneChannels().length > 0;
  const takesCards = useSite().data?.takesCards;
  const form = useForm<Values>({ values: valuesOf(settings), resetOptions: { keepDirtyValues: true } });
  const {
    control,
    formState: { dirtyFields },
  } = form;
  // Only what was changed here, so that a page left open cannot undo another admin's change.
  const save = useCommand(async (values: Values) => {
    const body = Object.fromEntries(Object.entries(values).filter(([name]) => name in dirtyFields));
    await api.PUT('/api/v0.1/admin/settings', { body });
    form.reset(values, { keepDirtyValues: false });
  }, 'timeline.settings_changed');

  return (
    <Card sx={{ maxWidth: 820, pt: 2 }}>
      <Form
        savesAgain
        form={form}
        submitLabel={t('common.save')}
        secondaryAction={<span />}
        canSubmit={Object.keys(dirtyFields).length > 0}
        onSubmit={(values) => save.mutateAsync(values)}
      >
        <Typography variant="h2">{t('admin.settings.rates')}</Typography>
        <FieldRow>
          {RATES.map(([name, unit]) => (
            <TextInput
              key={name}
              control={control}
              name={name}
              kind="number"
              label={t(`admin.settings.${name}`)}
              suffix={t(`admin.unit.${unit}`)}
            />
          ))}
        </FieldRow>
        <Typography variant="h2" sx={{ mt: 2 }}>
          {t('admin.settings.safeguards')}
        </Typography>
        {SWITCHES.map((name) => (
          <CheckboxInput key={name} control={control} name={name} label={t(`admin.settings.${name}`)} />
        ))}
        <FieldRow>
          {AMOUNTS.filter((name) => name === 'approvalAbove' || takesCards).map((name) => (
            <TextInput
              key={name}
              control={control}
              name={name}
              kind="number"
              label={t(`admin.settings.${name}`)}
              suffix={t('common.currency')}
            />
          ))}
        </FieldRow>
        {reachesPhones && (
          <>
            <SectionHeading name="caps" />
            <FieldRow>
              {CAPS.map((name) => (
                <TextInput
                  key={name}
                  control={control}
                  name={name}
                  kind="number"
                  label={t(`admin.settings.${name}`)}
                />
              ))}
            </FieldRow>
          </>
        )}
        {DETAILS.map(([section, fields]) => (
          <Fragment key={section}>
            <SectionHeading name={section} />
            <FieldRow>
              {fields.map(([name, kind]) => (
                <TextInput
                  key={name}
                  control={control}
                  name={name}
                  kind={kind}
                  optional={name !== 'operatorName'}
                  label={t(`admin.settings.${name}`)}
                />
              ))}
            </FieldRow>
          </Fragment>
        ))}
      </Form>
    </Card>
  );
}

function OperatorAddress({ settings }: { settings: Settings }): ReactNode {
  const save = useCommand(
    (operatorPostalAddress: PostalAddress) =>
      api.PUT('/api/v0.1/admin/settings', { body: { operatorPostalAddress } }),
    'timeline.settings_changed',
  );
  return (
    <Box sx={{ maxWidth: 820 }}>
      <DividedList>
        <PostalAddressSetting address={settings.operatorPostalAddress} onSave={save.mutateAsync} />
      </DividedList>
    </Box>
  );
}

export function SettingsPage(): ReactNode {
  const { t } = useConsoleLocale();
  const isReadOnly = useCanAccess({ resource: 'console', action: 'changeSettings' }).canAccess === false;
  return (
    <>
      <PageHeader title={t('admin.settings.title')} subtitle={t('admin.settings.subtitle')} />
      {isReadOnly && <Alert severity="info">{t('admin.settings.readOnly')}</Alert>}
      <QueryView query={useRates()}>
        {(settings) => (
          <Stack
            component="fieldset"
            disabled={isReadOnly}
            spacing={3}
            sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}
          >
            <SettingsForm settings={settings} />
            <OperatorAddress settings={settings} />
            <RoadSettings settings={settings} />
          </Stack>
        )}
      </QueryView>
    </>
  );
}
