// Positions written with town() are from GeoNames (geonames.org, CC BY 4.0). Records store these codes, so a
// code is never changed or removed.

export type PlaceKind =
  'wilayat' | 'port' | 'airport' | 'free_zone' | 'industrial' | 'oilfield' | 'border' | 'locality' | 'city';

export interface Position {
  lat: number;
  lon: number;
  /** The position is an estimate, and not from a gazetteer. */
  isApproximate: boolean;
}

type PlaceRow = [code: string, nameEn: string, nameAr: string, kind: PlaceKind, position: Position];

interface GovernorateRow {
  code: string;
  nameEn: string;
  nameAr: string;
  places: PlaceRow[];
}

export const town = (lat: number, lon: number): Position => ({ lat, lon, isApproximate: false });
export const about = (lat: number, lon: number): Position => ({ lat, lon, isApproximate: true });

/** The main places, which the roads join. Pages carry this list, so finer places go in localities.ts. */
// prettier-ignore
export const GAZETTEER: GovernorateRow[] = [
  {
    code: 'muscat', nameEn: 'Muscat', nameAr: 'مسقط',
    places: [
      ['muscat', 'Muscat', 'مسقط', 'wilayat', town(23.5841, 58.4078)],
      ['muttrah', 'Muttrah', 'مطرح', 'wilayat', about(23.62, 58.56)],
      ['al-amerat', 'Al Amerat', 'العامرات', 'wilayat', about(23.52, 58.5)],
      ['bawshar', 'Bawshar', 'بوشر', 'wilayat', town(23.5777, 58.3998)],
      ['seeb', 'Seeb', 'السيب', 'wilayat', town(23.6703, 58.1891)],
      ['qurayyat', 'Qurayyat', 'قريات', 'wilayat', town(23.263, 58.9201)],
      ['port-sultan-qaboos', 'Port Sultan Qaboos', 'ميناء السلطان قابوس', 'port', about(23.63, 58.57)],
      ['mina-al-fahal', 'Mina Al Fahal', 'ميناء الفحل', 'port', about(23.63, 58.52)],
      ['muscat-international-airport', 'Muscat International Airport', 'مطار مسقط الدولي', 'airport', about(23.59, 58.29)],
      ['rusayl-industrial-city', 'Rusayl Industrial City', 'مدينة الرسيل الصناعية', 'industrial', about(23.55, 58.2)],
      ['ghala-industrial-area', 'Ghala Industrial Area', 'منطقة غلا الصناعية', 'industrial', about(23.57, 58.35)],
    ],
  },
  {
    code: 'dhofar', nameEn: 'Dhofar', nameAr: 'ظفار',
    places: [
      ['salalah', 'Salalah', 'صلالة', 'wilayat', town(17.015, 54.0924)],
      ['taqah', 'Taqah', 'طاقة', 'wilayat', about(17.04, 54.4)],
      ['mirbat', 'Mirbat', 'مرباط', 'wilayat', about(16.99, 54.69)],
      ['rakhyut', 'Rakhyut', 'رخيوت', 'wilayat', about(16.75, 53.42)],
      ['thumrait', 'Thumrait', 'ثمريت', 'wilayat', town(17.67, 54.0333)],
      ['dhalkut', 'Dhalkut', 'ضلكوت', 'wilayat', about(16.7, 53.2)],
      ['al-mazyunah', 'Al Mazyunah', 'المزيونة', 'wilayat', town(17.8384, 52.6604)],
      ['muqshin', 'Muqshin', 'مقشن', 'wilayat', about(19.55, 54.88)],
      ['shalim-and-the-hallaniyat-islands', 'Shalim and the Hallaniyat Islands', 'شليم وجزر الحلانيات', 'wilayat', about(18.1, 55.65)],
      ['sadah', 'Sadah', 'سدح', 'wilayat', about(17.05, 55.07)],
      ['port-of-salalah', 'Port of Salalah', 'ميناء صلالة', 'port', about(16.94, 54)],
      ['salalah-free-zone', 'Salalah Free Zone', 'المنطقة الحرة بصلالة', 'free_zone', about(16.97, 53.98)],
      ['al-mazunah-free-zone', 'Al Mazunah Free Zone', 'المنطقة الحرة بالمزيونة', 'free_zone', about(17.84, 52.62)],
      ['raysut-industrial-city', 'Raysut Industrial City', 'مدينة ريسوت الصناعية', 'industrial', about(16.99, 53.97)],
      ['marmul', 'Marmul', 'مرمول', 'oilfield', about(18.15, 55.2)],
      ['al-mazyunah-border', 'Al Mazyunah Border', 'منفذ المزيونة', 'border', about(17.85, 52.58)],
      ['sarfait-border', 'Sarfait Border', 'منفذ صرفيت', 'border', about(16.68, 53.1)],
    ],
  },
  {
    code: 'musandam', nameEn: 'Musandam', nameAr: 'مسندم',
    places: [
      ['khasab', 'Khasab', 'خصب', 'wilayat', town(26.1799, 56.2477)],
      ['dibba', 'Dibba', 'دبا', 'wilayat', town(25.6506, 56.2652)],
      ['bukha', 'Bukha', 'بخاء', 'wilayat', about(26.14, 56.15)],
      ['madha', 'Madha', 'مدحاء', 'wilayat', town(25.2836, 56.332)],
      ['port-of-khasab', 'Port of Khasab', 'ميناء خصب', 'port', about(26.21, 56.24)],
      ['tibat-border', 'Tibat Border', 'منفذ تيبات', 'border', about(26.06, 56.09)],
    ],
  },
  {
    code: 'al-buraimi', nameEn: 'Al Buraimi', nameAr: 'البريمي',
    places: [
      ['al-buraimi', 'Al Buraimi', 'البريمي', 'wilayat', town(24.2509, 55.7931)],
      ['mahdah', 'Mahdah', 'محضة', 'wilayat', about(24.4, 55.97)],
      ['as-sunaynah', 'As Sunaynah', 'السنينة', 'wilayat', about(23.6, 55.95)],
      ['al-buraimi-industrial-city', 'Al Buraimi Industrial City', 'مدينة البريمي الصناعية', 'industrial', about(24.23, 55.87)],
      ['hafeet-border', 'Hafeet Border', 'منفذ حفيت', 'border', about(24, 55.83)],
    ],
  },
  {
    code: 'ad-dakhiliyah', nameEn: 'Ad Dakhiliyah', nameAr: 'الداخلية',
    places: [
      ['nizwa', 'Nizwa', 'نزوى', 'wilayat', town(22.9333, 57.5333)],
      ['bahla', 'Bahla', 'بهلاء', 'wilayat', town(22.9789, 57.3047)],
      ['manah', 'Manah', 'منح', 'wilayat', about(22.79, 57.59)],
      ['al-hamra', 'Al Hamra', 'الحمراء', 'wilayat', about(23.12, 57.28)],
      ['adam', 'Adam', 'أدم', 'wilayat', town(22.3793, 57.5272)],
      ['izki', 'Izki', 'إزكي', 'wilayat', town(22.9333, 57.7667)],
      ['samail', 'Samail', 'سمائل', 'wilayat', town(23.2984, 57.9531)],
      ['bidbid', 'Bidbid', 'بدبد', 'wilayat', town(23.4079, 58.1283)],
      ['al-jabal-al-akhdar', 'Al Jabal Al Akhdar', 'الجبل الأخضر', 'wilayat', about(23.07, 57.66)],
      ['nizwa-industrial-city', 'Nizwa Industrial City', 'مدينة نزوى الصناعية', 'industrial', about(22.85, 57.54)],
      ['samail-industrial-city', 'Samail Industrial City', 'مدينة سمائل الصناعية', 'industrial', about(23.22, 57.92)],
      ['qarn-alam', 'Qarn Alam', 'قرن العلم', 'oilfield', about(21.37, 57.07)],
    ],
  },
  {
    code: 'north-al-batinah', nameEn: 'North Al Batinah', nameAr: 'شمال الباطنة',
    places: [
      ['sohar', 'Sohar', 'صحار', 'wilayat', town(24.3474, 56.7094)],
      ['shinas', 'Shinas', 'شناص', 'wilayat', town(24.7426, 56.467)],
      ['liwa', 'Liwa', 'لوى', 'wilayat', town(24.5308, 56.563)],
      ['saham', 'Saham', 'صحم', 'wilayat', town(24.1722, 56.8886)],
      ['al-khaburah', 'Al Khaburah', 'الخابورة', 'wilayat', town(23.9714, 57.0931)],
      ['as-suwaiq', 'As Suwaiq', 'السويق', 'wilayat', town(23.8494, 57.4386)],
      ['port-of-sohar', 'Port of Sohar', 'ميناء صحار', 'port', about(24.5, 56.62)],
      ['port-of-shinas', 'Port of Shinas', 'ميناء شناص', 'port', about(24.75, 56.48)],
      ['port-of-suwaiq', 'Port of Suwaiq', 'ميناء السويق', 'port', about(23.85, 57.45)],
      ['sohar-free-zone', 'Sohar Free Zone', 'المنطقة الحرة بصحار', 'free_zone', about(24.45, 56.58)],
      ['sohar-industrial-city', 'Sohar Industrial City', 'مدينة صحار الصناعية', 'industrial', about(24.41, 56.57)],
      ['khatmat-malaha-border', 'Khatmat Malaha Border', 'منفذ خطمة ملاحة', 'border', about(24.98, 56.36)],
      ['al-wajajah-border', 'Al Wajajah Border', 'منفذ الوجاجة', 'border', about(24.8, 56.2)],
    ],
  },
  {
    code: 'south-al-batinah', nameEn: 'South Al Batinah', nameAr: 'جنوب الباطنة',
    places: [
      ['rustaq', 'Rustaq', 'الرستاق', 'wilayat', town(23.3908, 57.4244)],
      ['al-awabi', 'Al Awabi', 'العوابي', 'wilayat', town(23.3032, 57.5246)],
      ['nakhal', 'Nakhal', 'نخل', 'wilayat', about(23.4, 57.83)],
      ['wadi-al-maawil', 'Wadi Al Maawil', 'وادي المعاول', 'wilayat', about(23.47, 57.82)],
      ['barka', 'Barka', 'بركاء', 'wilayat', town(23.6787, 57.886)],
      ['al-musanaah', 'Al Musanaah', 'المصنعة', 'wilayat', about(23.77, 57.63)],
      ['khazaen-dry-port', 'Khazaen Dry Port', 'ميناء خزائن البري', 'port', about(23.6, 57.83)],
    ],
  },
  {
    code: 'north-ash-sharqiyah', nameEn: 'North Ash Sharqiyah', nameAr: 'شمال الشرقية',
    places: [
      ['ibra', 'Ibra', 'إبراء', 'wilayat', town(22.6906, 58.5334)],
      ['al-mudhaibi', 'Al Mudhaibi', 'المضيبي', 'wilayat', about(22.57, 58.13)],
      ['bidiyah', 'Bidiyah', 'بدية', 'wilayat', town(22.45, 58.8)],
      ['al-qabil', 'Al Qabil', 'القابل', 'wilayat', town(22.571, 58.6947)],
      ['wadi-bani-khalid', 'Wadi Bani Khalid', 'وادي بني خالد', 'wilayat', about(22.6, 59.08)],
      ['dima-wa-at-taiyin', 'Dima wa At Taiyin', 'دماء والطائيين', 'wilayat', about(23.05, 58.6)],
      ['sinaw', 'Sinaw', 'سناو', 'wilayat', about(22.5, 58.03)],
    ],
  },
  {
    code: 'south-ash-sharqiyah', nameEn: 'South Ash Sharqiyah', nameAr: 'جنوب الشرقية',
    places: [
      ['sur', 'Sur', 'صور', 'wilayat', town(22.5667, 59.5289)],
      ['al-kamil-wal-wafi', 'Al Kamil wal Wafi', 'الكامل والوافي', 'wilayat', about(22.22, 59.2)],
      ['jalan-bani-bu-hassan', 'Jalan Bani Bu Hassan', 'جعلان بني بو حسن', 'wilayat', about(22.08, 59.28)],
      ['jalan-bani-bu-ali', 'Jalan Bani Bu Ali', 'جعلان بني بو علي', 'wilayat', about(22.02, 59.34)],
      ['masirah', 'Masirah', 'مصيرة', 'wilayat', town(20.6618, 58.8741)],
      ['sur-qalhat-terminal', 'Sur (Qalhat) Terminal', 'مرفأ صور (قلهات)', 'port', about(22.66, 59.41)],
      ['sur-industrial-city', 'Sur Industrial City', 'مدينة صور الصناعية', 'industrial', about(22.63, 59.44)],
    ],
  },
  {
    code: 'ad-dhahirah', nameEn: 'Ad Dhahirah', nameAr: 'الظاهرة',
    places: [
      ['ibri', 'Ibri', 'عبري', 'wilayat', town(23.2257, 56.5157)],
      ['yanqul', 'Yanqul', 'ينقل', 'wilayat', town(23.5864, 56.5397)],
      ['dhank', 'Dhank', 'ضنك', 'wilayat', about(23.55, 56.26)],
      ['fahud', 'Fahud', 'فهود', 'oilfield', about(22.33, 56.5)],
      ['yibal', 'Yibal', 'جبال', 'oilfield', about(22.2, 56.05)],
      ['lekhwair', 'Lekhwair', 'لخوير', 'oilfield', about(22.8, 55.4)],
      ['rub-al-khali-border', 'Rub Al Khali Border', 'منفذ الربع الخالي', 'border', about(22.6, 55.3)],
    ],
  },
  {
    code: 'al-wusta', nameEn: 'Al Wusta', nameAr: 'الوسطى',
    places: [
      ['haima', 'Haima', 'هيماء', 'wilayat', town(19.9593, 56.2758)],
      ['mahout', 'Mahout', 'محوت', 'wilayat', about(20.75, 58.28)],
      ['duqm', 'Duqm', 'الدقم', 'wilayat', about(19.65, 57.65)],
      ['al-jazir', 'Al Jazir', 'الجازر', 'wilayat', about(18.5, 56.55)],
      ['port-of-duqm', 'Port of Duqm', 'ميناء الدقم', 'port', about(19.67, 57.71)],
      ['duqm-special-economic-zone', 'Duqm Special Economic Zone', 'المنطقة الاقتصادية الخاصة بالدقم', 'free_zone', about(19.57, 57.62)],
      ['nimr', 'Nimr', 'نمر', 'oilfield', about(18.6, 55.85)],
      ['mukhaizna', 'Mukhaizna', 'مخيزنة', 'oilfield', about(19.35, 56.45)],
    ],
  },
];
