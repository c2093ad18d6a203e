import './driver.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchBack } from '../../shared/routing/back-closes';
import { DriverPage } from './driver-page';
import { followLanguage } from './labels/wording';
import { openTrip } from './open-trip';

const root = document.getElementById('root');
if (!root) throw new Error('driver.html has no #root');

watchBack();
void openTrip().then(() => {
  followLanguage();
  createRoot(root).render(
    <StrictMode>
      <DriverPage />
    </StrictMode>,
  );
});
