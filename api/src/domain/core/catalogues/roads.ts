import type { Road } from './road-network.js';

export interface Point {
  lat: number;
  lon: number;
}

/** Points on the roads that are not main places of the catalogue. */
export const JUNCTIONS: Record<string, Point> = {
  ashkharah: { lat: 21.85, lon: 59.57 },
  'birkat-al-mawz': { lat: 22.92, lon: 57.67 },
  fujairah: { lat: 25.12, lon: 56.34 },
  miskin: { lat: 23.5, lon: 56.85 },
  'ras-al-khaimah': { lat: 25.75, lon: 55.98 },
  samad: { lat: 22.82, lon: 58.15 },
  shannah: { lat: 20.75, lon: 58.7 },
  shuwaymiyah: { lat: 17.88, lon: 55.6 },
  'wadi-al-aqq': { lat: 23.05, lon: 58.2 },
};

// How much longer than the straight line between two stops each kind of road runs.
const OPEN = 1.08;
export const WINDING = 1.25;
const MOUNTAIN = 1.6;

/** Each road is its winding factor and its stops in order: codes of places or junctions. */
export const ROADS: Road[] = [
  // The capital
  [WINDING, 'port-sultan-qaboos muttrah mina-al-fahal muscat al-amerat muttrah'],
  [OPEN, 'muscat bawshar ghala-industrial-area muscat-international-airport seeb'],
  [WINDING, 'muscat-international-airport rusayl-industrial-city seeb'],
  // The Batinah coast and its foothills
  [OPEN, 'seeb barka al-musanaah as-suwaiq al-khaburah saham sohar liwa shinas khatmat-malaha-border'],
  [OPEN, 'rusayl-industrial-city khazaen-dry-port al-musanaah'],
  [WINDING, 'sohar port-of-sohar liwa sohar-free-zone sohar-industrial-city sohar'],
  [WINDING, 'port-of-shinas shinas al-wajajah-border'],
  [WINDING, 'port-of-suwaiq as-suwaiq'],
  [OPEN, 'barka khazaen-dry-port wadi-al-maawil nakhal al-awabi rustaq al-musanaah'],
  // Across the Western Hajar
  [WINDING, 'sohar-industrial-city al-buraimi-industrial-city al-buraimi mahdah al-wajajah-border'],
  [WINDING, 'sohar yanqul ibri miskin rustaq'],
  [WINDING, 'al-khaburah miskin'],
  [WINDING, 'yanqul dhank as-sunaynah'],
  // Musandam, through the United Arab Emirates
  [WINDING, 'khatmat-malaha-border fujairah madha dibba ras-al-khaimah tibat-border bukha'],
  [MOUNTAIN, 'bukha khasab port-of-khasab'],
  // The Samail gap and the interior
  [OPEN, 'rusayl-industrial-city bidbid samail samail-industrial-city izki birkat-al-mawz nizwa'],
  [WINDING, 'nizwa bahla al-hamra nizwa'],
  [MOUNTAIN, 'birkat-al-mawz al-jabal-al-akhdar'],
  [OPEN, 'bahla ibri as-sunaynah hafeet-border al-buraimi'],
  [WINDING, 'ibri dhank'],
  [OPEN, 'birkat-al-mawz manah nizwa-industrial-city nizwa'],
  // The Sharqiyah
  [WINDING, 'al-amerat qurayyat sur-qalhat-terminal'],
  [OPEN, 'sur-qalhat-terminal sur-industrial-city sur al-kamil-wal-wafi'],
  [OPEN, 'bidbid wadi-al-aqq ibra al-qabil bidiyah al-kamil-wal-wafi'],
  [OPEN, 'al-kamil-wal-wafi jalan-bani-bu-hassan jalan-bani-bu-ali ashkharah shannah mahout'],
  [MOUNTAIN, 'bidiyah wadi-bani-khalid'],
  [MOUNTAIN, 'wadi-al-aqq dima-wa-at-taiyin ibra'],
  [OPEN, 'wadi-al-aqq samad al-mudhaibi sinaw adam'],
  [WINDING, 'izki sinaw'],
  [WINDING, 'al-mudhaibi ibra'],
  // The ferry
  [OPEN, 'shannah masirah'],
  // The desert road to Dhofar, and the oilfields
  [OPEN, 'manah adam qarn-alam haima muqshin thumrait salalah'],
  [WINDING, 'nizwa-industrial-city fahud yibal lekhwair'],
  [WINDING, 'ibri fahud qarn-alam'],
  [OPEN, 'ibri lekhwair rub-al-khali-border'],
  [WINDING, 'haima mukhaizna nimr al-jazir'],
  [OPEN, 'nimr marmul thumrait al-mazyunah al-mazunah-free-zone al-mazyunah-border'],
  // The coast of the Arabian Sea
  [WINDING, 'mahout duqm port-of-duqm'],
  [OPEN, 'sinaw mahout'],
  [OPEN, 'haima duqm duqm-special-economic-zone'],
  [WINDING, 'duqm-special-economic-zone al-jazir shalim-and-the-hallaniyat-islands marmul'],
  [MOUNTAIN, 'shalim-and-the-hallaniyat-islands shuwaymiyah sadah mirbat'],
  [OPEN, 'mirbat taqah salalah'],
  [WINDING, 'salalah raysut-industrial-city salalah-free-zone port-of-salalah salalah'],
  [MOUNTAIN, 'raysut-industrial-city rakhyut dhalkut sarfait-border'],
];

