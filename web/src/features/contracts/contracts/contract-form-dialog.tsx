import { Divider, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { loadsPerMonthOf } from '@domain/contracts/contract-prices';
import { CONTRACT_PERIODS, type ContractPeriod } from '@domain/contracts/contracts';
import { readWhole } from '@domain/core/input/numbers';
import { LIMITS } from '@domain/core/limits';
import type { PriceBasis } from '@domain/core/offers';
import type { BodyOf, Contract } from '../../../shared/api/types';
import { checkDistance, checkMonths, checkShipmentCount, noLongerThan } from '../../../shared/forms/checks';
import { FieldRow } from '../../../shared/forms/field-row';
import { FileInput } from '../../../shared/forms/file-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { AudienceInputs } from '../../core/network/audience-inputs';
import {
  audienceIn,
  type AudienceValues,
  audienceValuesOf,
  copiedAudienceValues,
} from '../../core/network/audience-values';
import { WaitingInputs, type WaitingValues, waitingValuesOf } from '../../core/offers/waiting-terms';
import { PriceInputs } from './price-inputs';
import { TypedPriceMeaning } from './price-meaning';
import { RouteInputs } from './route-inputs';

type TypedField =
  | 'averageNumberOfShipments'
  | 'priceOffered'
  | 'averageShipmentDistance'
  | 'contractDuration'
  | 'title'
  | 'origin'
  | 'destination'
  | 'truckType'
  | 'notes';

interface ContractValues extends Record<TypedField, string>, WaitingValues, AudienceValues {
  period: ContractPeriod;
  priceOfferedRelated: PriceBasis;
  initialContractFile: File | null;
}

function valuesOf(contract: Partial<Contract> = {}): Omit<ContractValues, keyof AudienceValues> {
  const text = (name: TypedField): string => String(contract[name] ?? '');
  return {
    averageNumberOfShipments: text('averageNumberOfShipments'),
    period: contract.period ?? 'week',
    priceOffered: text('priceOffered'),
    priceOfferedRelated: contract.priceOfferedRelated ?? 'shipment',
    averageShipmentDistance: text('averageShipmentDistance'),
    contractDuration: text('contractDuration'),
    initialContractFile: null,
    title: text('title'),
    origin: text('origin'),
    destination: text('destination'),
    truckType: text('truckType'),
    notes: text('notes'),
    ...waitingValuesOf(contract),
  };
}

function bodyOf(values: ContractValues): BodyOf<'/contracts/create', 'post'> {
  const { namedCarriers, opensToMarketTime, initialContractFile, ...terms } = values;
  return { ...terms, ...audienceIn(values), initialContractFile: initialContractFile ?? undefined };
}

interface ContractFormDialogProps {
  /** The contract being edited; without one the form is for a new contract. */
  contract?: Contract;
  /** The contract only fills in the form of a new one. */
  isRenewal?: boolean;
  onSave: (terms: BodyOf<'/contracts/create', 'post'>) => Promise<unknown>;
  onClose: () => void;
}

export default function ContractFormDialog({
  contract,
  isRenewal = false,
  onSave,
  onClose,
}: ContractFormDialogProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({
    defaultValues: {
      ...valuesOf(contract),
      ...(isRenewal ? copiedAudienceValues : audienceValuesOf)(contract ?? {}),
    },
  });
  const { control } = form;
  const [averageCount, period] = useWatch({ control, name: ['averageNumberOfShipments', 'period'] });
  const count = readWhole(averageCount);
  const title = contract ? 'contracts.edit' : 'contracts.add';

  return (
    <FormDialog
      title={t(isRenewal ? 'running.renewal.title' : title)}
      width="sm"
      form={form}
      about={contract?._id}
      submitLabel={t(contract && !isRenewal ? 'common.save' : 'contracts.publish')}
      onSubmit={(values) => onSave(bodyOf(values))}
      onClose={onClose}
    >
      {isRenewal && <Typography color="textSecondary">{t('running.renewal.hint')}</Typography>}
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="averageNumberOfShipments"
          kind="number"
          label={t('contracts.field.shipments')}
          hint={t('contracts.onAverage')}
          check={checkShipmentCount}
        />
        <SelectInput
          control={control}
          name="period"
          label={t('contracts.field.period')}
          choices={CONTRACT_PERIODS}
          labelOf={(choice) => t(`contracts.period.${choice}`)}
        />
      </FieldRow>
      <PriceInputs label={t('contracts.offeredPrice')} />
      {count.ok && !checkShipmentCount(averageCount) && (
        <TypedPriceMeaning
          loadsPerMonth={loadsPerMonthOf({ averageNumberOfShipments: count.value, period })}
        />
      )}
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="averageShipmentDistance"
          kind="number"
          label={t('contracts.field.distance')}
          hint={t('offers.basis.shipment')}
          suffix={t('common.km')}
          check={checkDistance}
        />
        <TextInput
          control={control}
          name="contractDuration"
          kind="number"
          label={t('contracts.duration')}
          suffix={t('contracts.monthsUnit')}
          check={checkMonths}
        />
      </FieldRow>
      <FileInput
        control={control}
        name="initialContractFile"
        optional
        label={t(contract?.initialContractFile ? 'contracts.field.replacementFile' : 'contracts.field.file')}
      />
      <AudienceInputs />
      <Divider />
      <div>
        <Typography variant="h3">{t('contracts.moreDetails')}</Typography>
        <Hint>{t('contracts.moreDetailsHint')}</Hint>
      </div>
      <TextInput
        control={control}
        name="title"
        optional
        label={t('contracts.field.title')}
        check={noLongerThan(LIMITS.titleLength)}
      />
      <RouteInputs />
      <WaitingInputs />
      <TextInput
        control={control}
        name="notes"
        kind="paragraphs"
        optional
        label={t('contracts.field.notes')}
        check={noLongerThan(LIMITS.notesLength)}
      />
    </FormDialog>
  );
}
