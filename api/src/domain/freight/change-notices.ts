/** Of proposals, waiting, incidents and loads that are edited under their offers. */
export const CHANGE_NOTICES = {
  change_proposed: {
    en: '{name} proposes a change to the load from {from} to {to}. {text}',
    ar: 'اقتراح من {name} بتعديل الشحنة من {from} إلى {to}. {text}',
  },
  change_accepted: {
    en: '{name} accepted your change to the load from {from} to {to}. {text}',
    ar: 'وصلت موافقة {name} على تعديلك للشحنة من {from} إلى {to}. {text}',
  },
  extra_claimed: {
    en: '{name} claims an extra of OMR {price} before VAT. It is for: {text}',
    ar: 'مطالبة من {name} بتكلفة إضافية قدرها {price} ر.ع. قبل الضريبة. البند: {text}',
  },
  extra_accepted: {
    en: '{name} accepted your extra of OMR {price}',
    ar: 'وصلت موافقة {name} على تكلفتك الإضافية بقيمة {price} ر.ع.',
  },
  extra_declined: {
    en: '{name} declined your extra of OMR {price}. You have 14 days to take it to an administrator',
    ar: 'رُفضت تكلفتك الإضافية بقيمة {price} ر.ع. من {name}. لديك 14 يومًا لرفعها إلى إدارة المنصة',
  },
  extra_referred: {
    en: '{name} has taken an extra of OMR {price} to an administrator',
    ar: 'رُفعت مطالبة {name} بقيمة {price} ر.ع. إلى إدارة المنصة',
  },
  extra_awarded: {
    en: 'An administrator decided that an extra of OMR {price} before VAT is to be paid',
    ar: 'قرّرت إدارة المنصة دفع تكلفة إضافية قدرها {price} ر.ع. قبل الضريبة',
  },
  extra_dismissed: {
    en: 'An administrator decided that the extra of OMR {price} is not to be paid',
    ar: 'قرّرت إدارة المنصة عدم دفع التكلفة الإضافية البالغة {price} ر.ع.',
  },
  deduction_proposed: {
    en: '{name} proposes to take OMR {price} off the freight, and to settle at that',
    ar: 'اقتراح من {name} بخصم {price} ر.ع. من أجرة النقل وتسوية الشحنة على ذلك',
  },
  deduction_accepted: {
    en: '{name} accepted the deduction of OMR {price}',
    ar: 'وصلت موافقة {name} على خصم {price} ر.ع.',
  },
  proposal_declined: {
    en: '{name} declined your proposal for the load from {from} to {to}',
    ar: 'رُفض اقتراحك بشأن الشحنة من {from} إلى {to} من جانب {name}',
  },
  proposal_withdrawn: {
    en: '{name} withdrew a proposal for the load from {from} to {to}',
    ar: 'سُحب اقتراح {name} بشأن الشحنة من {from} إلى {to}',
  },
  proposal_lapsed: {
    en: 'A proposal for the load from {from} to {to} has lapsed without an answer',
    ar: 'انتهت صلاحية اقتراح بشأن الشحنة من {from} إلى {to} دون ردّ',
  },
  proposal_outdated: {
    en: 'A proposal for the load from {from} to {to} was overtaken by a later one, and no longer stands',
    ar: 'لم يعد أحد الاقتراحات بشأن الشحنة من {from} إلى {to} قائمًا بعد أن حلّ محله اقتراح آخر',
  },
  waiting_claimable: {
    en: 'The truck waited beyond the free time in {place}. A claim for OMR {price} is ready for you to send',
    ar: 'تجاوز انتظار الشاحنة الوقت المجاني في {place}. مطالبة بقيمة {price} ر.ع. جاهزة للإرسال',
  },
  incident_reported: {
    en: 'A problem was reported on the trip from {from} to {to}. {text}',
    ar: 'بلاغ عن مشكلة في الرحلة من {from} إلى {to}. {text}',
  },
  delivery_exception: {
    en: 'Not all of the goods arrived sound in {place}. {text}',
    ar: 'لم تصل البضاعة كاملة وسليمة إلى {place}. {text}',
  },
  load_changed: {
    en: 'The load from {from} to {to} has changed, and your offer waits for you to stand by it. {text}',
    ar: 'تغيّرت الشحنة من {from} إلى {to}، وعرضك بانتظار تأكيدك له. {text}',
  },
  offer_reaffirmed: {
    en: '{name} stands by the offer of OMR {price} on your changed load',
    ar: 'تأكيد من {name} لعرض {price} ر.ع. على شحنتك بعد تعديلها',
  },
  changed_load_dropped: {
    en: 'Your load has lost its carrier. It is cancelled and your money is released, because it had been changed from the rest of its order',
    ar: 'لم يعد لشحنتك ناقل. أُلغيت وفُكّ حجز المبلغ لأنها عُدّلت عن بقية طلبيتها',
  },
  cancellation_with_extras: {
    en: 'The shipment from {from} to {to} has been cancelled. The agreed extras and any fee come to OMR {total}',
    ar: 'أُلغيت الشحنة من {from} إلى {to}. بلغ مجموع التكاليف الإضافية المتفق عليها وأي رسوم {total} ر.ع.',
  },
};
