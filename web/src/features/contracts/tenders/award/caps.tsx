import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { type Check, checkCountUpTo, countIn } from '../../../../shared/forms/checks';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { useListAddress } from '../../../../shared/routing/list-address';
import { Toolbar } from '../../../../shared/ui/toolbar';
import { BidderChoice } from '../bidder-choice';
import type { Caps, Tender } from '../tender-calls';
import { availableBidders, bidderName } from './bid-lanes';

const BACKUPS = ['0', '1', '2', '3'] as const;

const PERCENTS = ['maxSharePercent', 'maxLaneSharePercent'] as const;

const checkPercent: Check = (typed) =>
  checkCountUpTo(100)(typed) ?? (countIn(typed) === 0 ? 'number_too_small' : undefined);

/** They live in the address, so that a colleague can be shown the same award. */
export function useCaps(tender: Tender): Caps {
  const { params } = useListAddress();
  const [maxSharePercent, maxLaneSharePercent] = PERCENTS.map((name) => params.get(name) ?? '').map(
    (typed) => (checkPercent(typed) ? undefined : countIn(typed)),
  );
  const without = availableBidders(tender)
    .map(({ carrierId }) => carrierId)
    .filter((id) => params.get('without')?.includes(id));
  return {
    maxSharePercent,
    maxLaneSharePercent,
    maxBackups: BACKUPS.find((count) => count === params.get('maxBackups')),
    without: without.length > 0 ? without : undefined,
  };
}

export function CapsDialog({ tender, onClose }: { tender: Tender; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [caps, { change }] = [useCaps(tender), useListAddress()];
  const form = useForm({
    defaultValues: {
      maxSharePercent: String(caps.maxSharePercent ?? ''),
      maxLaneSharePercent: String(caps.maxLaneSharePercent ?? ''),
      maxBackups: String(caps.maxBackups ?? ''),
      without: caps.without ?? [],
    },
  });
  const { control } = form;
  const without = useWatch({ control, name: 'without' });
  return (
    <FormDialog
      title={t('tenders.caps.title')}
      width="sm"
      form={form}
      submitLabel={t('tenders.caps.apply')}
      onSubmit={(values) => change({ ...values, without: without.join() })}
      onClose={onClose}
    >
      {PERCENTS.map((name) => (
        <TextInput
          key={name}
          control={control}
          name={name}
          kind="number"
          optional
          suffix="%"
          label={t(`tenders.caps.${name}`)}
          hint={t(`tenders.caps.${name}Hint`)}
          check={checkPercent}
        />
      ))}
      <SelectInput
        control={control}
        name="maxBackups"
        optional
        label={t('tenders.caps.maxBackups')}
        emptyLabel={t('tenders.caps.allBackups')}
        choices={BACKUPS}
        labelOf={String}
      />
      <BidderChoice
        tender={tender}
        label={t('tenders.caps.without')}
        chosen={without}
        onChange={(ids) => form.setValue('without', ids, { shouldDirty: true })}
      />
    </FormDialog>
  );
}

export function CapChips({ tender }: { tender: Tender }): ReactNode {
  const { t, language } = useLocale();
  const [caps, { change }] = [useCaps(tender), useListAddress()];
  const worded = {
    maxSharePercent: caps.maxSharePercent && isolate(`${caps.maxSharePercent}%`),
    maxLaneSharePercent: caps.maxLaneSharePercent && isolate(`${caps.maxLaneSharePercent}%`),
    maxBackups: caps.maxBackups,
    without:
      caps.without &&
      new Intl.ListFormat(language).format(caps.without.map((id) => isolate(bidderName(tender, id)))),
  };
  return (
    <Toolbar>
      {([...PERCENTS, 'maxBackups', 'without'] as const)
        .filter((name) => worded[name])
        .map((name) => {
          const remove = (): void => change({ [name]: '' });
          return (
            <Chip
              key={name}
              label={`${t(`tenders.caps.${name}`)}: ${worded[name] ?? ''}`}
              onClick={remove}
              onDelete={remove}
            />
          );
        })}
    </Toolbar>
  );
}
