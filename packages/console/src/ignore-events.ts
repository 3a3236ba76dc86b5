/** The console may run inside an application, whose listeners must not log or post the texts that it judges. */
export function ignoreEvents(): void {}
