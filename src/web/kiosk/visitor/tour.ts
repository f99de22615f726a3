/** Where in the exhibit the visitor is. */
import { computed, signal } from '@preact/signals';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { HOME } from '../../../machine/machine.ts';
import type { Published } from '../../app.ts';
import { focusMachine } from '../../input/focus.ts';
import { openContent } from '../../links.ts';
import { message } from '../../messages.ts';
import type { Page } from '../../page.ts';
import type { Tablet } from '../tablet.ts';
import { activitiesOf, type Activity } from './activities.ts';

export class Tour {
  /** The card that was chosen, for as long as its program stays open. */
  readonly activity = signal<Activity | undefined>(undefined);
  readonly activities = computed(() =>
    activitiesOf(this.tablet.exhibit.value, this.tablet.settings.value.offered, this.samples),
  );

  constructor(
    readonly page: Page,
    readonly tablet: Tablet,
    readonly samples: readonly Published[],
  ) {
    let open = HOME;
    page.host.listen(({ program, device }) => {
      if (program === open) return;
      open = program;
      if (program !== this.activity.peek()?.program) this.activity.value = undefined;
      if (program !== HOME) return;
      page.link.value = undefined;
      // Otherwise one activity's paper would crowd the next.
      device.paper.tearOff();
    });
  }

  async begin(activity: Activity): Promise<void> {
    const { page } = this;
    const { program, place, content, title, about, keys, screen, name } = activity;
    const visitor = page.deskFor();
    await visitor.load(program);
    if (visitor !== page.deskFor()) return;
    const [heading, instructions] = [title, about].map(
      (text) => (language: Language) => textIn(text, language),
    );
    const described =
      screen === 'sample' ? { title: heading, instructions: about && instructions, keys } : undefined;
    if (content)
      await openContent(page, await content(), { name, about: described, startsAtOnce: screen === 'sample' });
    else void page.open(program, place);
    if (visitor === page.deskFor()) this.arrive(activity);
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
