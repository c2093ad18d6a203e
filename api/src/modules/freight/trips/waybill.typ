#import "/platform/pdf/sheet.typ": *

#let times = if "borderPost" in data [الأوقات بتوقيت عُمان ما لم يُذكر غيره] else [جميع الأوقات بتوقيت عُمان]
#show: titled.with("Waybill", "بوليصة شحن", note: ([Printed #data.printedAt, Oman time], times))

#sheet(
  2,
  section[Truck][الشاحنة], section[Driver][السائق],
  field[Plate][رقم اللوحة][#text(22pt, weight: 600, typed(data.plateNumber))],
  field[Name][الاسم][#text(15pt, weight: 600, typed(data.driverName))],
  field([Type], [النوع], named(data.truckType)), field([Phone], [الهاتف], data.driverPhone),
  field([Carrier], [الناقل], lines(data, "carrierName", "carrierPhone")),
  field([Shipper], [الشاحن], lines(data, "clientName", "clientPhone")),
)

#let place-of(stop) = text(weight: 600, both(stop.place.nameEn, stop.place.nameAr))
#let kind-of(stop) = if stop.at("isEmptyReturn", default: false) { ([Empty return], [إعادة الحاوية فارغة]) } else if stop.kind == "pickup" { ([Pickup], [التحميل]) } else { ([Drop-off], [التسليم]) }

#let noted(stop) = (
  ..given(stop, "received").map(count => both[Received: #count][المستلَم]),
  ..given(stop, "damaged").map(count => both[Damaged: #count][التالف]),
  ..given(stop, "remark").map(typed),
)

#if data.stops.len() == 2 {
  sheet(
    2,
    ..data.stops.map(stop => section(..kind-of(stop))),
    ..data.stops.map(place-of),
    ..data.stops.map(stop => field([Address], [العنوان], lines(stop, "address", "cargo", "quantity"))),
    ..data.stops.map(stop => field([Date], [التاريخ], stop.date)),
    ..data.stops.map(stop => field([Contact], [جهة التواصل], lines(stop, "contactName", "contactPhone"))),
    ..if data.stops.any(stop => noted(stop).len() > 0) {
      data.stops.map(stop => field([Noted], [ملاحظات], stack(spacing: 2.4mm, ..noted(stop))))
    },
  )
} else {
  for (index, stop) in data.stops.enumerate() {
    let (english, in-arabic) = kind-of(stop)
    let signed = if stop.hasFailed { both[Not done][لم تُنجَز] } else { stack(spacing: 2.4mm, ..given(stop, "receiverName", "doneAt").map(typed), v(6mm)) }
    block(breakable: false, spacing: 2mm, sheet(
      4,
      table.cell(colspan: 4, fill: wash, text(weight: 600, fill: teal, both[#(index + 1). #english: #stop.place.nameEn][#in-arabic: #stop.place.nameAr])),
      field([Address], [العنوان], lines(stop, "address")),
      field([Date, contact], [التاريخ والتواصل], lines(stop, "date", "contactName", "contactPhone")),
      field([Cargo], [البضاعة], lines(stop, "cargo", "quantity")),
      field([Signature], [التوقيع], signed),
      ..if noted(stop).len() > 0 { (table.cell(colspan: 4, stack(spacing: 2.4mm, ..noted(stop))),) },
    ))
  }
}

#if "containerSize" in data {
  sheet(
    4,
    field([Container], [الحاوية], lines(data, "containerNumber")),
    field([Size], [المقاس], data.containerSize),
    field([Seal], [الختم], lines(data, "containerSeal")),
    field([Free until], [السماح حتى], lines(data, "containerFreeUntil")),
  )
}

#if "borderPost" in data {
  sheet(
    2,
    field([Border post], [المنفذ الحدودي], both(data.borderPost.nameEn, data.borderPost.nameAr)),
    field([Customs declaration], [البيان الجمركي], lines(data, "customsNumber")),
  )
}

#sheet(
  3,
  table.cell(colspan: 3, field([Cargo], [البضاعة], lines(data, "cargoDescription"))),
  field([Quantity], [الكمية], both[#data.quantity × #data.cargoUnit.nameEn][#data.cargoUnit.nameAr]),
  field([Weight], [الوزن], both[#data.weightKg kg][كجم]),
  field([Reference], [الرقم المرجعي], lines(data, "reference")),
  table.cell(colspan: 2, field([Other requirements], [متطلبات أخرى], lines(data, "otherRequirements"))),
  field([Code], [الرمز], lines(data, "incoterm")),
)

#let signature(english, in-arabic, ..keys) = field(english, in-arabic, stack(
  spacing: 2.4mm,
  ..given(data, ..keys).map(typed),
  v(if given(data, ..keys).len() == 0 { 17mm } else { 6mm }),
))
#block(breakable: false, sheet(
  3,
  signature[Shipper's signature][توقيع الشاحن],
  signature[Driver's signature][توقيع السائق],
  signature([Receiver's signature], [توقيع المستلم], "receiverName", "deliveredAt"),
))
