/** What the examples put in a field, by the end of its name. The first match counts. */
const TEXTS: [name: RegExp, example: string][] = [
  [/(^_?id|[a-z]Ids?|renewalOf)$/, '6790c1f4a2b3c4d5e6f70812'],
  [/^(pickUpPlace|place|origin|from|code)$/, 'sohar'],
  [/^(dropOffPlace|destination|to)$/, 'salalah'],
  [/^pickUpAddress$/, 'Industrial City, gate 2'],
  [/^dropOffAddress$/, 'Raysut depot'],
  [/^timeZone$/, 'Asia/Muscat'],
  [/^post$/, 'al-wajajah-border'],
  [/^truckType$/, 'flatbed-40ft'],
  [/^cargoDescription$/, 'Floor tiles'],
  [/^(dropOffDate|deliveringTime)$/, '2027-03-02'],
  [/(date|dates|day|expiry|start)$/i, '2027-03-01'],
  [/^nameAr$/, 'صحار'],
  [/^(nameEn|companyLocation|q)$/, 'Sohar'],
  [/^governorate$/, 'north-al-batinah'],
  [/(^address$|Address$)/, 'Way 12, Sohar'],
  [/email$/i, 'logistics@example.com'],
  [/phone(Number)?$/i, '+96891234567'],
  [/vatNumber$/i, 'OM1100000001'],
  [/iban$/i, 'OM810180000001299123456'],
  [/^crNumber$/, '1234567'],
  [/^plateNumber$/, '4821 AB'],
  [/^contractNumber$/, 'CT-000123'],
  [/number$/i, 'SH-000123'],
  [/^bankReference$/, 'FT27060XK41'],
  [/reference$/i, 'PO-4711'],
  [/password$/i, 'Frankincense-7'],
  [/^secret$/, 'whsec_…'],
  [/^messageId$/, 'msg_6790c1f4a2b3c4d5e6f70812'],
  [/(token|key|signature)$/i, 'q3Xv…'],
  [/(url|link)$/i, 'https://example.com/luban'],
  [/(file|document|picture|certificate)$/i, '/6790c1f4a2b3c4d5e6f70812.pdf'],
  [/^firstName$/, 'Maryam'],
  [/^lastName$/, 'Example'],
  [/^(driver|receiver|actor|\w+Contact)Name$/, 'Salim Example'],
  [/(name|beneficiary)$/i, 'Example Tiles LLC'],
  [/title$/i, 'Tiles to Salalah'],
  [/(reason|note|notes)$/i, 'The order was postponed'],
  [/^(content|message|text)$/, 'The truck will come at 8'],
];

const NUMBERS: [name: RegExp, example: number][] = [
  [/lat$/i, 24.3643],
  [/lon$/i, 56.7468],
  [/kg$/i, 18_000],
  [/(km|distance)$/i, 1_020],
  [/^quantity$/, 20],
  [/^(percent|\w+Percent)$/, 5],
  [/Rate$/, 0.95],
  [/^(contractDuration)$/, 12],
  [/^(vat)$/, 9.288],
  [/^commission$/, 14.86],
  [/^commissionVat$/, 0.743],
  [/^earnings$/, 179.435],
  [/total$/i, 195.038],
  [/(price\w*|amount|fee|charges|value|spend)$/i, 185.75],
  [/^(balance|credit|available|creditLimit)$/, 500],
];

export function textFor(name: string): string {
  return TEXTS.find(([pattern]) => pattern.test(name))?.[1] ?? name;
}

export function numberFor(name: string): number {
  return NUMBERS.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}
