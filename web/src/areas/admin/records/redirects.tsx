import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type Account, listOf } from '../data/rows';
import { listPath, recordPath, type ResourceName } from '../resources/resource';
import { Missing, RecordView } from './record-view';

/** Goes to the record's page in the first of the resources that has it. */
export function FoundAmong({
  names: [name, ...others],
  otherwise,
}: {
  names: ResourceName[];
  otherwise: ReactNode;
}): ReactNode {
  if (!name) return otherwise;
  return (
    <RecordView resource={name} missing={<FoundAmong names={others} otherwise={otherwise} />}>
      {({ id }) => <Navigate replace to={recordPath(name, id)} />}
    </RecordView>
  );
}

/** A notification that is about no deal may still name a reported transfer, a visitor's message or a carrier. */
export function OtherRedirect(): ReactNode {
  const otherwise = <Navigate replace to="/admin/notifications" />;
  return <FoundAmong names={['top-ups', 'contact-messages', 'partners']} otherwise={otherwise} />;
}

/** An admin has no page but what they did. */
function pathOf(account: Account): string {
  const { id, role } = account;
  return role === 'admin' ? listPath('audit', { actorId: id }) : recordPath(listOf(account), id);
}

/** For a link that knows a user but not their role. */
export function AccountRedirect(): ReactNode {
  const asColleague = <FoundAmong names={['colleagues']} otherwise={<Missing list="clients" />} />;
  return (
    <RecordView<Account> resource="users" missing={asColleague}>
      {(account) => <Navigate replace to={pathOf(account)} />}
    </RecordView>
  );
}
