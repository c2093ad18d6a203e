// Positions written with town() are from GeoNames (CC BY 4.0) and Who's On First (CC0). Records store these codes,
// so a code is never changed or removed.

import { COUNTRIES, type Country, FOREIGN_COUNTRIES, type ForeignCountry } from './countries.js';
import { about, type PlaceKind, type Position, town } from './gazetteer.js';
import type { Place } from './main-places.js';
import { bareWordsOf } from './name-index.js';
import type { SpeltPlace } from './place-finder.js';

type Row = [
  code: string,
  nameEn: string,
  nameAr: string,
  kind: PlaceKind,
  position: Position,
  ...otherNames: string[],
];

// prettier-ignore
const ROWS: Record<ForeignCountry, Row[]> = {
  AE: [
    ['dubai', 'Dubai', 'دبي', 'city', town(25.0657, 55.1713)],
    ['jebel-ali', 'Jebel Ali', 'جبل علي', 'port', town(24.9628, 55.0857), 'Jabal Ali', 'Jebel Ali Port', 'Jebel Ali Free Zone', 'JAFZA', 'ميناء جبل علي'],
    ['abu-dhabi', 'Abu Dhabi', 'أبوظبي', 'city', town(24.4667, 54.3667), 'أبو ظبي', 'Abudhabi'],
    ['musaffah', 'Musaffah', 'مصفح', 'industrial', town(24.3647, 54.494), 'Mussafah', 'ICAD'],
    ['khalifa-port', 'Khalifa Port', 'ميناء خليفة', 'port', about(24.8, 54.66), 'KIZAD', 'KEZAD'],
    ['al-ain', 'Al Ain (UAE)', 'العين (الإمارات)', 'city', town(24.1917, 55.7606), 'Al Ain', 'العين'],
    ['ruwais', 'Ruwais (UAE)', 'الرويس (الإمارات)', 'industrial', town(24.1103, 52.7306), 'Ruwais', 'الرويس'],
    ['sharjah', 'Sharjah', 'الشارقة', 'city', town(25.3374, 55.4121)],
    ['hamriyah-free-zone', 'Hamriyah Free Zone', 'المنطقة الحرة بالحمرية', 'free_zone', town(25.4594, 55.4947)],
    ['ajman', 'Ajman', 'عجمان', 'city', town(25.4111, 55.435)],
    ['umm-al-quwain', 'Umm Al Quwain', 'أم القيوين', 'city', town(25.5647, 55.5552), 'UAQ'],
    ['ras-al-khaimah', 'Ras Al Khaimah', 'رأس الخيمة', 'city', town(25.7895, 55.9432), 'RAK'],
    ['fujairah', 'Fujairah', 'الفجيرة', 'city', town(25.1164, 56.3414)],
    ['khor-fakkan', 'Khor Fakkan', 'خورفكان', 'port', town(25.3313, 56.342), 'Khorfakkan', 'خور فكان'],
    ['hatta', 'Hatta', 'حتا', 'city', town(24.8007, 56.1273)],
  ],
  SA: [
    ['riyadh', 'Riyadh', 'الرياض', 'city', town(24.6877, 46.7219), 'Riyad'],
    ['al-kharj', 'Al Kharj', 'الخرج', 'city', about(24.15, 47.31)],
    ['dammam', 'Dammam', 'الدمام', 'city', town(26.4344, 50.1033)],
    ['khobar', 'Khobar', 'الخبر', 'city', town(26.2794, 50.2083)],
    ['jubail', 'Jubail', 'الجبيل', 'industrial', town(27.0112, 49.6583)],
    ['hofuf', 'Hofuf', 'الهفوف', 'city', town(25.3646, 49.5653), 'Al Ahsa', 'Al Hasa', 'الأحساء'],
    ['khafji', 'Khafji', 'الخفجي', 'city', town(28.4391, 48.4913)],
    ['buraydah', 'Buraydah', 'بريدة', 'city', town(26.326, 43.975), 'Buraidah', 'Qassim', 'القصيم'],
    ['hail-sa', 'Hail (Saudi Arabia)', 'حائل', 'city', town(27.5219, 41.6907)],
    ['tabuk', 'Tabuk', 'تبوك', 'city', town(28.3998, 36.5715)],
    ['medina', 'Medina', 'المدينة المنورة', 'city', town(24.4686, 39.6142), 'Madinah'],
    ['yanbu', 'Yanbu', 'ينبع', 'port', town(24.0891, 38.0637)],
    ['jeddah', 'Jeddah', 'جدة', 'city', town(21.5424, 39.198), 'Jedda'],
    ['mecca', 'Mecca', 'مكة المكرمة', 'city', town(21.4266, 39.8256), 'Makkah', 'مكة'],
    ['taif', 'Taif', 'الطائف', 'city', town(21.2703, 40.4158)],
    ['abha', 'Abha', 'أبها', 'city', town(18.2164, 42.5053)],
    ['khamis-mushait', 'Khamis Mushait', 'خميس مشيط', 'city', town(18.3, 42.7333)],
    ['jizan', 'Jizan', 'جازان', 'city', town(16.8892, 42.5511), 'Jazan', 'جيزان'],
    ['najran', 'Najran', 'نجران', 'city', town(17.4933, 44.1277)],
  ],
  QA: [
    ['doha', 'Doha', 'الدوحة', 'city', town(25.2793, 51.5225)],
    ['al-wakrah', 'Al Wakrah', 'الوكرة', 'city', town(25.1715, 51.6034)],
    ['mesaieed', 'Mesaieed', 'مسيعيد', 'industrial', about(24.99, 51.55), 'Hamad Port', 'ميناء حمد'],
    ['ras-laffan', 'Ras Laffan', 'رأس لفان', 'industrial', about(25.9, 51.55)],
  ],
  BH: [
    ['manama', 'Manama', 'المنامة', 'city', town(26.2154, 50.5832)],
    ['muharraq', 'Muharraq', 'المحرق', 'city', town(26.2572, 50.6119), 'Hidd', 'الحد'],
    ['sitra', 'Sitra', 'سترة', 'industrial', town(26.1547, 50.6206)],
  ],
  KW: [
    ['kuwait-city', 'Kuwait City', 'مدينة الكويت', 'city', town(29.3697, 47.9783), 'Shuwaikh', 'الشويخ'],
    ['ahmadi', 'Ahmadi', 'الأحمدي', 'city', town(29.0769, 48.0839)],
    ['jahra', 'Jahra', 'الجهراء', 'city', town(29.3375, 47.6581)],
  ],
};

