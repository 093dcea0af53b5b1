export * from './app';
export * from './decommission';
export * from './freshness';
export * from './history';
export * from './overview';
export * from './resources';
