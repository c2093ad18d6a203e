#import "/platform/pdf/sheet.typ": *

#show: titled.with("Evidence pack", "ملف الإثبات", note: ([Printed #data.printedAt, Oman time], [الأوقات بتوقيت عُمان ما لم يُذكر غيره]))
#let worded(words) = named((nameEn: words.en, nameAr: words.ar))

#parties(([Shipper], [الشاحن]), data.client, ([Carrier], [الناقل]), data.carrier)

#sheet(
  3,
  field([Truck], [الشاحنة], stack(spacing: 2.4mm, typed(data.plateNumber), named(data.truckType))),
  field([Driver], [السائق], lines(data, "driverName", "driverPhone")),
  field([Reference], [الرقم المرجعي], lines(data, "reference", "containerNumber", "containerSeal", "customsNumber")),
  field([Cargo], [البضاعة], lines(data, "cargoDescription")),
  field([Quantity], [الكمية], both[#data.quantity × #data.cargoUnit.nameEn][#data.cargoUnit.nameAr]),
  field([Weight], [الوزن], both[#data.weightKg kg][كجم]),
  ..data.stops.enumerate().map(((index, stop)) => (
    both[#(index + 1). #stop.place.nameEn][#stop.place.nameAr], lines(stop, "address", "cargo", "quantity"), stop.date,
  )).flatten(),
)

#text(9pt, table(
  columns: (30mm, 30mm, 1fr, auto),
  stroke: rule,
  inset: 2.2mm,
  table.header(column[Reported for][الوقت المُبلَّغ], column[Heard by Luban][وقت الاستلام], column[What was recorded][ما سُجّل], column[Files][الملفات]),
  ..data.records.map(record => (
    lines(record, "happenedAt"),
    lines(record, "recordedAt"),
    stack(
      spacing: 2.4mm,
      text(weight: 600, both(record.title.en, record.title.ar)),
      ..record.facts.map(fact => if fact.en.len() > 45 { worded(fact) } else { both(fact.en, fact.ar) }),
      ..record.texts.map(typed),
    ),
    record.files.map(str).join(", "),
  ).map(table.cell.with(breakable: false))).flatten(),
))

#totals(
  ([Agreed price without VAT], [السعر المتفق عليه دون الضريبة], data.agreedPrice),
  ..data.lines.map(line => ([#line.name.en, with VAT], [#line.name.ar، مع الضريبة], line.total)),
  if data.isCharged { ([Charged, OMR], [المبلغ المحتسب (ر.ع.)], data.total) } else { ([Not yet settled, OMR], [لم يُسوَّ بعد (ر.ع.)], data.total) },
)

#if data.files.len() > 0 {
  sheet(
    2,
    ..data.files.enumerate().map(((index, file)) => table.cell(breakable: false, stack(
      spacing: 2.4mm,
      text(weight: 600, both[File #(index + 1)][الملف #(index + 1)]),
      if "picture" in file { image(file.picture, width: 100%, height: 70mm, fit: "contain") } else { typed(file.name) },
      text(5.5pt, fill: muted)[SHA-256 #file.sha256],
    ))),
  )
}
