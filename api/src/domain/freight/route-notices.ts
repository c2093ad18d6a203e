/** Of what happens on the way, and of what bidders and drivers need to know. */
export const ROUTE_NOTICES = {
  stop_arrived: {
    en: 'The truck has arrived at stop {count}, in {place}',
    ar: 'وصلت الشاحنة إلى المحطة {count} في {place}',
  },
  stop_done: {
    en: 'The truck has finished at stop {count}, in {place}',
    ar: 'أنهت الشاحنة المحطة {count} في {place}',
  },
  stop_failed: {
    en: 'Stop {count}, in {place}, could not be done',
    ar: 'تعذّر إنجاز المحطة {count} في {place}',
  },
  last_stop_failed: {
    en: 'The last stop, in {place}, could not be done. The trip stays open until it is tried again or an administrator ends it',
    ar: 'تعذّر إنجاز المحطة الأخيرة في {place}. تبقى الرحلة مفتوحة إلى أن تُعاد المحاولة أو تنهيها إدارة المنصة',
  },
  border_reached: {
    en: 'The truck has arrived at {place}',
    ar: 'وصلت الشاحنة إلى {place}',
  },
  border_cleared: {
    en: 'The truck has cleared customs at {place}',
    ar: 'أنهت الشاحنة التخليص الجمركي في {place}',
  },
  border_papers_changed: {
    en: 'The checklist of border papers for the load from {from} to {to} has changed',
    ar: 'تغيّرت قائمة مستندات الحدود للشحنة من {from} إلى {to}',
  },
  document_added: {
    en: 'A document was added to the load from {from} to {to}: {text}',
    ar: 'أُضيف مستند إلى الشحنة من {from} إلى {to}: {text}',
  },
  document_removed: {
    en: 'A document was removed from the load from {from} to {to}: {text}',
    ar: 'حُذف مستند من الشحنة من {from} إلى {to}: {text}',
  },
  question_asked: {
    en: '{name} has a question about your load from {from} to {to}',
    ar: 'سؤال من {name} عن شحنتك من {from} إلى {to}',
  },
  question_answered: {
    en: '{name} answered your question about the load from {from} to {to}',
    ar: 'وصل ردّ {name} على سؤالك عن الشحنة من {from} إلى {to}',
  },
  answer_published: {
    en: '{name} published an answer about the load from {from} to {to}',
    ar: 'توضيح جديد من {name} عن الشحنة من {from} إلى {to}',
  },
  offer_crew_away: {
    en: 'Your offer cannot be accepted, because its truck or driver is marked unavailable for those days. Edit or withdraw it',
    ar: 'لا يمكن قبول عرضك لأن شاحنته أو سائقه غير متاح في تلك الأيام. عدّل العرض أو اسحبه',
  },
};
