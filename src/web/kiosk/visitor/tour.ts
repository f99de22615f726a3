/** Where in the exhibit the visitor is. */
import { computed, signal } from '@preact/signals';
import { HOME } from '../../../machine/machine.ts';
import { focusMachine } from '../../input/focus.ts';
import { message } from '../../messages.ts';
import type { Page } from '../../page.ts';
import type { Tablet } from '../tablet.ts';
import { activitiesOf, type Activity } from './activities.ts';

export class Tour {
  /** The card that was chosen, for as long as its program stays open. */
  readonly activity = signal<Activity | undefined>(undefined);
  readonly activities = computed(() =>
    activitiesOf(this.tablet.exhibit.value, this.tablet.settings.value.offered),
  );

  constructor(
    readonly page: Page,
    readonly tablet: Tablet,
  ) {
    let open = HOME;
    page.host.listen(({ program, device }) => {
      if (program === open) return;
      open = program;
      if (program !== this.activity.peek()?.program) this.activity.value = undefined;
      // Otherwise one activity's paper would crowd the next.
      if (program === HOME) device.paper.tearOff();
    });
  }

  async begin(activity: Activity): Promise<void> {
    const { page } = this;
    const { program, place, source } = activity;
    const desk = page.desk.peek();
    const app = await desk.load(program);
    if (desk !== page.desk.peek()) return;
    if (source === undefined) void page.open(program, place);
    else app.showcase?.launch?.(source);
    this.arrive(activity);
  }

  goBack(): void {
    void this.page.open(HOME);
    this.arrive(undefined);
  }

  private arrive(activity: Activity | undefined): void {
    this.activity.value = activity;
    message.value = undefined;
    focusMachine();
  }
}
