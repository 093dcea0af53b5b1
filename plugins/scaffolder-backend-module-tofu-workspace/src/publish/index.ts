export { createPublishActions } from './createPublishActions';