export const SPELT_ABROAD: readonly SpeltPlace[] = FOREIGN_COUNTRIES.flatMap((country) =>
  ROWS[country].map(([code, nameEn, nameAr, kind, position, ...otherNames]) => ({
    place: { code, nameEn, nameAr, kind, country, governorate: country.toLowerCase(), ...position },
    names: [nameEn, nameAr, ...otherNames],
  })),
);

export const PLACES_ABROAD: readonly Place[] = SPELT_ABROAD.map(({ place }) => place);

const BY_CODE = new Map(PLACES_ABROAD.map((place) => [place.code, place]));

export function placeAbroadByCode(code: string): Place | undefined {
  return BY_CODE.get(code);
}

/** Of a place's code. It needs no list of Oman's own places, which pages do not carry whole. */
export function countryOf(code: string): Country {
  return placeAbroadByCode(code)?.country ?? 'OM';
}

const SHORT_NAMES: Partial<Record<Country, string[]>> = { AE: ['UAE'], SA: ['KSA', 'Saudi'] };

const BY_NAME = new Map(
  SPELT_ABROAD.flatMap(({ place, names }) => {
    const { country } = place;
    const endings = [
      '',
      country,
      COUNTRIES[country].nameEn,
      COUNTRIES[country].nameAr,
      ...(SHORT_NAMES[country] ?? []),
    ];
    return names.flatMap((name) =>
      endings.map((ending) => [bareWordsOf(`${name} ${ending}`).join(' '), place]),
    );
  }),
);

/** By its code, or by a name with or without its country's after it. */
export function findPlaceAbroad(text: string): Place | undefined {
  return placeAbroadByCode(text) ?? BY_NAME.get(bareWordsOf(text).join(' '));
}
