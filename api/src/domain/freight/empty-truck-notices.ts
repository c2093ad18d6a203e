export const EMPTY_TRUCK_NOTICES = {
  load_sent_to_truck: {
    en: '{name} sent you a load from {from} to {to} for your empty truck in {place}. Make an offer if it suits you',
    ar: 'وصلتك من {name} شحنة من {from} إلى {to} لشاحنتك الفارغة في {place}. قدّم عرضك إن كانت تناسبك',
  },
};
