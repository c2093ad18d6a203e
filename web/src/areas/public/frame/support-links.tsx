import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useSite } from '../../../shared/api/site';

export const STACKED_LINK = {
  display: 'block',
  width: 'fit-content',
  py: 0.5,
  fontWeight: 400,
  overflowWrap: 'anywhere',
};

export function mailtoOf(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}

/** The support e-mail and phone, each once the operator has set it. */
export function SupportLinks(): ReactNode {
  const { supportEmail, supportPhone } = useSite().data ?? {};
  return (
    <>
      {supportEmail && (
        <Link href={mailtoOf(supportEmail)} color="inherit" underline="always" sx={STACKED_LINK}>
          <bdi dir="ltr">{supportEmail}</bdi>
        </Link>
      )}
      {supportPhone && (
        <Link href={`tel:${supportPhone}`} color="inherit" underline="always" sx={STACKED_LINK}>
          <bdi dir="ltr">{supportPhone}</bdi>
        </Link>
      )}
    </>
  );
}
