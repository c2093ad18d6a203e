#import "/platform/pdf/sheet.typ": *
#import "../contract-offers/rate-card.typ": rate-card

#show: titled.with("Rate agreement", "اتفاقية أسعار", note: ([Prices are without VAT.], [الأسعار دون الضريبة.]))

#parties(([Shipper], [الشاحن]), data.client, ([Carrier], [الناقل]), data.carrier)

#sheet(
  3,
  table.cell(colspan: 3, text(weight: 600, typed(data.title))),
  field([Tender], [المناقصة], data.tenderNumber),
  field([First day, at the soonest], [أول يوم على الأقرب], data.startDate),
  field([Months / days of notice], [الأشهر / أيام الإشعار])[#data.months / #data.noticeDays],
  table.cell(colspan: 3, field([Waiting], [الانتظار], both(data.waiting.en, data.waiting.ar))),
  ..given(data, "notes").map(notes => table.cell(colspan: 3, field([Notes], [ملاحظات], typed(notes)))),
)

#rate-card(data.lanes)

#block(breakable: false, sheet(
  2,
  text(9pt)[The shipper calls loads off one by one and pays for each at its lane's price. The loads a month are a plan, and no promise of work. The carrier may turn down without blame a load beyond its most, or one that it is offered as a backup. Luban's terms of use apply.],
  align(right, text(9pt, arabic[يطلب الشاحن الشحنات واحدة بواحدة ويدفع عن كل منها سعر مسارها. شحنات الشهر خطة وليست التزامًا بعمل. وللناقل أن يعتذر دون مؤاخذة عن شحنة تتجاوز حده الأقصى أو تُعرض عليه احتياطيًا. وتسري شروط استخدام لُبان.])),
  field([Shipper's signature and stamp], [توقيع الشاحن وختمه], v(16mm)),
  field([Carrier's signature and stamp], [توقيع الناقل وختمه], v(16mm)),
))