export const JUNCTIONS_ABROAD: Record<string, Point> = {
  batha: { lat: 24.13, lon: 51.57 },
  haradh: { lat: 24.14, lon: 49.07 },
  salwa: { lat: 24.74, lon: 50.77 },
  shaybah: { lat: 22.51, lon: 53.96 },
  'wadi-ad-dawasir': { lat: 20.47, lon: 44.8 },
};

/** From Oman's border posts on. They are kept apart, so that no way between two places in Oman takes them. */
export const ROADS_ABROAD: Road[] = [
  // The Emirates
  [WINDING, 'al-wajajah-border hatta sharjah'],
  [WINDING, 'hatta dubai'],
  [WINDING, 'hatta jebel-ali'],
  [WINDING, 'khatmat-malaha-border fujairah khor-fakkan ras-al-khaimah tibat-border'],
  [WINDING, 'fujairah sharjah'],
  [
    OPEN,
    'ras-al-khaimah umm-al-quwain hamriyah-free-zone ajman sharjah dubai jebel-ali khalifa-port musaffah',
  ],
  [WINDING, 'khalifa-port abu-dhabi musaffah'],
  [OPEN, 'hafeet-border al-ain musaffah'],
  [OPEN, 'al-ain dubai'],
  [WINDING, 'musaffah ruwais'],
  [OPEN, 'ruwais batha'],
  // The Empty Quarter, Qatar and the Gulf coast
  [WINDING, 'rub-al-khali-border shaybah batha salwa'],
  [WINDING, 'salwa doha al-wakrah mesaieed'],
  [OPEN, 'doha ras-laffan'],
  [OPEN, 'salwa hofuf khobar dammam jubail khafji ahmadi kuwait-city jahra'],
  [WINDING, 'khobar manama muharraq'],
  [WINDING, 'manama sitra'],
  // Inland Saudi Arabia, and the Red Sea
  [OPEN, 'batha haradh al-kharj riyadh hofuf'],
  [OPEN, 'dammam riyadh buraydah hail-sa tabuk medina buraydah'],
  [OPEN, 'riyadh taif mecca jeddah yanbu'],
  [WINDING, 'yanbu medina jeddah'],
  [OPEN, 'al-kharj wadi-ad-dawasir khamis-mushait abha'],
  [WINDING, 'wadi-ad-dawasir najran khamis-mushait'],
  [WINDING, 'abha jizan'],
  [OPEN, 'jizan jeddah'],
];
