#import "/platform/pdf/sheet.typ": *
#import "rate-card.typ": rate-card

#show: titled.with("Record of award", "محضر ترسية", note: ([Oman time. Prices are without VAT.], [بتوقيت عُمان. الأسعار دون الضريبة.]))

#let units = (
  shipment: ([per shipment], [لكل شحنة]),
  week: ([per week], [أسبوعيًا]),
  month: ([per month], [شهريًا]),
  year: ([per year], [سنويًا]),
)
#let per(amount, unit) = both([#amount #units.at(unit).first()], units.at(unit).last())
#let entry(key) = if key in data { named(data.at(key)) } else [—]

#parties(([Shipper], [الشاحن]), data.client, ([Carrier], [الناقل]), data.carrier)

#sheet(
  3,
  table.cell(colspan: 3, fill: wash, text(weight: 600, fill: teal, both[Agreed terms][الشروط المتفق عليها])),
  ..given(data, "title").map(title => table.cell(colspan: 3, text(weight: 600, typed(title)))),
  field([Price, OMR], [السعر (ر.ع.)], text(weight: 600, per(data.price, data.basis))),
  field([Loads], [الشحنات], per(data.volume, data.period)),
  field([Average distance], [متوسط المسافة], both[#data.distanceKm km][كم]),
  ..if data.basis == "month" {
    (
      field([Included a month], [المشمول شهريًا])[#data.loadsPerMonth],
      field([Each further load], [كل شحنة إضافية], data.loadPrice),
    )
  } else {
    (
      field([Planned a month], [المخطط شهريًا])[#data.loadsPerMonth],
      field([Monthly equivalent], [المكافئ الشهري], data.monthlyEquivalent),
    )
  },
  field([Cancelling late / on arrival], [إلغاء متأخر / عند الوصول], lines(data, "cancellation")),
  field([First day], [أول يوم], data.startDate),
  field([Last day], [آخر يوم], data.endDate),
  field([Months / days of notice], [الأشهر / أيام الإشعار])[#data.months / #data.noticeDays],
  field([From], [من], entry("origin")), field([To], [إلى], entry("destination")), field([Truck], [الشاحنة], entry("truckType")),
  ..given(data, "waiting").map(words => table.cell(colspan: 3, field([Waiting], [الانتظار], both(words.en, words.ar)))),
  ..given(data, "notes").map(notes => table.cell(colspan: 3, field([Notes], [ملاحظات], typed(notes)))),
)

#if "lanes" in data {
  text(9pt, fill: muted, both[The price above is the average of this rate card.][السعر أعلاه هو متوسط جدول الأسعار هذا.])
  rate-card(data.lanes)
}

#table(
  columns: (auto, 3fr, 2fr, auto, auto),
  align: (left, left, left, right, center),
  stroke: rule,
  inset: 2.2mm,
  table.header(column[When][الوقت], column[What][الإجراء], column[Who][المنفّذ], column[Price][السعر], column[File][الملف]),
  ..data.steps.map(step => (
    step.at,
    both(..step.words),
    if "by" in step { typed(step.by) } else { both[Administrator][إدارة المنصة] },
    step.at("price", default: ""),
    [#step.at("file", default: none)],
  )).flatten(),
)

#table(
  columns: (auto, 1fr),
  stroke: rule,
  inset: 2.2mm,
  table.header(column[File][الملف], column[Name, and SHA-256 of the file as stored][الاسم وبصمة الملف كما هو محفوظ]),
  ..data.files.enumerate(start: 1).map(((number, file)) => (
    align(center)[#number],
    table.cell(breakable: false, stack(
      spacing: 2.4mm,
      typed(file.name),
      ..if file.isAsked { (text(8pt, fill: muted, both[Posted with the contract][المرفق عند نشر العقد]),) },
      ..if file.isSigned { (text(8pt, weight: 600, fill: teal, both[Signed by the carrier, and awarded][الموقّع من الناقل والمعتمد في الترسية]),) },
      text(9pt, ligatures: false, file.sha256),
    )),
  )).flatten(),
)
