export const TENDER_NOTICES = {
  tender_posted: {
    en: '{name} posted a tender, open until {day}. Lanes: {count}',
    ar: 'مناقصة من {name} تستقبل العطاءات حتى {day}. عدد المسارات: {count}',
  },
  tender_invited: {
    en: '{name} invites you to bid on its tender until {day}. Lanes: {count}',
    ar: 'دعوة من {name} لتقديم عطائك في مناقصته حتى {day}. عدد المسارات: {count}',
  },
  tender_amended: {
    en: '{name} amended its tender, which closes on {day}',
    ar: 'عُدّلت مناقصة {name}، وتُغلق في {day}',
  },
  tender_bid_received: {
    en: '{name} sent a bid on your tender. It stays sealed until the close',
    ar: 'وصل عطاء من {name} على مناقصتك، ويبقى مغلقًا حتى موعد الإغلاق',
  },
  tender_bid_withdrawn: {
    en: '{name} withdrew its bid on your tender',
    ar: 'سُحب عطاء {name} من مناقصتك',
  },
  tender_closed: {
    en: 'Your tender has closed. Bids to compare: {count}',
    ar: 'أُغلقت مناقصتك. عدد العطاءات للمقارنة: {count}',
  },
  tender_closed_early: {
    en: '{name} closed its tender early. Your bid stands as it is',
    ar: 'أُغلقت مناقصة {name} قبل موعدها، وعطاؤك قائم كما هو',
  },
  tender_second_round: {
    en: '{name} short-listed you for a second round, until {day}. Your bid stands unless you change it',
    ar: 'اختارك {name} لجولة ثانية حتى {day}. يبقى عطاؤك قائمًا ما لم تغيّره',
  },
  tender_won: {
    en: '{name} awarded you part of its tender. Sign the contract to begin. Lanes on your rate card: {count}',
    ar: 'رسا عليك جزء من مناقصة {name}. وقّع العقد لتبدأ. عدد المسارات في جدول أسعارك: {count}',
  },
  tender_backup: {
    en: '{name} chose you as a backup in its tender. Sign the contract to be offered the loads that others turn down',
    ar: 'اختارك {name} ناقلًا احتياطيًا في مناقصته. وقّع العقد لتُعرض عليك الشحنات التي يعتذر عنها غيرك',
  },
  tender_lost: {
    en: 'The tender of {name} went to other carriers',
    ar: 'رست مناقصة {name} على ناقلين آخرين',
  },
  tender_cancelled: {
    en: 'The tender has been cancelled',
    ar: 'أُلغيت المناقصة',
  },
};
