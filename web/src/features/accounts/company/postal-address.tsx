import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useFormContext } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { ADDRESS_PARTS, type PostalAddress } from '@domain/core/postal-address';
import { noLongerThan } from '../../../shared/forms/checks';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { Setting } from '../profile/setting-list';

export const NO_ADDRESS: PostalAddress = { line1: '', line2: '', line3: '', city: '', postcode: '' };

export function addressInALine(address: PostalAddress): string {
  return ADDRESS_PARTS.map((part) => isolate(address[part])).join(' · ');
}

export function PostalAddressInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<PostalAddress>();
  return ADDRESS_PARTS.map((part) => (
    <TextInput
      key={part}
      control={control}
      name={part}
      kind={part === 'postcode' ? 'digits' : 'text'}
      label={t(`postal.${part}`)}
      check={noLongerThan(part === 'postcode' ? LIMITS.codeLength : LIMITS.nameLength)}
    />
  ));
}

interface AddressProps {
  address: PostalAddress | undefined;
  onSave: (address: PostalAddress) => Promise<unknown>;
}

function AddressDialog({
  address = NO_ADDRESS,
  onSave,
  onClose,
}: AddressProps & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: address });
  return (
    <FormDialog
      form={form}
      title={t('postal.title')}
      submitLabel={t('common.save')}
      onSubmit={onSave}
      onClose={onClose}
    >
      <PostalAddressInputs />
    </FormDialog>
  );
}

export function PostalAddressSetting(props: AddressProps): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  const label = t(props.address ? 'profile.change' : 'profile.add');
  const button = (
    <Button
      variant="outlined"
      size="small"
      aria-label={`${label}: ${t('postal.title')}`}
      onClick={() => setIsOpen(true)}
    >
      {label}
    </Button>
  );
  return (
    <Setting title={t('postal.title')} action={button}>
      {props.address ? addressInALine(props.address) : t('postal.none')}
      {isOpen && <AddressDialog {...props} onClose={() => setIsOpen(false)} />}
    </Setting>
  );
}
