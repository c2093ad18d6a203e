import reports from '../../../features/billing/reports/labels.en';
import tenders from '../../../features/contracts/tenders/labels.en';

export default [tenders, reports] as const;
