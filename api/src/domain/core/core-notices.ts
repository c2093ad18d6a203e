export const CORE_NOTICES = {
  message: { en: '{text}', ar: '{text}' },
  network_joined: {
    en: '{name} accepted your invitation, and is now one of your approved carriers',
    ar: 'قُبلت دعوتك من {name}، وهو الآن من ناقليك المعتمدين',
  },
  network_approved: {
    en: '{name} approved you as one of its own carriers. You will see the work that it keeps for them',
    ar: 'تم اعتمادك ضمن ناقلي {name}، وستظهر لك الأعمال المخصصة لهم',
  },
  offer_edited: {
    en: '{name} changed its offer, which now stands at OMR {price}{per}',
    ar: 'تم تعديل عرض {name}، وقيمته الآن {price} ر.ع.{per}',
  },
  offer_withdrawn: {
    en: '{name} withdrew its offer',
    ar: 'تم سحب عرض {name}',
  },
  offer_rejected: {
    en: 'Your offer has been rejected',
    ar: 'تم رفض عرضك',
  },
  offer_countered: {
    en: '{name} made a counter-offer of OMR {price}{per}. Accept it, revise your offer or decline',
    ar: 'عرض مقابل من {name} بقيمة {price} ر.ع.{per} اقبله أو عدّل عرضك أو ارفضه',
  },
  counter_accepted: {
    en: '{name} agreed to your price of OMR {price}{per}. The offer now waits for you to accept it',
    ar: 'تمت الموافقة على سعرك البالغ {price} ر.ع.{per} من {name}، والعرض الآن بانتظار قبولك',
  },
  counter_declined: {
    en: '{name} declined your counter-offer of OMR {price}{per}. Its own price still stands',
    ar: 'رُفض عرضك المقابل بقيمة {price} ر.ع.{per} من {name}، ولا يزال العرض قائمًا بسعره',
  },
  counter_revised: {
    en: '{name} answered your counter-offer with an offer of OMR {price}{per}',
    ar: 'وصلك ردّ على عرضك المقابل من {name} بسعر {price} ر.ع.{per}',
  },
  offer_rejected_by_admin: {
    en: 'An administrator rejected one of the offers that you received',
    ar: 'رفضت إدارة المنصة أحد العروض التي وصلتك',
  },
  offer_unavailable: {
    en: 'The offer from {name} cannot be accepted for now',
    ar: 'لا يمكن قبول عرض {name} حاليًا',
  },
  offer_available: {
    en: 'The offer from {name} can be accepted again',
    ar: 'يمكن قبول عرض {name} من جديد',
  },
};
