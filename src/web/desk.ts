/** A machine in its workspace, and the programs that have been loaded into it so far. */
import { signal } from '@preact/signals';
import type { Machine } from '../machine/machine.ts';
import type { App } from './app.ts';

export class Desk {
  readonly apps = signal<ReadonlyMap<string, App>>(new Map());
  private readonly loading = new Map<string, Promise<App>>();

  /** @param prepare Gives a program's description, once its saved data is in place. */
  constructor(
    readonly machine: Machine,
    private readonly prepare: (program: string) => Promise<App>,
  ) {}

  load(program: string): Promise<App> {
    const loading = this.loading.get(program) ?? this.install(program);
    this.loading.set(program, loading);
    return loading;
  }

  private async install(program: string): Promise<App> {
    try {
      const app = await this.prepare(program);
      this.apps.value = new Map(this.apps.peek()).set(program, app);
      this.machine.install(program, app.program);
      return app;
    } catch (error) {
      this.loading.delete(program);
      throw error;
    }
  }
}
