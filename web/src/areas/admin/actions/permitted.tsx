import type { PropsWithChildren, ReactNode } from 'react';
import { CanAccess } from 'react-admin';
import { PageHeader } from '../../../shared/ui/heading';
import type { Permission } from '../data/auth-provider';
import { useConsoleLocale } from '../i18n/console-locale';

/** `CanAccess` for the console's own actions, whose duty does not depend on the list that they stand in. */
export function Permitted({ to, children }: PropsWithChildren<{ to: Permission }>): ReactNode {
  return (
    <CanAccess resource="console" action={to}>
      {children}
    </CanAccess>
  );
}

/** For a page, which its address opens whether or not a button led there. */
export function PermittedPage({ to, children }: PropsWithChildren<{ to: Permission }>): ReactNode {
  const { t } = useConsoleLocale();
  const denied = <PageHeader title={t('admin.staff.notMyWork')} subtitle={t('admin.staff.notMyWorkHint')} />;
  return (
    <CanAccess resource="console" action={to} accessDenied={denied}>
      {children}
    </CanAccess>
  );
}
