import type { PropsWithChildren, ReactNode } from 'react';
import { CanAccess } from 'react-admin';
import type { Permission } from '../data/auth-provider';

/** `CanAccess` for the console's own actions, whose duty does not depend on the list that they stand in. */
export function Permitted({ to, children }: PropsWithChildren<{ to: Permission }>): ReactNode {
  return (
    <CanAccess resource="console" action={to}>
      {children}
    </CanAccess>
  );
}
