/** Plain http has no service workers, and the development server builds none. */
export function hasWorkers(): boolean {
  return 'serviceWorker' in navigator && !import.meta.env.DEV;
}

/** The driver page's worker has a longer scope, and so keeps its pages. */
export async function startAppWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/app-worker.js');
  return navigator.serviceWorker.ready;
}
