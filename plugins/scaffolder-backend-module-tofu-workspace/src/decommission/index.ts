export { createDecommissionAction } from './createDecommissionAction';
