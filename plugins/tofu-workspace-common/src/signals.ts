/**
 * The signal channel that says "something changed, fetch again". Any signed-in
 * user can subscribe to it, so its messages name no app.
 * @public
 */
export const SIGNAL_CHANNEL = 'tofu-workspace';
