import { failureKindOf } from '../../failures/failureKinds';
import { keepEverything, type Cause } from './Cause';

export const failed: Cause = {
  code: 'deletion-failed',
  diagnose(app, { failure }) {
    const code =
      failure ??
      app.composites.find(each => each.deletingSince && each.failure)?.failure
        ?.code;
    if (!code) {
      return undefined;
    }
    const { summary, cause, nextStep } = failureKindOf(code);
    return {
      stuck: true,
      summary: `The deletion is failing. ${summary}.`,
      cause,
      waysOut: [
        { title: 'Fix the error', text: nextStep, commands: [] },
        ...keepEverything(app),
      ],
    };
  },
};
