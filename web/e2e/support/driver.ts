import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import { type Milestone, MILESTONES, TRIP_STEPS } from '@domain/freight/shipments';
import { ar } from '../../src/areas/driver/labels/ar';
import { type DriverLabels, en } from '../../src/areas/driver/labels/en';
import { stepsKept } from '../../src/areas/driver/labels/fill';
import type { Schemas } from '../../src/shared/api/types';
import { photo, type Upload } from './files';
import { Signal } from './signal';
import { PHONE_ARABIC, Visitor } from './visitor';

export const RECEIVER = 'سالم البلوشي';

export function tokenOf(link: string): string {
  return link.slice(link.lastIndexOf('/') + 1);
}

/** Asks the server directly, whatever the phone's signal. */
export async function stepsOnServer(driverLink: string): Promise<Schemas['TakenStepView'][]> {
  const response = await fetch(`${process.env.E2E_ORIGIN ?? ''}/api/v0.1/trips/${tokenOf(driverLink)}`);
  return ((await response.json()) as Schemas['DriverTripView']).steps;
}

/** One open driver page, read in Arabic unless other labels are given. */
export class DriverTab {
  readonly page: Page;
  private readonly labels: DriverLabels;

  constructor(page: Page, labels = ar) {
    this.labels = labels;
    this.page = page;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  text(text: string): Locator {
    return this.page.getByText(text, { exact: true });
  }

  /** Waits until the page says that it would open again without signal. */
  async isReady(): Promise<void> {
    await expect(this.text(this.labels.sync.ready)).toBeVisible();
  }

  async take(...steps: Milestone[]): Promise<void> {
    for (const step of steps) {
      await this.button(this.labels.take[step]).click();
      await expect(this.page.getByRole('listitem').filter({ hasText: this.labels.step[step] })).toBeVisible();
    }
  }

  async deliverWithPhoto(file?: Upload): Promise<void> {
    await this.button(this.labels.take.deliver).click();
    await this.page.getByLabel(this.labels.delivery.takePhoto).setInputFiles(file ?? (await photo()));
    await expect(this.page.getByAltText(this.labels.delivery.photoAlt)).toBeVisible();
    await this.page.getByLabel(this.labels.delivery.receiver).fill(RECEIVER);
    await this.button(this.labels.delivery.confirm).click();
    await expect(this.button(this.labels.delivery.save)).toBeVisible();
  }

  findsScreenSound(): Promise<void> {
    return new Visitor(this.page, 'ar').findsScreenSound();
  }
}

/** A driver's phone, 360 px wide and set to Arabic, with a signal that can be cut. */
export class Phone {
  readonly context: BrowserContext;
  readonly signal: Signal;
  private readonly origin: string;
  private readonly faults: string[] = [];

  private constructor(context: BrowserContext, signal: Signal, origin: string) {
    this.context = context;
    this.signal = signal;
    this.origin = origin;
    context.on('weberror', (fault) => this.faults.push(fault.error().message));
  }

  static async switchOn(browser: Browser, options?: BrowserContextOptions): Promise<Phone> {
    const signal = new Signal();
    const context = await browser.newContext({
      viewport: PHONE_ARABIC.viewport,
      locale: 'ar-OM',
      ...options,
    });
    return new Phone(context, signal, await signal.start());
  }

  async open(driverLink: string, labels = ar): Promise<DriverTab> {
    const page = await this.context.newPage();
    await page.goto(`${this.origin}/driver/${tokenOf(driverLink)}`);
    return new DriverTab(page, labels);
  }

  /** Opens the link, loses the signal, and takes every step. */
  async deliverWithoutSignal(driverLink: string): Promise<DriverTab> {
    const tab = await this.open(driverLink);
    await tab.isReady();
    await this.setSignal(false);
    await tab.take(...MILESTONES);
    await tab.deliverWithPhoto();
    return tab;
  }

  /** The browser is told as well, so that pages hear its `offline` and `online` events. */
  async setSignal(hasSignal: boolean): Promise<void> {
    this.signal.isCut = !hasSignal;
    await this.context.setOffline(!hasSignal);
    // A page that was loaded while offline does not always hear of it, and would wait for its next round.
    for (const page of hasSignal ? this.context.pages() : [])
      await page.evaluate(() => dispatchEvent(new Event('online')));
  }

  async switchOff(): Promise<void> {
    await this.context.close();
    this.signal.stop();
    expect(this.faults).toEqual([]);
  }
}

/** Takes a planned trip whose pickup is today to delivered, with no signal from the first step to the last. */
export async function driveTripOffline(browser: Browser, driverLink: string): Promise<void> {
  const phone = await Phone.switchOn(browser);
  try {
    const tab = await phone.open(driverLink);
    await expect(tab.text(ar.sync.ready).or(tab.text(en.sync.ready))).toBeVisible();
    // The carrier may have set English for this driver.
    if (await tab.text(en.sync.ready).isVisible()) await tab.button('العربية').click();
    await tab.isReady();

    await phone.setSignal(false);
    await tab.take(...MILESTONES);
    await tab.deliverWithPhoto();
    await tab.page.reload();
    await expect(tab.text(stepsKept(ar, TRIP_STEPS.length))).toBeVisible();
    await expect(tab.text(ar.delivery.doneUnsent)).toBeVisible();
    await tab.findsScreenSound();
    expect(await stepsOnServer(driverLink)).toEqual([]);

    await phone.setSignal(true);
    await expect(tab.text(ar.delivery.done)).toBeVisible();
    await expect(tab.text(ar.sync.sent)).toHaveCount(TRIP_STEPS.length);
    expect(phone.signal.commands).toHaveLength(TRIP_STEPS.length);
  } finally {
    await phone.switchOff();
  }
}
