import reports from '../../../features/billing/reports/labels.ar';
import tenders from '../../../features/contracts/tenders/labels.ar';

export default [tenders, reports] as const;
