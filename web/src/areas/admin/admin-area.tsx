import { useTheme } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Admin, CustomRoutes, memoryStore, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router';
import { queryClient } from '../../shared/api/query-client';
import { Crashed } from '../../shared/ui/crashed';
import { Loading } from '../../shared/ui/loading';
import { EditShipmentPage, ProfilePage } from '../pages/lazy-pages';
import { PostForPage } from './acting/post-for-page';
import { PermittedPage } from './actions/permitted';
import { ConsoleLayout } from './console-layout';
import { Dashboard } from './dashboard/dashboard';
import { authProvider } from './data/auth-provider';
import { dataProvider } from './data/data-provider';
import { type ConsoleLocale, useConsoleLocale, useProviderOfLabels } from './i18n/console-locale';
import { MyNotifications } from './lists/list-tabs';
import { ResourceList } from './lists/resource-list';
import { QueuesPage } from './queues/queues-page';
import { RecordPage } from './records/record-page';
import { AccountRedirect, OtherRedirect } from './records/redirects';
import { ReportsPage } from './reports/reports-page';
import { RESOURCES } from './resources/all';
import { OTHER_PATHS, type ResourceOf } from './resources/resource';
import { SettingsPage } from './settings/settings-page';
import { StatementImportPage } from './statements/statement-import-page';

/** Nothing of the console outlives the tab: lists keep their state in the address. */
const store = memoryStore();

/** Every outcome already has one of the product's toasts, or shows in place. */
const NoNotification = (): ReactNode => null;

function GoHome(): ReactNode {
  return <Navigate to="/admin/home" replace />;
}

function declare(resource: ResourceOf<never>, locale: ConsoleLocale): ReactElement {
  const { name, title, show = <RecordPage /> } = resource;
  return (
    <Resource
      key={name}
      name={name}
      options={resource}
      list={ResourceList}
      show={show}
      recordRepresentation={(row) => title.show(row as never, locale)}
    >
      {/* Sent e-mails name a record without react-admin's /show. */}
      <Route path=":id" element={show} />
    </Resource>
  );
}

export default function AdminArea(): ReactNode {
  const locale = useConsoleLocale();
  const i18nProvider = useProviderOfLabels();
  const theme = useTheme();
  // The server words notifications in the language that asks for them.
  useEffect(
    () => () => void queryClient.invalidateQueries({ queryKey: ['notifications'] }),
    [locale.language],
  );

  return (
    <Admin
      basename="/admin"
      disableTelemetry
      authProvider={authProvider}
      dataProvider={dataProvider}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      store={store}
      theme={theme}
      layout={ConsoleLayout}
      loading={Loading}
      notification={NoNotification}
      dashboard={GoHome}
      catchAll={GoHome}
      loginPage={false}
      authCallbackPage={false}
      error={Crashed}
    >
      {RESOURCES.map((resource) => declare(resource, locale))}
      <CustomRoutes>
        {RESOURCES.map((resource) => {
          const path = OTHER_PATHS[resource.name];
          return path && <Route key={path} path={`${path}/*`} element={declare(resource, locale)} />;
        })}
        <Route path="home" element={<Dashboard />} />
        <Route path="shipments/update/:id" element={<EditShipmentPage />} />
        <Route
          path="clients/:id/post"
          element={
            <PermittedPage to="postFor">
              <PostForPage />
            </PermittedPage>
          }
        />
        <Route
          path="statement-lines/import"
          element={
            <PermittedPage to="importStatement">
              <StatementImportPage />
            </PermittedPage>
          }
        />
        <Route path="notifications" element={<MyNotifications />} />
        <Route path="users/:id" element={<AccountRedirect />} />
        <Route path="others/:id" element={<OtherRedirect />} />
        <Route path="reports" element={<ReportsPage />} />
        <Route path="queues" element={<QueuesPage />} />
        <Route path="settings" element={<SettingsPage />} />
        <Route path="profile" element={<ProfilePage />} />
      </CustomRoutes>
    </Admin>
  );
}
