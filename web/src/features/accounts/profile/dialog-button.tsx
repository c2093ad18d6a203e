import { Button } from '@mui/material';
import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';

interface DialogButtonProps {
  label: LabelKey;
  /** In full, for those who hear the button apart from its row. */
  name: LabelKey;
  Dialog: ComponentType<{ onClose: () => void }>;
}

/** The button of a setting's row. */
export function DialogButton({ label, name, Dialog }: DialogButtonProps): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" size="small" aria-label={t(name)} onClick={() => setIsOpen(true)}>
        {t(label)}
      </Button>
      <Suspense>{isOpen && <Dialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
