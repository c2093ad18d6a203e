export const BARGAINING_NOTICES = {
  offer_countered: {
    en: '{name} made a counter-offer of OMR {price}. Accept it, revise your offer or decline',
    ar: 'عرض مقابل من {name} بقيمة {price} ر.ع. اقبله أو عدّل عرضك أو ارفضه',
  },
  counter_accepted: {
    en: '{name} agreed to your price of OMR {price}. The offer now waits for you to accept it',
    ar: 'تمت الموافقة على سعرك البالغ {price} ر.ع. من {name}، والعرض الآن بانتظار قبولك',
  },
  counter_declined: {
    en: '{name} declined your counter-offer of OMR {price}. Its own price still stands',
    ar: 'رُفض عرضك المقابل بقيمة {price} ر.ع. من {name}، ولا يزال العرض قائمًا بسعره',
  },
  counter_revised: {
    en: '{name} answered your counter-offer with an offer of OMR {price}',
    ar: 'وصلك ردّ على عرضك المقابل من {name} بسعر {price} ر.ع.',
  },
  book_now_set: {
    en: 'The load you made an offer on can now be booked at once for OMR {price}',
    ar: 'أصبحت الشحنة التي قدّمت عليها عرضك متاحة للحجز الفوري بسعر {price} ر.ع.',
  },
  shipment_booked_now: {
    en: '{name} booked your load from {from} to {to} at your Book now price, and the money is held',
    ar: 'حُجزت شحنتك من {from} إلى {to} بسعر الحجز الفوري لدى {name}، وحُجز المبلغ من رصيدك',
  },
  book_now_unfunded: {
    en: 'A carrier tried to book your load at OMR {price}, but the money could not be held. Check your credit and any overdue bill',
    ar: 'حاول ناقل حجز شحنتك بسعر {price} ر.ع. وتعذّر حجز المبلغ. راجع رصيدك وأي كشف حساب متأخر',
  },
};
